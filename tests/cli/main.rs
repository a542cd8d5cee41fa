//! End-to-end tests of the command line.

mod battle;
mod battles;
mod bench;
mod bot_executables;
mod bots;
mod debugging;
mod docs;
mod escapes;
mod hotspot;
mod jars;
mod lanes;
mod machine;
mod new;
mod odd_bytecode;
mod ordinary_java;
mod outputs;
mod processes;
mod program;
mod recordings;
mod repeatability;
mod rumble;
mod sandbox;
mod saved_data;
mod troubles;
mod warm;
