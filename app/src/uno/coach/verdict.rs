//! What a round comes to: where its result came from, and the moves that it turned on.

use games::uno::review::{Choices, Judgement, Review, Slip, Split, turning_points};
use games::uno::{Event, Move};

use super::board::top_card;
use super::chances;
use super::study::Study;
use crate::catalogue::{sentences, t};
use crate::platform::device;
use crate::prelude::*;
use crate::uno::card_list::row_of_cards;
use crate::uno::narration::words;

pub fn verdict(study: Study, review: &Review) -> AnyView {
    let points = turning_points(&review.moves);
    let is_well_played = Choices::of(&review.moves).are_all_good();
    let heading = match points.len() {
        0 if is_well_played => t!(coach::well_played, won = review.won),
        0 => t!(coach::too_few_choices).into(),
        count => t!(coach::turning_points, count),
    };
    let signed = |points: i32| {
        t!(
            coach::signed,
            sign = ["minus", "none", "plus"][(points.signum() + 1) as usize],
            size = points.unsigned_abs()
        )
    };
    let Split { usual, deal, choices, draws, .. } = review.split();
    let split = t!(
        coach::split,
        usual = usual.unsigned_abs(),
        deal = signed(deal),
        draws = signed(draws),
        choices = signed(choices)
    );
    let is_clean = points.is_empty();
    let list =
        points.into_iter().map(|(frame, judgement)| turning_point(study, frame, judgement)).collect_view();
    view! {
        <h2>{heading}</h2>
        {is_well_played.then(|| view! { <p>{t!(coach::no_mistakes)}</p> })}
        {(review.unchosen > 0).then(|| view! { <p>{t!(coach::made_for_you, count = review.unchosen)}</p> })}
        <p data-testid="split">{split}</p>
        {(!is_clean).then(|| view! { <ol class="turning-points">{list}</ol> })}
        <p class="hint">{chances::in_words(review)}</p>
    }
}

fn turning_point(study: Study, frame: usize, judgement: Judgement) -> AnyView {
    let (replay, names) = (study.replay.read_value(), study.names.read_value());
    let (view, Judgement { chance, played, hint, slip, .. }) = (replay.view(frame, study.seat), judgement);
    let (slip, cost) = slip.expect("a turning point is a slip");
    let [best, left] = [chance, chance - cost].map(|chance| Review::percent(chance).unsigned_abs());
    let worth = if best > left { t!(coach::worth, best, left) } else { t!(coach::worth_a_little).into() };
    // Without what was drawn, which had no part in the choice.
    let own_move = match played {
        Move::Draw => t!(coach::you_drew).into(),
        _ => {
            let is_own = |event: &&Event| !matches!(event, Event::Refilled);
            let events = replay.events(frame + 1).iter().filter(is_own);
            let told = 1 + usize::from(matches!(played, Move::Play { swap_with: Some(_), .. }));
            sentences(events.take(told).filter_map(|&event| words::event(event, &names)))
        }
    };
    let (own_move, better) = match slip {
        Slip::NoCall => (sentences([&own_move, t!(coach::did_not_call)]), t!(coach::better_call).into()),
        Slip::WorseMove => (own_move, words::hint(hint, &names)),
    };
    let plays = |chosen: Move, card| chosen.card() == Some(card);
    let mark = |card| match () {
        _ if slip != Slip::NoCall && plays(hint.chosen, card) => "better",
        _ if plays(played, card) => "played",
        _ => "",
    };
    let others = (1..view.seats.len()).scan(study.seat, |seat, _| {
        *seat = view.table.after(*seat);
        Some(t!(uno::has_cards, player = names.of(*seat), count = view.seats[*seat].cards))
    });
    let show = move |_| {
        study.frame.set(frame);
        device::focus(".steps input");
        device::reveal(".replay");
    };
    view! {
        <li data-testid="turning-point">
            <h3>{t!(coach::move_number, number = frame + 1)}</h3>
            <div class="position" translate="no">{top_card(&view.table)} {row_of_cards("held-cards", view.hand, mark)}</div>
            <p class="hint">{sentences(others.take(3))}</p>
            <p>{own_move}</p>
            <p class="advice"><small>{t!(coach::better)}</small> " " {better}</p>
            {(slip != Slip::NoCall).then(|| view! { <p class="hint">{worth}</p> })}
            <div class="row">
                <button type="button" class="button small" on:click=show>{t!(coach::show)}</button>
                <button type="button" class="button small" on:click=move |_| study.try_again(frame)>{t!(coach::try_from_here)}</button>
            </div>
        </li>
    }
}
