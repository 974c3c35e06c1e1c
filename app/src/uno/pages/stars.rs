//! The stars of the game that has just been finished, and what Hard makes of its deal. They come a moment after its result, with the networks.

use games::Score;
use games::model::Rules;
use games::uno::UnoState;
use games::uno::review::{Choices, Grade};
use leptos::task::spawn_local;

use crate::catalogue;
use crate::catalogue::{sentences, t};
use crate::platform::device;
use crate::platform::paint::between_frames;
use crate::prelude::*;
use crate::stored::Storable;
use crate::ui::stars::stars;
use crate::uno::hard;
use crate::uno::last_game::LastGame;

pub fn earned() -> Option<AnyView> {
    let LastGame { game, report, .. } =
        UnoState::LAST_GAME.read().filter(|last| last.game.state().settings().people() == 1)?;
    let (grade, rival) = (RwSignal::new(None), RwSignal::new(None));
    spawn_local(async move {
        let hard = if catalogue::load("coach").await { hard::fetch().await } else { None };
        if let Some(work) = hard.and_then(|hard| (hard.rival)(game.state())) {
            between_frames(work, move |score| _ = rival.try_set(Some(score)));
        }
        if let Some(work) = hard.and_then(|hard| (hard.grade)(&game)) {
            between_frames(work, move |earned: Grade| {
                if let Some(count) = earned.stars() {
                    UnoState::RECORDS.update(|records| records.award(game.state().seed(), &report, count));
                    // The player may have gone on to a page that shows them.
                    device::dispatch("storage");
                }
                grade.try_set(Some(earned));
            });
        }
    });
    let hards =
        move || rival.get().map(|score: Score| t!(coach::hards_result, won = score.won, count = score.mark));
    Some(view! {
        <div class="graded" role="status">{move || grade.get().map(shown)}</div>
        <p class="hint rival" data-testid="rival">{hards}</p>
    })
}

fn shown(grade: Grade) -> AnyView {
    let Some(count) = grade.stars() else {
        return view! { <p class="stars" data-testid="stars">{t!(coach::no_stars)}</p> };
    };
    let (Choices { good, real }, needed) = (grade.choices, grade.choices.needed()[usize::from(count).min(2)]);
    let next = match () {
        _ if grade.with_hints => t!(coach::stars_with_hints).into(),
        _ if needed > real => t!(coach::stars_take_more_choices).into(),
        _ => t!(coach::next_star, stars = count, needed),
    };
    view! { <b>{t!(coach::your_stars)}</b> {stars(count, sentences([t!(coach::good_choices, good, real), next]))} }
}
