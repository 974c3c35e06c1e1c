//! What a round comes to: how it began, and the moves that there is something to learn from.

use games::uno::review::{Choices, Judgement, Review, Slip, turning_points};
use games::uno::{Event, Move};

use super::study::Study;
use crate::catalogue::{sentences, t};
use crate::platform::device;
use crate::prelude::*;
use crate::uno::narration::words;

pub fn verdict(study: Study, review: &Review) -> AnyView {
    let points = turning_points(&review.moves);
    let is_well_played = Choices::of(&review.moves).are_all_good();
    let heading = match points.len() {
        0 if is_well_played && study.rules().play_on => t!(coach::well_played_round).into(),
        0 if is_well_played => t!(coach::well_played, won = review.won()),
        0 => t!(coach::too_few_choices).into(),
        count => t!(coach::turning_points, count),
    };
    let is_clean = points.is_empty();
    let list =
        points.into_iter().map(|(frame, judgement)| turning_point(study, frame, judgement)).collect_view();
    let start = ["bad", "usual", "good"][(review.start() as i8 + 1) as usize];
    view! {
        <h2>{heading}</h2>
        {is_well_played.then(|| view! { <p>{t!(coach::no_mistakes)}</p> })}
        {(!is_clean).then(|| view! { <ol class="turning-points">{list}</ol> })}
        {(review.unchosen > 0).then(|| view! { <p>{t!(coach::made_for_you, count = review.unchosen)}</p> })}
        <p data-testid="start">{t!(coach::start, start)}</p>
    }
}

/// The move that was made in this frame, and the better one.
pub fn advice(study: Study, frame: usize, Judgement { played, hint, slip, .. }: Judgement) -> AnyView {
    let (replay, names) = (study.replay.read_value(), study.names.read_value());
    // Without what was drawn, which had no part in the choice.
    let own_move = match played {
        Move::Draw => t!(coach::you_drew).into(),
        _ => {
            let is_own = |event: &&Event| !matches!(event, Event::Refilled);
            let events = replay.events(frame + 1).iter().filter(is_own);
            let told = played.cards().len().max(1)
                + usize::from(matches!(played, Move::Play { swap_with: Some(_), .. }));
            words::events(&events.take(told).copied().collect::<Vec<_>>(), &names)
        }
    };
    let (own_move, better) = match slip {
        Some((Slip::NoCall, _)) => {
            (sentences([&own_move, t!(coach::did_not_call)]), t!(coach::better_call).into())
        }
        _ => (own_move, words::hint(hint, &names)),
    };
    view! { <p>{own_move}</p> <p class="advice"><small>{t!(coach::better)}</small> " " {better}</p> }
}

fn turning_point(study: Study, frame: usize, judgement: Judgement) -> AnyView {
    let (slip, cost) = judgement.slip.expect("a turning point is a slip");
    let [best, left] =
        [judgement.chance, judgement.chance - cost].map(|chance| Review::percent(chance).unsigned_abs());
    let worth = match study.rules().play_on {
        _ if best <= left => t!(coach::worth_a_little).into(),
        true => t!(coach::worth_in_places, best, left),
        false => t!(coach::worth, best, left),
    };
    let show = move |_| {
        study.frame.set(frame);
        device::focus(".steps input");
        device::reveal(".replay");
    };
    view! {
        <li data-testid="turning-point" aria-current=move || (study.frame.get() == frame).then_some("true")>
            <h3>{t!(coach::move_number, number = frame + 1)}</h3>
            {advice(study, frame, judgement)}
            {(slip != Slip::NoCall).then(|| view! { <p class="hint">{worth}</p> })}
            <div class="row">
                <button type="button" class="button small" on:click=show>{t!(coach::show)}</button>
                <button type="button" class="button small" on:click=move |_| study.try_again(frame)>{t!(coach::try_from_here)}</button>
            </div>
        </li>
    }
}
