//! End-to-end tests of the command line.

mod bot_executables;
mod bots;
mod jars;
mod new;
