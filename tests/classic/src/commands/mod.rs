//! The subcommands of `conformance`, and the journal that the long ones keep.

pub mod compare;
mod journal;
pub mod reference;
pub mod repeat;
pub mod sweep;
