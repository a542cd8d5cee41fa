//! Test support: real classic Robocode under a driver, and the test robots of `tests/robots`.

mod cache;
mod console;
mod driver;
pub mod jdk;
pub mod maven;
mod record;
pub mod robots;
mod setup;
mod tankard;
mod wire;

pub use driver::{Classic, Mode, classic_java, harness_jar, new_home};
pub use record::{Difference, Entrant, Fingerprint, Record, Turn};
pub use setup::Setup;
pub use tankard::Tankard;
