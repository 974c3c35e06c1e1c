//! What is chosen before a match: who sits where, and the house rules.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{HouseRules, MOST_SEATS};
use crate::model::{Control, LAG, Level, Millis};
use crate::save::{self, LoadError, Saved};

/// Two to ten seats, in playing order. The people who are dealt in share one device, unless they are [`Self::apart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Settings {
    /// [`Control::Absent`] after the last.
    seats: [Control; MOST_SEATS],
    pub rules: HouseRules,
    is_apart: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSeats {
    #[error("a table has 2 to 10 seats, each a person's or a bot's")]
    Count,
    #[error("a table needs a person")]
    NoPerson,
}

impl Settings {
    pub fn new(seats: &[Control], rules: HouseRules) -> Result<Self, BadSeats> {
        if !(2..=MOST_SEATS).contains(&seats.len()) || seats.contains(&Control::Absent) {
            return Err(BadSeats::Count);
        }
        if !seats.contains(&Control::Person) {
            return Err(BadSeats::NoPerson);
        }
        let seats = std::array::from_fn(|seat| seats.get(seat).copied().unwrap_or(Control::Absent));
        Ok(Self { seats, rules, is_apart: false })
    }

    /// The same table, for people who each have a device of their own.
    pub fn apart(self) -> Self {
        Self { is_apart: true, ..self }
    }

    pub fn is_apart(&self) -> bool {
        self.is_apart
    }

    /// The people first, and then bots of one level.
    pub fn of(people: usize, bots: usize, level: Level, rules: HouseRules) -> Result<Self, BadSeats> {
        let people = std::iter::repeat_n(Control::Person, people);
        let seats = people.chain(std::iter::repeat_n(Control::Bot(level), bots));
        Self::new(&seats.take(MOST_SEATS + 1).collect::<Vec<_>>(), rules)
    }

    /// Who holds each at the deal.
    pub fn seats(&self) -> &[Control] {
        &self.seats[..self.seats.iter().take_while(|&&seat| seat != Control::Absent).count()]
    }

    pub fn people(&self) -> usize {
        self.seats.iter().filter(|&&seat| seat == Control::Person).count()
    }

    /// Each bot's.
    pub fn levels(&self) -> impl Iterator<Item = Level> + use<> {
        self.seats
            .into_iter()
            .filter_map(|seat| if let Control::Bot(level) = seat { Some(level) } else { None })
    }

    pub fn bots(&self) -> usize {
        self.levels().count()
    }

    /// The bots' level, if there are any and they all have the same.
    pub fn level(&self) -> Option<Level> {
        self.levels().next().filter(|&first| self.levels().all(|level| level == first))
    }

    pub fn shares_device(&self) -> bool {
        self.people() > 1 && !self.is_apart
    }

    /// Only whoever holds a shared device sees a hand, so nobody could jump in but the bots.
    pub fn rules_in_play(&self) -> HouseRules {
        HouseRules {
            jump_in: self.rules.jump_in && !self.shares_device(),
            ..self.rules.at_a_table_of(self.seats().len())
        }
    }

    /// How long there is to call UNO, or to catch a seat that hasn't. The hardest bot sets it, but
    /// people who are apart always have the longest, and time for the network.
    pub fn window(&self) -> Millis {
        if self.is_apart {
            return Level::Easy.window() + LAG;
        }
        self.levels().map(Level::window).min().unwrap_or(Level::Easy.window())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(1, 2, Level::default(), HouseRules::default()).expect("three seats")
    }
}

impl Saved for Settings {
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        save::read(data)
    }
}

/// With its seats, or as in version 1: one person against so many `opponents` of one `level`.
#[derive(Serialize, Deserialize)]
struct Stored {
    seats: Option<Vec<Control>>,
    #[serde(skip_serializing)]
    opponents: Option<usize>,
    #[serde(skip_serializing)]
    level: Option<Level>,
    rules: HouseRules,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    apart: bool,
}

impl From<Settings> for Stored {
    fn from(settings: Settings) -> Self {
        Self {
            seats: Some(settings.seats().into()),
            opponents: None,
            level: None,
            rules: settings.rules,
            apart: settings.is_apart,
        }
    }
}

impl TryFrom<Stored> for Settings {
    type Error = BadSeats;

    fn try_from(Stored { seats, opponents, level, rules, apart }: Stored) -> Result<Self, BadSeats> {
        match (seats, opponents.zip(level)) {
            (Some(seats), _) => Ok(Self { is_apart: apart, ..Self::new(&seats, rules)? }),
            (None, Some((opponents, level))) => Self::of(1, opponents, level, rules),
            (None, None) => Err(BadSeats::Count),
        }
    }
}
