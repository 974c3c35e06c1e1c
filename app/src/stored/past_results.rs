//! How a result that is in the records is written.

use games::Score;
use games::records::DailyResult;

use crate::catalogue::t;
use crate::stored::words::{ending, unit};

/// As in "won with 12 moves".
pub fn result(score: Score) -> String {
    t!(player::result, ending = ending(score), unit = unit(score.unit), count = score.mark)
}

/// A message's `$ending`, `$unit` and `$count`. Nothing while the attempt is under way.
fn arguments(daily: DailyResult) -> Option<(&'static str, &'static str, u32)> {
    let score = daily.attempt.score?;
    let ending = match (daily.given_up, score.mark) {
        (true, 0) => "gave-up",
        (true, _) => "gave-up-at",
        (false, _) => ending(score),
    };
    Some((ending, unit(score.unit), score.mark))
}

/// As in "gave up at 3 sequences".
pub fn daily_label(daily: DailyResult) -> Option<String> {
    let (ending, unit, count) = arguments(daily)?;
    Some(match daily.with_hints {
        true => t!(player::result_with_hints, ending, unit, count),
        false => t!(player::result, ending, unit, count),
    })
}

/// As in "You gave up at 3 sequences."
pub fn daily_sentence(daily: DailyResult) -> Option<String> {
    let (ending, unit, count) = arguments(daily)?;
    Some(match daily.with_hints {
        true => t!(player::daily_result_with_hints, ending, unit, count),
        false => t!(player::daily_result, ending, unit, count),
    })
}
