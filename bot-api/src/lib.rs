//! What a Rust bot is written against.
