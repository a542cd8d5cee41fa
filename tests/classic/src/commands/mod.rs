pub mod compare;
mod journal;
pub mod reference;
pub mod repeat;
pub mod sweep;
