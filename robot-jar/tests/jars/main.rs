//! Jars, class folders and battle files, through the public interface.

mod battle_files;
mod calls;
mod catalog;
mod check;
mod fixtures;
mod hostile;
mod odd_files;
mod open;
mod package;
mod random_input;
