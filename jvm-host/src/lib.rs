//! Starts, confines and talks to robot processes.
//!
//! A process is this program run again: a hook before `main` confines it and starts a JVM, so any
//! program that links this crate can host robots with no set-up.

mod bot;
mod cache;
mod codec;
mod data_folder;
mod error;
mod java;
mod java_process;
mod java_runtime;
#[allow(unsafe_code)]
mod jvm;
mod number_text;
mod options;
#[allow(unsafe_code)]
mod os;
mod text_search;

pub use bot::{BotExecutable, BotProcess, serve_bot};
pub use data_folder::{DataFolder, Usage};
pub use error::{Error, Failure};
pub use java::Java;
pub use java_process::JavaProcess;
pub use options::{HostOptions, TurnTimeout};
pub use os::{allowed_cores, is_crowded, is_shortage, pin_to_core, thread_cpu_nanos, total_memory};
