//! All that needs Hard's networks. They are fetched only for a Hard bot, a hint, a review or a result's stars.

use std::cell::Cell;

use games::Score;
use games::model::Logged;
use games::uno::bots::{Bots, Hint};
use games::uno::review::{Grade, Grader, Replay, Review, Reviewer, Rival};
use games::uno::{Seat, UnoState, View};
use leptos::prelude::*;

use crate::loading;
use crate::platform::paint::Work;

/// Each is a millisecond or two on a slow phone.
const REVIEW_STEPS_IN_A_FRAME: usize = 8;

#[derive(Clone, Copy)]
pub struct Hard {
    pub bots: Bots,
    pub hint: fn(&View) -> Option<Hint>,
    pub review: fn(Replay, Seat) -> Work<Review>,
    pub grade: fn(&Logged<UnoState>) -> Option<Work<Grade>>,
    pub rival: fn(&UnoState) -> Option<Work<Score>>,
}

thread_local! {
    static ARRIVED: ArcRwSignal<Option<Hard>> = ArcRwSignal::new(None);
    static IS_ASKED_FOR: Cell<bool> = const { Cell::new(false) };
}

#[lazy]
fn hard_bot() -> Hard {
    loading::builds_on(super::page);
    Hard {
        bots: Bots::default(),
        hint: Hint::for_view,
        review: |replay, seat| {
            let mut reviewer = Reviewer::new(replay, seat);
            Box::new(move || (0..REVIEW_STEPS_IN_A_FRAME).find_map(|_| reviewer.step()))
        },
        grade: |game| Grader::new(game).map(|mut grader| Box::new(move || grader.step()) as Work<Grade>),
        rival: |game| {
            let mut rival = Rival::new(game)?;
            Some(Box::new(move || (0..REVIEW_STEPS_IN_A_FRAME).find_map(|_| rival.step())))
        },
    }
}

/// `None` if it is out of reach.
pub async fn fetch() -> Option<Hard> {
    if loading::fetch("hard_bot", &[]).await { Some(hard_bot().await) } else { None }
}

/// The same, for a page that can't do without it.
pub async fn needed() -> Option<Hard> {
    fetch().await.or_else(loading::offer_reload)
}

/// `None` until it has arrived. An effect or a memo that asks then runs again.
pub fn hard() -> Option<Hard> {
    let arrived = ARRIVED.with(Clone::clone);
    let hard = arrived.get();
    if !IS_ASKED_FOR.replace(true) {
        wasm_bindgen_futures::spawn_local(async move { arrived.set(needed().await) });
    }
    hard
}
