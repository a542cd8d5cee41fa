//! Jars, class folders and battle files, through the public interface.

mod battle_files;
mod catalog;
mod check;
mod fixtures;
mod hostile;
mod open;
mod package;
mod random_input;
