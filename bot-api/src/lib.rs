//! What a Rust bot is written against.

pub mod paint;
