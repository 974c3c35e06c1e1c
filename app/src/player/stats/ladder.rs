//! A rating, and its history beside the bots'.

use crate::catalogue::t;
use crate::prelude::*;
use crate::stored::Ladder;

/// More games would only blur.
const GAMES: usize = 100;
/// Above and below all that is drawn, in points of rating.
const MARGIN: u32 = 30;

pub fn ladder(Ladder { ratings, rungs }: Ladder) -> AnyView {
    let shown = &ratings[ratings.len().saturating_sub(GAMES + 1)..];
    let (games, first) = (shown.len() - 1, shown[0]);
    let (rating, best) = (shown[games], ratings.iter().copied().fold(0, u32::max));
    let drawn = || shown.iter().copied().chain(rungs.iter().map(|rung| rung.1));
    let (least, most) =
        (drawn().fold(u32::MAX, u32::min).saturating_sub(MARGIN), drawn().fold(0, u32::max) + MARGIN);
    let down = |rating: u32| (most - rating) * 1000 / (most - least);
    let point = |(game, &rating): (usize, &u32)| format!("{},{} ", game * 1000 / games, down(rating));
    let rung = |&(name, rating): &(&'static str, u32)| {
        view! { <span style=("--down", down(rating).to_string())>{name} " " <b>{rating.to_string()}</b></span> }
    };
    view! {
        <div class="ladder">
            <h3>{t!(player::rating)} " " <b data-testid="rating">{rating.to_string()}</b></h3>
            <div role="img" data-testid="ratings" aria-label=t!(player::ratings, games, first, rating)>
                {rungs.iter().map(rung).collect_view()}
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path d=format!("M{}", shown.iter().enumerate().map(point).collect::<String>()) />
                    <path d=format!("M1000,{}h.1", down(rating)) />
                </svg>
            </div>
            <p class="hint">{t!(player::rating_key, best)}</p>
        </div>
    }
}
