//! An online room as a pure state machine, and the messages between it and its members' pages.
//!
//! Only Parlour's own server and pages use this crate, and its items may change. What others can rely on is the
//! protocol, in `docs/rooms.md`.

#![doc(hidden)]

mod choice;
mod code;
mod contest;
mod member;
mod name;
mod news;
mod outbox;
mod request;
mod room;
mod sitting;
#[cfg(test)]
mod tests;
mod view;
mod wire;

pub use choice::{Choice, Kind, TurnClock};
pub use code::{BadCode, Code};
pub use member::{Key, MemberId, Token};
pub use name::LONGEST_NAME;
pub use news::News;
pub use outbox::Outbox;
pub use request::Unreadable;
pub use room::{Input, LONG_GRACE, Line, MOST_MEMBERS, Room, ServerId, Step, Updates};
pub use sitting::MOST_INPUTS;
pub use view::{
    Board, GameView, MemberView, Played, Progress, PutAway, Rematch, RoomView, Scene, SeatView, Showing,
};
pub use wire::{
    Closed, Command, LARGEST_MESSAGE, Made, NewRoom, PROTOCOL, Reaction, Refusal, Reply, Request, Results,
    Whose,
};
