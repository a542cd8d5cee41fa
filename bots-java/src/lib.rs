//! The bundled Java robots, compiled.
//!
//! They use only classic's API and Java 8. Each has a twin in Rust that makes the same moves to the
//! last bit, so change them together.

#![warn(missing_docs)]

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The classes, and each robot's properties, by the paths that they would have in a jar.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FILES.iter().copied()
}
