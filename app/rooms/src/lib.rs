//! An online room as a pure state machine, and the messages between it and its members' pages.
//!
//! Only Parlour's own server and pages use this crate, and its items may change. What others can rely on is the
//! protocol, in `docs/protocol.md`.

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
mod spelt_out;
mod standings;
#[cfg(test)]
mod tests;
mod unanswered;
mod view;
mod wire;

pub use any_game::{AnotherGames, AnyAction, AnyEvent, AnyView, AnyWhyNot};
pub use choice::{Choice, MatchMeOptions, RaceOptions, Ranking, SimonOptions, TurnClock, UnoOptions};
pub use code::{BadCode, Code};
pub use kind::{Game, Kind};
pub use member::{Face, Key, MemberId, Played, Sitter, Token};
pub use name::LONGEST_NAME;
pub use news::News;
pub use request::Unreadable;
pub use room::{
    Connection, Gist, Input, LARGEST_DECK, LONG_GRACE, MOST_MEMBERS, MOST_SCREENS, Room, ServerId, Step,
    Updates, commands_to_bring,
};
pub use sitting::{COUNTDOWN, most_inputs};
pub use standings::{MOST_STANDINGS, Mark, Missed, Standing, Standings};
pub use unanswered::Unanswered;
pub use view::{
    DeckScene, DeckView, GameView, MemberView, Progress, PutAway, Rematch, RoomView, Scene, ScreenView,
    SeatView, Showing,
};
pub use wire::{
    Closed, Command, Download, Hello, LARGEST_MESSAGE, Made, NewRoom, PROTOCOL, Reaction, Refusal, Reply,
    Request, Results, Whose,
};
