//! The `robocode.*` API and the runtime behind it, compiled and embedded.
//!
//! | Under `java/` | Holds |
//! |---|---|
//! | `robocode`, `gl4java` | The API that robots are written against |
//! | `tankard/runtime` | The robot's side of a battle: turns, events, commands and the mailbox |
//! | `tankard/hooks` | The class loader, and the methods that rewritten robots call |
//! | `tankard/paint` | The `Graphics2D` that robots paint on |
//!
//! `build/constants.rs` adds `Layout`, `Physics`, `Limits`, `DefaultColors` and `IncidentKind` to
//! `tankard.runtime`, from [`layout`] and the engine's constants.

#![warn(missing_docs)]

pub mod javac;
pub mod layout;

/// The jar of everything that a robot's JVM has on its class path.
pub const SHIM_JAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim.jar"));

/// The names of the classes in [`SHIM_JAR`], with slashes, one on each line.
pub const SHIM_CLASSES: &str = include_str!(concat!(env!("OUT_DIR"), "/classes.txt"));

/// A hash of [`SHIM_JAR`], in hexadecimal.
pub const SHIM_ID: &str = env!("TANKARD_SHIM_ID");

/// The jar of the public API alone, to compile robots against.
///
/// It holds the API's sources too, where an IDE finds them even if the build tool names none.
pub const API_JAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/api.jar"));

/// The jar of the public API's sources, from which IDEs show its Javadoc.
pub const API_SOURCES_JAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/api-sources.jar"));
