//! End-to-end tests of the command line.

mod battle;
mod battles;
mod bot_executables;
mod bots;
mod debugging;
mod jars;
mod new;
mod sandbox;
