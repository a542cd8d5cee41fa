//! The robocode API and its robot-side runtime, compiled and embedded.
