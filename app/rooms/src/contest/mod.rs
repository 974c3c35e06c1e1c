//! Each way of playing online, as a thin layer over a game's own rules.

mod add_one;
mod last_one_standing;
mod race;
mod shelved;
mod simon;
mod turns;
mod uno;

use games::deck::Spread;
use games::match_me::{MatchMeState, Players, Settings};
use games::model::{Logged, Seat, Viewer};
use games::uno::review::Record;
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

use self::shelved::Shelved;
use crate::{
    AnyAction, AnyView, AnyWhyNot, Choice, Kind, Mark, MatchMeOptions, News, Progress, Refusal, Scene, Sitter,
};

/// The higher, the better. Each figure counts only between those whom the ones before it leave level.
pub(crate) type Merit = [i64; 3];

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

    fn merit(&self, seat: Seat) -> Merit;

    /// Whether it has come far enough for a result, were it ended now.
    fn has_scores(&self) -> bool;

    /// Whether this seat has its result, though the others play on.
    fn has_finished(&self, _seat: Seat) -> bool {
        false
    }

    /// Without the place.
    fn mark(&self, seat: Seat) -> Mark;

    /// Adds a seat to a game under way. Returns whether this game allows that.
    fn deal_in(&mut self, _seed: &Seed) -> bool {
        false
    }

    fn ends_in(&self) -> Option<Millis> {
        None
    }

    /// Without the progress, which is the same for all.
    fn scene(&self, viewer: Viewer) -> Scene<AnyView, ()>;

    fn progress(&self) -> Vec<Progress>;

    fn record(&self) -> Option<&Record> {
        None
    }

    /// Of Match Me: one for each seat, or one for all.
    fn boards(&self) -> Vec<&Shelved<MatchMeState>> {
        Vec::new()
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
    Turns(Box<turns::Turns>),
    Race(race::Race),
    LastOneStanding(last_one_standing::LastOneStanding),
    AddOne(Box<add_one::AddOne>),
}

impl AnyContest {
    /// Only UNO has bots.
    pub fn deal(choice: &Choice, spread: Option<&Spread>, order: &[Sitter], seed: Seed) -> Self {
        let people = order.len();
        match choice.kind {
            Kind::Uno => Self::Uno(uno::Uno::deal(choice.uno, order, seed).into()),
            Kind::Turns => {
                Self::Turns(turns::Turns::new(match_me(choice.match_me, spread, people, seed)).into())
            }
            Kind::Race => Self::Race(race::Race::deal(choice, spread, people, &seed)),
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

/// Those of these seats that have the most merit.
pub(crate) fn best(game: &dyn Contest, mut seats: Vec<Seat>) -> Vec<Seat> {
    let most = seats.iter().map(|&seat| game.merit(seat)).max();
    seats.retain(|&seat| Some(game.merit(seat)) == most);
    seats
}

/// Match Me with no clock of its own.
fn match_me(
    options: MatchMeOptions,
    spread: Option<&Spread>,
    players: usize,
    seed: Seed,
) -> Logged<MatchMeState> {
    let players = Players::try_from(players as u8).expect("the room has counted the seats");
    let MatchMeOptions { difficulty, card_set } = options;
    match spread {
        Some(spread) => spread.deal(players, false, seed),
        None => Logged::deal(Settings { difficulty, card_set, relaxed: true, own_time: None, players }, seed),
    }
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
