//! End-to-end tests of the command line.

mod battle;
mod battles;
mod bench;
mod bot_executables;
mod bots;
mod debugging;
mod docs;
mod escapes;
mod jars;
mod new;
mod odd_bytecode;
mod outputs;
mod program;
mod recordings;
mod repeatability;
mod rumble;
mod sandbox;
