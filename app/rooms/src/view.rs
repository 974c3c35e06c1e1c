//! All that one member may see of a room.

use games::Millis;
use games::deck::Shown;
use games::model::{Seat, Viewer};
use games::simon::Playback;
use games::uno::review::Record;
use serde::{Deserialize, Serialize};

use crate::{AnyView, Choice, Face, Kind, Mark, MemberId, Missed, Played, Sitter, TurnClock};

/// The server puts in the parts that viewers share as text that it has written once. A page leaves a game's own parts
/// unread until it has that game's code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView<Game = GameView, Members = Vec<MemberView>> {
    pub you: MemberId,
    pub host: MemberId,
    /// In the order in which they joined.
    pub members: Members,
    pub screens: Vec<ScreenView>,
    pub locked: bool,
    pub reactions: bool,
    pub made_up_names: bool,
    /// Whether the host has anything to download.
    pub has_standings: bool,
    pub choice: Choice,
    /// What Match Me is played with, in the place of the chosen pictures.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<DeckView>,
    /// As many as the next game has seats for.
    pub bots: usize,
    /// Which ones they are. A bot keeps its number, and so its name, when another goes.
    pub bot_ids: Vec<usize>,
    /// If the next game is to have partners: its order around the table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seating: Vec<Sitter>,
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
pub struct DeckView {
    pub title: String,
    pub pairs: usize,
}

/// Of a game that is played with a deck.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DeckScene {
    /// On the scene's board.
    pub shown: Shown,
    /// Once the game is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<Missed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rematch {
    /// The next game's players who have yet to ask for it.
    pub waits_for: Vec<MemberId>,
    /// While all of those are away: how long until they are no longer waited for.
    pub time_left: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PutAway {
    /// The host of this name ended it. A screen has the empty one.
    EndedBy(String),
    /// All its players were away.
    Abandoned,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    pub face: Face,
    #[serde(skip_serializing_if = "is_default")]
    pub away: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub wins: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub wants_rematch: bool,
    /// Whether they would have a seat if a game began now. It is left out when they would, as a whole class does.
    #[serde(default = "usual", skip_serializing_if = "Clone::clone")]
    pub plays_next: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub only_watches: bool,
    /// Their own, which holds where the room's is shorter.
    #[serde(skip_serializing_if = "is_default")]
    pub clock: Option<TurnClock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScreenView {
    pub id: MemberId,
    pub away: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView<Sight = Scene, Seats = Vec<SeatView>, Moves = Record, Cards = DeckScene> {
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
    pub cut_short: bool,
    /// The host ended it, and it went to whoever was ahead.
    pub ended_early: bool,
    pub paused: bool,
    /// While a countdown runs.
    pub starts_in: Option<Millis>,
    /// Of a race with a time limit.
    pub ends_in: Option<Millis>,
    /// The viewer's, once the game is over or their board is clear.
    pub mark: Option<Mark>,
    /// Of a round of UNO that has just ended, for its review.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Moves>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<Cards>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatView {
    /// `None` for a bot, and for someone who has left.
    #[serde(skip_serializing_if = "is_default")]
    pub member: Option<MemberId>,
    /// `None` for a bot. A member's isn't sent here, nor their face: see [`RoomView::name_seats`].
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub face: Option<Face>,
    /// A bot's number, as in the room's `bot_ids`.
    #[serde(skip_serializing_if = "is_default")]
    pub bot: Option<usize>,
    /// A bot plays for them, or they are passed over.
    #[serde(skip_serializing_if = "is_default")]
    pub stood_in: bool,
    /// The host may give it to a watcher.
    #[serde(skip_serializing_if = "is_default")]
    pub vacant: bool,
    /// The host has removed its player, who is in no standings.
    #[serde(skip_serializing_if = "is_default")]
    pub removed: bool,
    /// Play waits for them.
    #[serde(skip_serializing_if = "is_default")]
    pub awaited: bool,
    /// While play waits for the seat, and there is a clock.
    #[serde(skip_serializing_if = "is_default")]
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
#[serde(default)]
pub struct Progress {
    pub done: usize,
    pub of: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub turn: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub out: bool,
    /// Once the game is over, or a racer's board is clear. With a podium, only the first three have one.
    #[serde(skip_serializing_if = "is_default")]
    pub place: Option<usize>,
    /// Of a racer who has a place.
    #[serde(skip_serializing_if = "is_default")]
    pub moves: Option<u32>,
    /// Of a racer who has a place, and has cleared their board.
    #[serde(skip_serializing_if = "is_default")]
    pub time: Option<Millis>,
}

/// Such a field is left out of a list's items, so that a whole class fits in a small update.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn usual() -> bool {
    true
}

impl<Game> Default for RoomView<Game> {
    fn default() -> Self {
        Self {
            you: 0,
            host: 0,
            members: Vec::new(),
            screens: Vec::new(),
            locked: false,
            reactions: true,
            made_up_names: false,
            has_standings: false,
            choice: Choice::default(),
            deck: None,
            bots: 0,
            bot_ids: Vec::new(),
            seating: Vec::new(),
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

    pub fn has_a_screen(&self) -> bool {
        self.screens.iter().any(|screen| !screen.away)
    }

    /// How many seats the next game would have.
    pub fn next_seats(&self) -> usize {
        self.bots + self.members.iter().filter(|member| member.plays_next).count()
    }
}

impl<Sight, Moves, Cards> RoomView<GameView<Sight, Vec<SeatView>, Moves, Cards>> {
    /// For a view that has just been read: gives each member's seat their name and face.
    pub fn name_seats(&mut self) {
        for seat in self.game.iter_mut().flat_map(|game| &mut game.seats) {
            if let Some(member) = self.members.iter().find(|member| Some(member.id) == seat.member) {
                (seat.name, seat.face) = (Some(member.name.clone()), Some(member.face));
            }
        }
    }
}

impl<Board, Moves, Cards> GameView<Scene<Board>, Vec<SeatView>, Moves, Cards> {
    /// Whether it takes no move for now.
    pub fn is_held(&self) -> bool {
        self.paused || self.starts_in.is_some()
    }

    pub fn seat_of(&self, member: MemberId) -> Viewer {
        self.seats.iter().position(|seat| seat.member == Some(member))
    }

    /// In a seat that is still in the game, and so worth taking back.
    pub fn is_viewer_stood_in(&self) -> bool {
        let is_out = |seat: Seat| self.scene.progress.get(seat).is_some_and(|progress| progress.out);
        self.winners.is_none() && self.seat.is_some_and(|seat| self.seats[seat].stood_in && !is_out(seat))
    }
}
