//! Tests that compare tankard with the JDK and with real classic Robocode.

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
