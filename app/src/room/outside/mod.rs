//! The screens on the way into a room.

pub mod closed;
mod code_form;
pub mod door;
pub mod entrance;
