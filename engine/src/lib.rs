//! The rules of classic Robocode, as a pure function of state and commands.
