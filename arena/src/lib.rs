//! Plays one battle or thousands.
