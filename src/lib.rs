//! Runs classic Robocode robots.
