pub mod reference;
pub mod sweep;
