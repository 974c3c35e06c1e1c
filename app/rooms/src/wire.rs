//! The messages between a page and the server. `docs/protocol.md` describes them for other clients.

use games::model::Seat;
use serde::{Deserialize, Serialize};

use crate::{
    AnyAction, AnyEvent, AnyWhyNot, Choice, Code, Face, Kind, MemberId, Played, RoomView, Sitter, Token,
    TurnClock,
};

/// Raise it with any change that an open page could misread.
pub const PROTOCOL: u32 = 1;
/// From a client, in bytes.
pub const LARGEST_MESSAGE: usize = 2048;

/// The body of `POST /api/rooms`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewRoom {
    pub kind: Kind,
    /// Whoever joins with it is the host, even if they aren't the first.
    pub token: Option<Token>,
    /// The token's holder will come as a screen, and host from there.
    pub screen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Made {
    pub code: Code,
}

/// The body of `POST /api/rooms/CODE/results`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Whose {
    pub token: Token,
}

/// The body of `POST /api/rooms/CODE/results.csv`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Download {
    /// The host's.
    pub token: Token,
    /// The code of the headings' language.
    #[serde(default)]
    pub language: String,
    /// Where numbers are written `1,5`, a spreadsheet expects `;` between cells.
    #[serde(default)]
    pub decimal_comma: bool,
}

/// The answer to [`Whose`], which is the default for a stranger and for a room that isn't there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub results: Vec<Played>,
    /// Whether they have a seat in a game that is yet to end.
    pub playing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Hello(Hello),
    Join {
        /// It is ignored in a room that makes names up.
        #[serde(default)]
        name: String,
        /// Without one, they get one that few others have.
        face: Option<Face>,
    },
    /// A member's ids rise, and one that has been carried out before does nothing.
    Do {
        id: u32,
        command: Command,
    },
    React(Reaction),
    Ping,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub token: Token,
    /// It only shows the room, and so has no door to pass.
    #[serde(default)]
    pub screen: bool,
    /// It reads lists whose items leave out what they can.
    #[serde(default)]
    pub brief: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// From the sender's own seat. `game` and `seen` are the `number` and `step` of the view that it answers.
    Act {
        game: u32,
        seen: u32,
        action: AnyAction,
    },
    /// Takes the sender's seat back from its stand-in.
    Return,
    /// Starts the sender's turn at Simon Says over, after a pad or a flash was lost. Their clock runs on.
    ShowAgain,
    Rematch,
    /// Whether the sender stays out of every game from the next one on.
    OnlyWatch(bool),
    /// Gives a latecomer a board in a race. They can ask for it, and so can the host.
    DealIn(MemberId),
    Leave,
    // The rest are the host's.
    Choose(Choice),
    /// A piece of a deck's text, which begins `at` that many bytes. Once no `more` follows, Match Me is played with it.
    BringDeck {
        at: usize,
        text: String,
        more: bool,
    },
    DropDeck,
    AddBot,
    /// The last one.
    RemoveBot,
    /// By its number in `bot_ids`.
    DismissBot(usize),
    /// The order around UNO's table, while there are partners. Whoever is left out sits after these.
    Arrange(Vec<Sitter>),
    Remove(MemberId),
    /// Of someone who has been away for a while, to someone who is watching.
    GiveSeat {
        seat: Seat,
        to: MemberId,
    },
    Lock(bool),
    MakeHost(MemberId),
    Rename {
        member: MemberId,
        name: String,
    },
    /// Gives everyone one of these names, and each newcomer too. With none, newcomers name themselves again.
    MakeUpNames(Vec<String>),
    AllowReactions(bool),
    /// For one person's turns, where the room's clock is shorter.
    SetClock {
        member: MemberId,
        clock: Option<TurnClock>,
    },
    Start,
    Pause(bool),
    /// Gives this game to whoever is ahead. If nothing has been scored, or it is over, goes back to choosing.
    EndGame(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    WellPlayed,
    Laugh,
    Wow,
    Oops,
    Love,
    GoodGame,
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::WellPlayed, Self::Laugh, Self::Wow, Self::Oops, Self::Love, Self::GoodGame];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply<View = RoomView, Events = Vec<AnyEvent>> {
    /// To someone who may join.
    Door {
        kind: Kind,
        people: usize,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        made_up_names: bool,
    },
    Update {
        version: u64,
        acked: u32,
        view: Box<View>,
        events: Events,
    },
    /// `id` is the command's, if it was one.
    Refused {
        id: Option<u32>,
        reason: Refusal,
    },
    Reacted {
        member: MemberId,
        reaction: Reaction,
    },
    Pong,
    Closed(Closed),
}

/// Why nothing was done. The room is unchanged, and the socket stays open. An open page takes a reason that it doesn't
/// know for another protocol, so a new command should make do with these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Malformed,
    NotJoined,
    NameEmpty,
    NameTooLong,
    NotHost,
    NoSuchMember,
    GameUnderWay,
    /// There is none, or it isn't the one that was meant.
    NoSuchGame,
    TooFewPlayers,
    NoRoomForBot,
    NoBot,
    NotSeated,
    StoodIn,
    SeatTaken,
    /// Another seat, or the clock, was quicker.
    TooLate,
    Rules(games::model::Refusal<AnyWhyNot>),
    TooFast,
    /// The server's disk is full or failing.
    NotSaved,
}

/// Why the server is closing the socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closed {
    NoSuchRoom,
    Expired,
    Full,
    Locked,
    Removed,
    Left,
    /// The same member has connected again elsewhere.
    Replaced,
    Outdated,
    TooManyGuesses,
    TooManySockets,
    NoHello,
    TooLarge,
    TooFast,
    Unavailable,
}

impl Closed {
    /// Whether a client should connect again by itself.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::NoHello | Self::TooFast | Self::Unavailable)
    }

    /// For the close frame.
    pub fn code(self) -> u16 {
        4000 + self as u16
    }
}
