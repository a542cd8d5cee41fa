//! Rust bots that are executables of their own, with the same mailbox and sandbox as Java robots.

mod executable;
mod process;
mod serve;

pub use executable::BotExecutable;
pub use process::BotProcess;
pub use serve::serve_bot;

/// The version of the messages. They are the engine's types in postcard, so a change to those types
/// must raise the last number.
macro_rules! protocol {
    () => {
        concat!(env!("CARGO_PKG_VERSION"), ", protocol 1")
    };
}

const PROTOCOL: &str = protocol!();

/// The text by which a bot is recognised without running it. Only a program that calls
/// [`serve_bot`] contains it.
static STAMP: &str = concat!("\u{1}tankard bot\u{1}", protocol!(), "\u{1}");

/// The role in which a bot's executable is run for a battle, with its data folder as the argument.
const ROLE: &str = "tankard-bot";

/// Adds a value to the end of a message.
fn append(value: &impl serde::Serialize, message: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, message).expect("the engine's types can all be written")
}
