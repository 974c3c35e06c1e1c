//! One deal for each date, and streaks of days on which it was played.

use serde::{Deserialize, Serialize};

use crate::{Score, Seed};

const SEED_PREFIX: &str = "daily-";
const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// A move this far east, in minutes, can swallow a date. No daylight-saving change comes near it.
const LONG_JOURNEY: i32 = 180;
/// The Julian day of 1 January 1970.
const EPOCH: i64 = 2_440_588;

/// An instant, and the time zone that the player was in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Milliseconds since 1970 began in UTC.
    pub time: i64,
    /// Minutes east of UTC.
    pub zone: i32,
}

/// A date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub(crate) i64);

impl Moment {
    fn local_time(self) -> i64 {
        self.time.saturating_add(i64::from(self.zone) * MINUTE)
    }

    pub fn day(self) -> Day {
        Day(self.local_time().div_euclid(DAY))
    }

    /// Milliseconds until the next midnight, if the time zone stays as it is.
    pub fn until_tomorrow(self) -> u64 {
        (DAY - self.local_time().rem_euclid(DAY)).unsigned_abs()
    }

    /// Whether playing at this moment keeps a streak that was last fed at the other.
    fn follows(self, earlier: Self) -> bool {
        let travelled_east = self.zone.saturating_sub(earlier.zone) >= LONG_JOURNEY;
        self.day().0 - earlier.day().0 <= 1 + i64::from(travelled_east)
    }
}

impl Day {
    fn date(self) -> time::Date {
        let date = i32::try_from(self.0 + EPOCH).ok().and_then(|day| time::Date::from_julian_day(day).ok());
        date.unwrap_or(time::Date::MAX)
    }

    /// Reads what [`Display`](std::fmt::Display) writes.
    pub fn parse(date: &str) -> Option<Self> {
        day_of(&Seed::of_lower_case(&format!("{SEED_PREFIX}{date}")))
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0 + days)
    }

    /// From 1.
    pub fn of_month(self) -> u8 {
        self.date().day()
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - i64::from(self.of_month()))
    }

    /// From 0, for Monday.
    pub fn of_week(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    /// When it begins in UTC, in milliseconds since 1970 did.
    pub fn start(self) -> i64 {
        self.0.saturating_mul(DAY)
    }

    /// The day's deal is this seed with a game's default settings.
    ///
    /// ```
    /// # use games::daily::Moment;
    /// let christmas_eve = Moment { time: 1_798_156_800_000, zone: -300 };
    /// assert_eq!(christmas_eve.day().seed().as_str(), "daily-2026-12-24");
    /// ```
    pub fn seed(self) -> Seed {
        Seed::of_lower_case(&format!("{SEED_PREFIX}{self}"))
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (year, month, day) = self.date().to_calendar_date();
        write!(formatter, "{year}-{:02}-{day:02}", u8::from(month))
    }
}

/// If it is a daily deal's.
pub fn date_of(seed: &Seed) -> Option<&str> {
    let is_date = |text: &&str| {
        let shape = text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        shape.eq(*b"0000-00-00")
    };
    seed.as_str().strip_prefix(SEED_PREFIX).filter(is_date)
}

/// The same as a day, if the calendar has it.
pub fn day_of(seed: &Seed) -> Option<Day> {
    let date = date_of(seed)?;
    let month = time::Month::try_from(date[5..7].parse::<u8>().ok()?).ok()?;
    let date =
        time::Date::from_calendar_date(date[..4].parse().ok()?, month, date[8..].parse().ok()?).ok()?;
    Some(Day(i64::from(date.to_julian_day()) - EPOCH))
}

/// The first attempt at a day's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// It belongs to this moment's date, however late it ends.
    pub dealt: Moment,
    /// `None` while it is under way.
    pub score: Option<Score>,
}

