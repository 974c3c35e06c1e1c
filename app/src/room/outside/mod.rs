//! The screens on the way into a room.

mod code_form;
pub mod door;
pub mod entrance;
