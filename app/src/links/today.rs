//! How a day's deals stand, over all the games.

use games::daily::{self, Day, Moment, Streak};
use games::model::Logged;
use games::records::{Daily, DailyResult, Diary, Report, Standing};
use games::save::Saved;
use games::{Seed, each_game, save};
use serde::{Deserialize, Serialize};

use crate::catalogue::{side_by_side, t};
use crate::platform::storage::Slot;
use crate::platform::{dates, device, storage};
use crate::stored::Listing;
use crate::stored::Storable;
use crate::stored::notes::Identity;
use crate::stored::words;

/// In days.
const LATELY: i64 = 7;
const OFFERED: Slot<Offered> = Slot::new("parlour.scratch.daily-offered");

/// The last day on which an ordinary result offered the daily deal.
#[derive(Serialize, Deserialize)]
struct Offered(String);

impl Saved for Offered {
    const VERSION: u32 = 1;
}

/// Each game, with every attempt that it has had.
#[derive(Clone)]
pub struct Days(pub Vec<(&'static Listing, Vec<DailyResult>)>);

/// Before storage has been read.
impl Default for Days {
    fn default() -> Self {
        Self(each_game!(G => (G::LISTING, Vec::new())).into())
    }
}

impl Days {
    /// Records that can't be read count as none here. The game's own pages tell of them.
    pub fn read() -> Self {
        let mut days = Self::default();
        for (game, results) in &mut days.0 {
            let diary = storage::text(game.keys.records).and_then(|text| save::decode::<Diary>(&text).ok());
            *results = diary.unwrap_or_default().results();
        }
        days
    }

    /// Each game, with its attempt of that day.
    pub fn on(&self, day: Day) -> impl Iterator<Item = (&'static Listing, Option<DailyResult>)> {
        self.0
            .iter()
            .map(move |(game, results)| (*game, results.iter().rfind(|result| result.day() == day).copied()))
    }

    /// The games whose deal is yet to be played to an end.
    pub fn left(&self, day: Day) -> impl Iterator<Item = &'static Listing> {
        self.on(day)
            .filter(|(_, result)| result.is_none_or(|result| result.attempt.score.is_none()))
            .map(|(game, _)| game)
    }

    pub fn has_begun(&self, day: Day) -> bool {
        self.on(day).any(|(_, result)| result.is_some())
    }

    pub fn streak(&self, now: Moment) -> Streak {
        Streak::of(
            self.0.iter().flat_map(|game| &game.1).map(|result| result.attempt).collect::<Vec<_>>(),
            now,
        )
    }

    /// Whether any daily deal has been played lately. Nobody else is led to them.
    fn is_regular(&self, today: Day) -> bool {
        self.0.iter().filter_map(|game| game.1.last()).any(|latest| latest.day().plus(LATELY) >= today)
    }

    /// Whether a regular has yet to begin this game's deal.
    pub fn awaits(&self, game: &Listing, today: Day) -> bool {
        self.is_regular(today)
            && self.on(today).any(|(other, result)| other.id == game.id && result.is_none())
    }

    /// The first game whose attempt can still be made, or gone on with on this device.
    fn next_game(&self, day: Day) -> Option<&'static Listing> {
        let is_open = |(game, result): &(&Listing, Option<DailyResult>)| {
            result.is_none_or(|result| result.attempt.score.is_none() && has_saved(game, &day.seed()))
        };
        self.on(day).find(is_open).map(|(game, _)| game)
    }

    /// The label and address of the way on: to the next deal, or after the last to the day's summary.
    pub fn next(&self, day: Day) -> (&'static str, String) {
        match self.next_game(day) {
            Some(game) => (t!(common::next_deal), deal_of(game, day)),
            None => (t!(common::todays_summary), page_of(day)),
        }
    }
}

/// Whether the saved game is this deal, and no practice at it. The hub can't read the game itself.
fn has_saved(game: &Listing, seed: &Seed) -> bool {
    let identity = storage::text(game.keys.identity).and_then(|text| save::decode::<Identity>(&text).ok());
    identity.is_some_and(|identity| identity.of(seed).is_some() && !identity.is_practice_at(seed))
}

pub fn deal_of(game: &Listing, day: Day) -> String {
    game.path("/play?seed=") + day.seed().as_str()
}

pub fn page_of(day: Day) -> String {
    format!("/daily?day={day}")
}

/// [`Days::next`], after a daily deal that counted. The last of a day leads to that day's summary, however late it ends,
/// unless today's have been begun meanwhile.
pub fn next_daily(seed: Option<&Seed>, report: &Report) -> Option<(&'static str, String)> {
    let dealt = seed.and_then(daily::day_of).filter(|_| report.daily == Some(Daily::Counted))?;
    let (days, today) = (Days::read(), device::moment().day());
    let ends_its_day = days.left(dealt).next().is_none() && !days.has_begun(today);
    Some(days.next(if ends_its_day { dealt } else { today }))
}

/// A way from an ordinary result to today's deal.
pub struct DailyOffer {
    pub href: String,
    /// In days, if it will end unless a deal is played today.
    pub streak: Option<u32>,
}

impl DailyOffer {
    /// Only a regular gets one, and only once a day.
    pub fn take(game: &Listing, report: &Report) -> Option<Self> {
        let (days, now) = (Days::read(), device::moment());
        let today = now.day();
        let is_due = report.daily != Some(Daily::Counted)
            && OFFERED.read().is_none_or(|last| last.0 != today.to_string());
        if !is_due || !days.awaits(game, today) {
            return None;
        }
        OFFERED.replace(Some(&Offered(today.to_string())));
        let is_kept = days.has_begun(today);
        let streak = Some(days.streak(now).current).filter(|&days| days > 0 && !is_kept);
        Some(Self { href: deal_of(game, today), streak })
    }
}

/// [`words::verdict`]. A daily deal's has the streak, and its date if it is an earlier day's, which could pass for today's.
pub fn verdict(seed: &Seed, report: &Report, with_hints: bool) -> Option<String> {
    let verdict = words::verdict(report, with_hints)?;
    if report.daily != Some(Daily::Counted) {
        return Some(verdict);
    }
    let now = device::moment();
    let date = daily::day_of(seed).filter(|&day| day != now.day()).map(dates::day);
    let days = Days::read().streak(now).current;
    Some(side_by_side(date.into_iter().chain([verdict]).chain((days > 1).then(|| t!(common::streak, days)))))
}

/// How a saved game enters the records. Until its first move it is no day's attempt.
pub fn standing<G: Storable>(game: &Logged<G>, identity: Option<&Identity>) -> Standing<G::Category> {
    let is_practice = identity.is_some_and(|identity| identity.is_practice_at(game.state().seed()));
    Standing::of(game.state()).practice_if(is_practice || game.state().is_untouched())
}

/// The saved game's seed, if that game is a day's attempt.
pub fn saved_attempt<G: Storable>() -> Option<Seed> {
    let standing = standing(&G::SAVE.read()?, G::IDENTITY.read().as_ref());
    G::RECORDS.read()?.is_attempt(&standing).then_some(standing.seed)
}