/// In days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// It stands until a whole day has been missed.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    pub fn of(attempts: impl IntoIterator<Item = Attempt>, now: Moment) -> Self {
        // The library's sort would cost every first visit 2 kB.
        let (mut moments, order) = (Vec::new(), |moment: Moment| (moment.day().0, moment.time));
        for Attempt { dealt, .. } in attempts {
            moments.insert(moments.partition_point(|&other| order(other) <= order(dealt)), dealt);
        }
        let (mut streak, mut last) = (Self::default(), None::<Moment>);
        for moment in moments {
            streak.current = match last.filter(|&last| moment.follows(last)) {
                Some(last) => streak.current + u32::from(last.day() != moment.day()),
                None => 1,
            };
            streak.longest = streak.longest.max(streak.current);
            last = Some(moment);
        }
        if !last.is_some_and(|last| now.follows(last)) {
            streak.current = 0;
        }
        streak
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// A local time in the year 1970.
    pub(crate) fn at(day: i64, hour: i64, zone_hours: i32) -> Moment {
        Moment { time: day * DAY + (hour - i64::from(zone_hours)) * 60 * MINUTE, zone: zone_hours * 60 }
    }

    fn streak(played: &[Moment], now: Moment) -> (u32, u32) {
        let Streak { current, longest } =
            Streak::of(played.iter().map(|&dealt| Attempt { dealt, score: None }), now);
        (current, longest)
    }

    #[test]
    fn a_daily_seed_names_its_day() {
        for day in [0, 59, 20_816].map(Day) {
            assert_eq!(day_of(&day.seed()), Some(day));
        }
        assert_eq!(["daily-2026-02-30", "picnic"].map(|text| day_of(&Seed::new(text))), [None; 2]);
    }

    #[test]
    fn the_date_is_the_local_one() {
        let seed = |time, zone| Moment { time, zone }.day().seed();
        let leap_day = 1_709_164_800_000;
        assert_eq!(seed(leap_day, 0), Seed::new("daily-2024-02-29"));
        assert_eq!(seed(leap_day - 1, 0), Seed::new("daily-2024-02-28"));
        assert_eq!(seed(leap_day + 10 * 60 * MINUTE, 14 * 60), Seed::new("daily-2024-03-01"));
        assert_eq!(seed(0, -1), Seed::new("daily-1969-12-31"));
        assert_eq!(at(3, 23, 5).until_tomorrow(), 3_600_000);
    }

    #[test]
    fn only_a_seed_that_ends_in_a_date_is_a_daily_one() {
        assert_eq!(date_of(&Seed::new("Daily-2026-12-24")), Some("2026-12-24"));
        for text in ["daily-grind", "daily-2026-12-24.", "2026-12-24"] {
            assert_eq!(date_of(&Seed::new(text)), None, "{text}");
        }
    }

    #[test]
    fn a_streak_stands_until_a_whole_day_is_missed() {
        let played = [at(1, 0, 0), at(2, 23, 0), at(3, 9, 0), at(3, 10, 0), at(6, 9, 0), at(7, 9, 0)];
        assert_eq!(streak(&played, at(7, 10, 0)), (2, 3));
        assert_eq!(streak(&played, at(8, 23, 0)), (2, 3));
        assert_eq!(streak(&played, at(9, 0, 0)), (0, 3));
        assert_eq!(streak(&[], at(9, 0, 0)), (0, 0));
    }

    #[test]
    fn daylight_saving_neither_breaks_a_streak_nor_excuses_a_day() {
        assert_eq!(streak(&[at(1, 0, 2), at(2, 23, 1), at(3, 0, 2)], at(3, 1, 2)), (3, 3));
        assert_eq!(streak(&[at(1, 23, 1), at(3, 0, 2)], at(3, 1, 2)), (1, 1));
    }

    #[test]
    fn travel_keeps_a_streak_in_both_directions() {
        let (los_angeles, sydney) = (-8, 11);
        let before = [at(1, 9, los_angeles), at(2, 9, los_angeles)];
        assert_eq!(streak(&before, at(4, 20, sydney)), (2, 2));
        assert_eq!(streak(&[before[0], before[1], at(4, 20, sydney)], at(5, 9, sydney)), (3, 3));
        assert_eq!(streak(&before, at(5, 0, sydney)), (0, 2));
        assert_eq!(streak(&[at(4, 9, sydney), at(5, 1, sydney)], at(4, 20, los_angeles)), (2, 2));
    }
}
