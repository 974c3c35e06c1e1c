//! Recent results as bars.

use games::Score;

use crate::catalogue::{sentences, t};
use crate::prelude::*;
use crate::stored::past_results;
use crate::stored::words::unit;

const BARS: usize = 20;

/// The scores, oldest first, are all of the one way of playing that `name` describes.
pub fn chart((name, scores): (String, Vec<Score>)) -> Option<impl IntoView> {
    let scores = &scores[scores.len().saturating_sub(BARS)..];
    let top = *scores.iter().max_by_key(|score| score.mark)?;
    let bar = |score: &Score| {
        let height = 6 + u64::from(score.mark) * 94 / u64::from(top.mark.max(1));
        view! {
            <li class:won=score.won style:height=format!("{height}%") title=past_results::result(*score)>
                <span class="visually-hidden">{past_results::result(*score)}</span>
            </li>
        }
    };
    let range = t!(player::chart_caption, games = scores.len(), unit = unit(top.unit), count = top.mark);
    let key = scores.iter().any(|score| score.won).then(|| t!(player::chart_key));
    let caption = sentences([range.as_str()].into_iter().chain(key));
    Some(view! {
        <div class="chart" data-testid="chart">
            <p class="hint">{name}</p>
            <ol aria-label=t!(player::chart)>{scores.iter().map(bar).collect_view()}</ol>
            <p class="hint">{caption}</p>
        </div>
    })
}
