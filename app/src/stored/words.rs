//! How a result is written, whatever its game.

use std::cmp::Ordering;

use games::records::{Daily, Report};
use games::{Score, Seed, Unit, daily};

use super::Listing;
use crate::catalogue::{side_by_side, t};
use crate::platform::dates;

/// The slug that a message's `$unit` selects by.
pub fn unit(unit: Unit) -> &'static str {
    match unit {
        Unit::Points => "points",
        Unit::Moves => "moves",
        Unit::Pairs => "pairs",
        Unit::Sequences => "sequences",
    }
}

/// The slug that a message's `$ending` selects by.
pub fn ending(score: Score) -> &'static str {
    match score {
        Score { won: true, .. } => "won",
        Score { mark: 0, unit: Unit::Points, .. } => "lost",
        _ => "scored",
    }
}

pub fn clock(seconds: u32) -> String {
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// As in "12 moves".
pub fn mark(score: Score) -> String {
    t!(common::mark, unit = unit(score.unit), count = score.mark)
}

/// What a share line says was played: a message's `$deal`, `$game` and `$date`.
pub type Deal = (&'static str, &'static str, String);

pub fn deal(game: &Listing, seed: Option<&Seed>, daily: Option<Daily>) -> Deal {
    let day = seed.and_then(daily::day_of);
    let kind = match day {
        None => "any",
        Some(_) if daily == Some(Daily::Counted) => "daily",
        Some(_) => "practice",
    };
    (kind, game.name(), day.map(dates::day).unwrap_or_default())
}

pub fn share_line(score: Score, (deal, game, date): Deal, with_hints: bool) -> String {
    let (ending, unit, count) = (ending(score), unit(score.unit), score.mark);
    match with_hints {
        true => t!(common::share_line_with_hints, ending, unit, count, deal, game, date),
        false => t!(common::share_line, ending, unit, count, deal, game, date),
    }
}

/// What is at stake in a game, if more than usual.
pub fn stakes(daily: Option<Daily>, to_beat: Option<Score>) -> Option<String> {
    let daily = daily.map(|daily| match daily {
        Daily::Counted => t!(common::daily_deal).into(),
        Daily::Practice => t!(common::practice).into(),
    });
    joined(daily, to_beat.map(|score| t!(common::to_beat, unit = unit(score.unit), count = score.mark)))
}

/// How that turned out.
pub fn verdict(report: &Report, with_hints: bool) -> Option<String> {
    let daily = report.daily.map(|daily| match daily {
        Daily::Counted => t!(common::daily_deal_done, hints = with_hints),
        Daily::Practice => t!(common::practice).into(),
    });
    let comparison = report.to_beat.filter(|&theirs| theirs > 0).map(|theirs| {
        let gap = report.score.mark.abs_diff(theirs);
        match report.score.against(theirs) {
            Ordering::Greater => t!(common::beat_theirs, theirs, gap),
            Ordering::Equal => t!(common::tied_with_theirs, theirs),
            Ordering::Less => t!(common::lost_to_theirs, theirs, gap),
        }
    });
    joined(daily, comparison)
}

fn joined(first: Option<String>, second: Option<String>) -> Option<String> {
    Some(side_by_side(first.into_iter().chain(second))).filter(|labels| !labels.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fewer_moves_beat_more_and_more_points_beat_fewer() {
        let against_12 = |mark, unit| {
            let score = Score { won: true, mark, unit };
            verdict(&Report { score, previous_best: None, daily: None, to_beat: Some(12) }, false).unwrap()
        };
        assert_eq!(against_12(9, Unit::Moves), "You beat their 12 by 3");
        assert_eq!(against_12(9, Unit::Points), "Their 12 beat you by 3");
        assert_eq!(against_12(12, Unit::Pairs), "You tied with their 12");
    }
}
