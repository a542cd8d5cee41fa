//! Holds tankard against the JDK and against real classic Robocode.

mod api;
mod both;
mod bundled;
mod data;
mod faults;
mod fuzz;
mod limits;
mod numbers;
mod rules;
mod samples;
