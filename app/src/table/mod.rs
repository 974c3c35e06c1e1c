//! The handle that a game's components hold, and its backing on this device.

mod handle;
mod local;
mod names;

pub use handle::{Table, Tabled};
pub use local::{
    BotsMay, Controls, Curtained, GameTitle, LocalTable, PauseButton, PausePanel, Playable, RestartButton,
    Source, Stakes, abandon, local_table, side_table, side_table_from,
};
pub use names::{Names, told_apart};
