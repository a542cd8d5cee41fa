pub mod bench;
mod journal;
pub mod reference;
pub mod repeat;
pub mod sweep;
