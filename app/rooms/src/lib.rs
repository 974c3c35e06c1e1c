//! An online room as a pure state machine, and the messages between it and its members' pages.
//!
//! Only Parlour's own server and pages use this crate, and its items may change. What others can rely on is the
//! protocol, in `docs/rooms.md`.

mod any_game;
mod choice;
mod code;
mod contest;
mod kind;
mod member;
mod name;
mod news;
mod request;
mod room;
mod sitting;
#[cfg(test)]
mod tests;
mod unanswered;
mod view;
mod wire;

pub use any_game::{AnotherGames, AnyAction, AnyEvent, AnyView, AnyWhyNot};
pub use choice::{Choice, MatchMeOptions, SimonOptions, TurnClock, UnoOptions};
pub use code::{BadCode, Code};
pub use kind::{Game, Kind};
pub use member::{Key, MemberId, Played, Token};
pub use name::LONGEST_NAME;
pub use news::News;
pub use request::Unreadable;
pub use room::{Connection, Input, LONG_GRACE, MOST_MEMBERS, Room, ServerId, Step, Updates};
pub use sitting::MOST_INPUTS;
pub use unanswered::Unanswered;
pub use view::{GameView, MemberView, Progress, PutAway, Rematch, RoomView, Scene, SeatView, Showing};
pub use wire::{
    Closed, Command, LARGEST_MESSAGE, Made, NewRoom, PROTOCOL, Reaction, Refusal, Reply, Request, Results,
    Whose,
};
