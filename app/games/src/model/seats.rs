//! Places at a game, and who holds them.

use serde::{Deserialize, Serialize};

/// A place at the table, counted clockwise from 0.
pub type Seat = usize;

/// A seat, or `None` for a spectator.
pub type Viewer = Option<Seat>;

/// Who plays a seat. It can change in mid-game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Person,
    Bot(Level),
    /// In a game without bots: the seat's turns are passed over.
    Absent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// The first seat after `from` that has a person who may play. `from` itself comes last.
pub(crate) fn next_present(
    controls: &[Control],
    from: Seat,
    may_play: impl Fn(Seat) -> bool,
) -> Option<Seat> {
    let mut seats = (1..=controls.len()).map(|step| (from + step) % controls.len());
    seats.find(|&seat| controls[seat] == Control::Person && may_play(seat))
}

/// Whether these can be the seats of a game for so many people, and no bots.
pub(crate) fn people_only(controls: &[Control], count: usize) -> bool {
    controls.len() == count && !controls.iter().any(|control| matches!(control, Control::Bot(_)))
}
