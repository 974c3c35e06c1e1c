//! What each game defines.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Category;
use super::{Control, Flaw, Millis, Seat, Viewer};
use crate::random::Random;
use crate::save::LoadError;
use crate::{Score, Seed};

/// Why an input isn't allowed now. The game is unchanged, its random streams included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal<WhyNot> {
    #[error("there is no such seat")]
    NoSuchSeat,
    #[error("the game is over")]
    GameOver,
    #[error("it is another seat's turn")]
    NotYourTurn,
    /// A bot in a game that has none, or nobody in a game that has them.
    #[error("this game's seats can't be held that way")]
    NoSuchControl,
    #[error("the rules don't allow it: {0:?}")]
    Rules(WhyNot),
}

impl<WhyNot> Refusal<WhyNot> {
    /// With the game's own reason as another type, if it can be one.
    pub fn convert<Other: TryFrom<WhyNot>>(self) -> Result<Refusal<Other>, Other::Error> {
        Ok(match self {
            Self::NoSuchSeat => Refusal::NoSuchSeat,
            Self::GameOver => Refusal::GameOver,
            Self::NotYourTurn => Refusal::NotYourTurn,
            Self::NoSuchControl => Refusal::NoSuchControl,
            Self::Rules(why_not) => Refusal::Rules(why_not.try_into()?),
        })
    }
}

/// What came of an input, with nothing hidden, or why nothing did.
pub type Verdict<R> = Result<Vec<<R as Rules>::Event>, Refusal<<R as Rules>::WhyNot>>;

/// How a game ended. Anyone may be told, so it has no seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Several in a tie, and none when the game itself won.
    pub winners: Vec<Seat>,
}

/// A game's whole state, as a pure state machine over inputs and time. Play it through a
/// [`Logged`](super::Logged), which checks that a seat exists before it comes here.
pub trait Rules: Clone + Debug + PartialEq + Serialize + DeserializeOwned {
    type Settings: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// Something that happened, for sound and announcements. Never needed to draw the game.
    type Event: Clone + Debug + PartialEq + Serialize;
    /// All that one viewer may see, and nothing more.
    type View: Clone + Debug + PartialEq + Serialize;
    /// The refusals that are this game's own.
    type WhyNot: Copy + Debug + PartialEq;
    type Category: Category;
    /// What decides for the seats that bots hold; `()` for a game with none.
    type Bots: Default;

    /// Of a saved game, with its log.
    const VERSION: u32;

    /// Reads a save from before there were logs: its state, and how far its bots had read their stream.
    fn from_unlogged(_version: u32, _data: &Value) -> Result<(Self, u32), LoadError> {
        Err(LoadError::Damaged)
    }

    /// Whether play could have led to this state. The rules trust whatever passes.
    fn check(&self) -> Result<(), Flaw>;

    fn deal(settings: Self::Settings, seed: Seed) -> Self;

    /// Acts at the game's present time.
    fn act(&mut self, seat: Seat, action: Self::Action) -> Verdict<Self>;

    fn hand_over(&mut self, seat: Seat, control: Control) -> Verdict<Self>;

    /// Picks the game up after a pause or a reload.
    fn resume(&mut self) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Moves time forward to `to`, with no bot moving. One large advance equals many small ones, and
    /// an earlier time changes nothing.
    fn advance(&mut self, to: Millis) -> Vec<Self::Event>;

    fn now(&self) -> Millis;

    /// The next time, later than now, at which the state changes by itself.
    fn next_deadline(&self) -> Option<Millis>;

    /// When a bot moves next, if nothing else happens first.
    fn bot_deadline(&self) -> Option<Millis> {
        None
    }

    /// What it does then, decided from its seat's view alone.
    fn bot_actions(&self, _bots: &Self::Bots, _random: &mut Random) -> Vec<(Seat, Self::Action)> {
        Vec::new()
    }

    /// Whether the wait for those deadlines is only for show, so that a player's pace may change it.
    fn is_paced(&self) -> bool {
        false
    }

    fn view(&self, viewer: Viewer) -> Self::View;

    /// The event without what this viewer may not know.
    fn conceal(event: &Self::Event, _viewer: Viewer) -> Self::Event {
        event.clone()
    }

    /// One for each seat.
    fn controls(&self) -> Vec<Control>;

    fn turn(&self) -> Seat;

    /// Who holds the device, when all the people share one: whoever's turn it is, or else the first.
    fn seat_at_device(&self) -> Seat {
        let (controls, turn) = (self.controls(), self.turn());
        let mut seats = [turn].into_iter().chain(0..controls.len());
        seats.find(|&seat| controls[seat] == Control::Person).unwrap_or(turn)
    }

    fn outcome(&self) -> Option<Outcome>;

    /// How a seat stands, finally so once there is an outcome.
    fn score(&self, seat: Seat) -> Score;

    fn category(&self) -> Self::Category;

    /// Whether play has begun and not ended, so that there is something to lose.
    fn is_under_way(&self) -> bool;

    fn settings(&self) -> &Self::Settings;

    fn seed(&self) -> &Seed;
}
