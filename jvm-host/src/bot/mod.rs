//! Rust bots that are executables of their own. They get the mailbox and sandbox of a Java robot.

mod executable;
mod process;
mod serve;

pub use executable::BotExecutable;
pub use process::BotProcess;
pub use serve::serve_bot;

/// Turns travel as the engine's types in postcard, so a change to those types raises the last number.
macro_rules! protocol {
    () => {
        concat!(env!("CARGO_PKG_VERSION"), ", protocol 1")
    };
}

const PROTOCOL: &str = protocol!();

/// Only a program that serves a bot holds this, so a bot can be recognised without running it.
static STAMP: &str = concat!("\u{1}tankard bot\u{1}", protocol!(), "\u{1}");

/// The name under which a bot's executable is run in a battle. Its data folder is the one argument.
const ROLE: &str = "tankard-bot";

fn append(value: &impl serde::Serialize, message: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, message).expect("the engine's types can all be written")
}
