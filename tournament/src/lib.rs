//! Plays many battles, and says what they show.
//!
//! [`league`] builds on [`series`], whose runner plays the battles that the [`Store`] lacks.

#![warn(missing_docs)]

mod hashing;
pub mod league;
pub mod series;
mod store;
mod trouble;

pub use store::{Conditions, Store, StoreError};
pub use trouble::{Trouble, TroubleKind};
