//! What happens, as words and sounds.

pub mod recap;
pub mod sounds;
pub mod words;
