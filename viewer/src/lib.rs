//! The browser pages and their server.
