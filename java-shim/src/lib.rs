//! The robocode API and its robot-side runtime, compiled and embedded.

pub mod javac;
pub mod layout;

/// Everything that a robot's JVM has on its class path.
pub const SHIM_JAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim.jar"));

/// The names of the classes in [`SHIM_JAR`], with slashes, one on each line.
pub const SHIM_CLASSES: &str = include_str!(concat!(env!("OUT_DIR"), "/classes.txt"));

/// Changes whenever [`SHIM_JAR`] does.
pub const SHIM_ID: &str = env!("TANKARD_SHIM_ID");

/// The public API alone, to compile robots against.
pub const API_JAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/api.jar"));
