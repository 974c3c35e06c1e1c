//! The chance of winning over a round, as a graph and in words.

use games::uno::HouseRules;
use games::uno::review::{Judgement, Review, turning_points};

use super::study::Study;
use crate::catalogue::t;
use crate::prelude::*;

/// Frames and chances in per cent: at each of the seat's moves, just after each slip, and at the end.
fn points(review: &Review, last: usize) -> Vec<(usize, i32)> {
    let mut points =
        vec![(0, Review::percent(review.moves.first().map_or(review.usual, |first| first.1.chance)))];
    for &(frame, judgement) in &review.moves {
        let chance = Review::percent(judgement.chance);
        points.push((frame, chance));
        points.extend(judgement.slip.map(|(_, cost)| (frame + 1, chance - Review::percent(cost))));
    }
    points.push((last, Review::percent(review.success)));
    points
}

fn in_words(review: &Review, rules: HouseRules) -> String {
    // As the turning points are numbered: by the move that was about to be made.
    let point = |&(frame, judgement): &(usize, Judgement)| {
        (frame + 1, Review::percent(judgement.chance).unsigned_abs())
    };
    let points = || review.moves.iter().map(point);
    let ends = (points().next(), points().max_by_key(|point| point.1), points().min_by_key(|point| point.1));
    let (Some((_, start)), Some((high_move, highest)), Some((low_move, lowest))) = ends else {
        return t!(coach::never_moved).into();
    };
    match rules.play_on {
        true => t!(coach::course_in_places, start, highest, high_move, lowest, low_move),
        false => t!(coach::course, start, highest, high_move, lowest, low_move, won = review.won()),
    }
}

fn chance_in_words(chance: u32, rules: HouseRules) -> String {
    match rules {
        HouseRules { play_on: true, .. } => t!(coach::chance_of_a_place, chance),
        HouseRules { teams: true, .. } => t!(coach::teams_chance, chance),
        _ => t!(coach::chance_now, chance),
    }
}

#[component]
pub fn Chances(study: Study, review: ReadSignal<Option<Review>>) -> impl IntoView {
    let last = study.last_frame();
    let across = move |frame: usize| frame * 1000 / last.max(1);
    let course =
        Memo::new(move |_| review.read().as_ref().map(|review| points(review, last)).unwrap_or_default());
    let line = move || {
        course
            .read()
            .iter()
            .map(|&(frame, chance)| format!("{},{} ", across(frame), 100 - chance))
            .collect::<String>()
    };
    let now = move || {
        course.read().iter().rfind(|point| point.0 <= study.frame.get()).map(|point| point.1.unsigned_abs())
    };
    let marks = move || {
        let points = review.read().as_ref().map(|review| turning_points(&review.moves)).unwrap_or_default();
        let mark = |(number, (frame, judgement)): (usize, (usize, Judgement))| {
            view! { <b style=("--across", across(frame).to_string()) style=("--chance", Review::percent(judgement.chance).to_string())>{number.to_string()}</b> }
        };
        (1..).zip(points).map(mark).collect_view().into_any()
    };
    let name = move || {
        review
            .read()
            .as_ref()
            .map_or_else(|| t!(coach::working).into(), |review| in_words(review, study.rules()))
    };
    view! {
        <p>{move || now().map_or_else(|| t!(coach::working).into(), |chance| chance_in_words(chance, study.rules()))}</p>
        <div class="chances" role="img" aria-label=name data-testid="chances">
            <svg viewBox="0 0 1000 100" preserveAspectRatio="none">
                <path d=move || format!("M0 100 {}1000 100z", line()) class="area" />
                <path d="M0 50H1000" class="even" />
                <path d=move || if course.read().is_empty() { "M0 0".into() } else { format!("M{}", line()) } class="line" />
            </svg>
            <i style=("--across", move || across(study.frame.get()).to_string())></i>
            {changing(marks)}
        </div>
    }
}
