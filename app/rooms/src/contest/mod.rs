//! Each way of playing online, as a thin layer over a game's own rules.

mod add_one;
mod last_one_standing;
mod match_me;
mod shelved;
mod simon;
mod uno;

use games::model::{Seat, Viewer};
use games::uno::review::Record;
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

use self::shelved::Shelved;
use crate::{AnyAction, AnyView, AnyWhyNot, Choice, Kind, News, Progress, Refusal, Scene};

pub(crate) trait Contest {
    /// A refused action changes nothing.
    fn act(&mut self, seat: Seat, action: &AnyAction, news: &mut News) -> Result<(), Refusal>;

    /// Whether another seat could get in ahead of this action.
    fn is_a_race(&self, _action: &AnyAction) -> bool {
        false
    }

    fn advance(&mut self, to: Millis, news: &mut News);

    /// When a scene next changes with nobody acting.
    fn next_deadline(&self) -> Option<Millis>;

    fn waits_for(&self, seat: Seat) -> bool;

    /// Whether play waits only for people to go on. Taking one's time there is no missed turn.
    fn is_at_a_break(&self) -> bool {
        false
    }

    /// For a seat whose clock has run out.
    fn move_safely(&mut self, seat: Seat, news: &mut News);

    /// While a person isn't, a bot plays for them, or they are passed over.
    fn set_present(&mut self, seat: Seat, is_present: bool, news: &mut News);

    /// Repeats whatever this seat has to watch for its turn, and starts the turn over. Returns whether there was any.
    fn show_again(&mut self, _seat: Seat, _news: &mut News) -> bool {
        false
    }

    fn has_begun_repeating(&self, _seat: Seat) -> bool {
        false
    }

    fn winners(&self) -> Option<Vec<Seat>>;

    /// The winners among these seats, which are the last one left or all that stayed to the end.
    fn best_of(&self, mut seats: Vec<Seat>) -> Vec<Seat> {
        if let Some(winners) = self.winners() {
            seats.retain(|seat| winners.contains(seat));
        }
        seats
    }

    /// Of these seats, the ones that are ahead in a game that is yet to end.
    fn leaders(&self, seats: Vec<Seat>) -> Vec<Seat>;

    /// Without the progress, which is the same for all.
    fn scene(&self, viewer: Viewer) -> Scene<AnyView, ()>;

    fn progress(&self) -> Vec<Progress>;

    fn record(&self) -> Option<&Record> {
        None
    }

    /// In all of its logs.
    fn inputs(&self) -> usize;

    fn is_valid(&self, seats: usize) -> bool;

    fn replays(&self) -> bool;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AnyContest {
    Uno(Box<uno::Uno>),
    Turns(Box<match_me::Turns>),
    Race(match_me::Race),
    LastOneStanding(last_one_standing::LastOneStanding),
    AddOne(Box<add_one::AddOne>),
}

impl AnyContest {
    /// The people have the first seats.
    pub fn deal(choice: &Choice, people: usize, bots: usize, seed: Seed) -> Self {
        match choice.kind {
            Kind::Uno => Self::Uno(uno::Uno::deal(choice.uno, people, bots, seed).into()),
            Kind::Turns => Self::Turns(match_me::Turns::deal(choice.match_me, people, seed).into()),
            Kind::Race => Self::Race(match_me::Race::deal(choice.match_me, people, &seed)),
            Kind::LastOneStanding => {
                Self::LastOneStanding(last_one_standing::LastOneStanding::deal(choice.simon, people, &seed))
            }
            Kind::AddOne => Self::AddOne(add_one::AddOne::deal(choice.simon, people, seed).into()),
        }
    }

    pub fn contest(&self) -> &dyn Contest {
        match self {
            Self::Uno(game) => game.as_ref(),
            Self::Turns(game) => game.as_ref(),
            Self::Race(game) => game,
            Self::LastOneStanding(game) => game,
            Self::AddOne(game) => game.as_ref(),
        }
    }

    pub fn contest_mut(&mut self) -> &mut dyn Contest {
        match self {
            Self::Uno(game) => game.as_mut(),
            Self::Turns(game) => game.as_mut(),
            Self::Race(game) => game,
            Self::LastOneStanding(game) => game,
            Self::AddOne(game) => game.as_mut(),
        }
    }
}

fn highest<T: Ord>(mut seats: Vec<Seat>, standing: impl Fn(Seat) -> T) -> Vec<Seat> {
    let best = seats.iter().map(|&seat| standing(seat)).max();
    seats.retain(|&seat| Some(standing(seat)) == best);
    seats
}

/// Another game's action is none at all here.
fn read<Own: TryFrom<AnyAction>>(action: &AnyAction) -> Result<Own, Refusal> {
    action.clone().try_into().map_err(|_| Refusal::Malformed)
}

fn by_rules<WhyNot: Into<AnyWhyNot>>(refusal: games::model::Refusal<WhyNot>) -> Refusal {
    let Ok(refusal) = refusal.convert();
    Refusal::Rules(refusal)
}

/// For a game without bots.
fn control(is_present: bool) -> games::model::Control {
    if is_present { games::model::Control::Person } else { games::model::Control::Absent }
}
