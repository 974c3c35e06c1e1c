//! What a room puts around any game.

pub mod afterwards;
mod attention;
pub mod clock;
pub mod hold;
pub mod menu;
pub mod racers;
pub mod standings;
pub mod table;
