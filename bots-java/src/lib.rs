//! The bundled Java robots.
