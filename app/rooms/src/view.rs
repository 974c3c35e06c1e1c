//! All that one member may see of a room.

use games::Millis;
use games::model::{Seat, Viewer};
use games::simon::Playback;
use games::uno::review::Record;
use serde::{Deserialize, Serialize};

use crate::{AnyView, Choice, Kind, MemberId, Played};

/// The server puts in the parts that viewers share as text that it has written once. A page leaves a game's own parts
/// unread until it has that game's code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView<Game = GameView, Members = Vec<MemberView>> {
    pub you: MemberId,
    pub host: MemberId,
    /// In the order in which they joined.
    pub members: Members,
    pub locked: bool,
    pub choice: Choice,
    /// As many as the next game has seats for.
    pub bots: usize,
    /// Which ones they are. A bot keeps its number, and so its name, when another goes.
    pub bot_ids: Vec<usize>,
    /// While the host is away: how long until the role passes on.
    pub host_time_left: Option<Millis>,
    /// Once a game is over.
    pub rematch: Option<Rematch>,
    /// Why the last game has no result, until the next begins.
    pub put_away: Option<PutAway>,
    /// The viewer's own, of the games that have ended since their last move.
    pub results: Vec<Played>,
    /// Under way, or just over.
    pub game: Option<Game>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rematch {
    /// The last game's players who have yet to ask for it.
    pub waits_for: Vec<MemberId>,
    /// While all of those are away: how long until they are no longer waited for.
    pub time_left: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PutAway {
    /// The host of this name ended it.
    EndedBy(String),
    /// All its players were away.
    Abandoned,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    /// The name's first character. A page would need Unicode's tables to find it.
    pub initial: String,
    pub away: bool,
    pub wins: u32,
    pub wants_rematch: bool,
    /// Whether they would have a seat if a game began now.
    pub plays_next: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView<Sight = Scene, Seats = Vec<SeatView>, Moves = Record> {
    /// From 1, in each room.
    pub number: u32,
    pub kind: Kind,
    /// Rises whenever something happens in the game.
    pub step: u32,
    /// The viewer's.
    pub seat: Viewer,
    pub seats: Seats,
    pub scene: Sight,
    /// Once it is over. Several in a tie.
    pub winners: Option<Vec<Seat>>,
    /// It reached the limit of inputs, and went to whoever was ahead.
    #[serde(default)]
    pub cut_short: bool,
    /// Of a round of UNO that has just ended, for its review.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Moves>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    /// `None` for a bot, and for someone who has left.
    pub member: Option<MemberId>,
    /// `None` for a bot.
    pub name: Option<String>,
    /// A bot's number, as in the room's `bot_ids`.
    pub bot: Option<usize>,
    /// A bot plays for them, or they are passed over.
    pub stood_in: bool,
    /// The host may give it to a watcher.
    #[serde(default)]
    pub vacant: bool,
    /// Play waits for them.
    pub awaited: bool,
    /// While play waits for the seat, and there is a clock.
    pub time_left: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene<B = AnyView, P = Vec<Progress>> {
    /// The game's own view.
    pub board: B,
    /// Whose board, or whose turn at it, this is.
    pub whose: Seat,
    pub showing: Option<Showing>,
    /// For each seat. UNO has none.
    pub progress: P,
}

/// Simon's sequence, for each device to flash by its own clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub playback: Playback,
    pub starts_in: Millis,
}

/// In pairs found, or in pads repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: usize,
    pub of: usize,
    pub turn: bool,
    pub out: bool,
}

impl<Game> Default for RoomView<Game> {
    fn default() -> Self {
        Self {
            you: 0,
            host: 0,
            members: Vec::new(),
            locked: false,
            choice: Choice::default(),
            bots: 0,
            bot_ids: Vec::new(),
            host_time_left: None,
            rematch: None,
            put_away: None,
            results: Vec::new(),
            game: None,
        }
    }
}

impl<Game> RoomView<Game> {
    pub fn is_host(&self) -> bool {
        self.you == self.host
    }

    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn name_of(&self, id: MemberId) -> String {
        self.member(id).map(|member| member.name.clone()).unwrap_or_default()
    }

    /// How many seats the next game would have.
    pub fn next_seats(&self) -> usize {
        self.bots + self.members.iter().filter(|member| member.plays_next).count()
    }
}

impl<Board, Moves> GameView<Scene<Board>, Vec<SeatView>, Moves> {
    pub fn seat_of(&self, member: MemberId) -> Viewer {
        self.seats.iter().position(|seat| seat.member == Some(member))
    }

    /// In a seat that is still in the game, and so worth taking back.
    pub fn is_viewer_stood_in(&self) -> bool {
        let is_out = |seat: Seat| self.scene.progress.get(seat).is_some_and(|progress| progress.out);
        self.winners.is_none() && self.seat.is_some_and(|seat| self.seats[seat].stood_in && !is_out(seat))
    }
}
