//! Holds tankard against the JDK and against real classic Robocode.

mod numbers;
