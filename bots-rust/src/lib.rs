//! The bundled Rust bots.
