//! The stars of the game that has just been finished. They come a moment after its result, with the networks.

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
    let grade = RwSignal::new(None);
    spawn_local(async move {
        if catalogue::load("coach").await
            && let Some(work) = hard::fetch().await.and_then(|hard| (hard.grade)(&game))
        {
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
    Some(view! { <div class="graded" role="status">{move || grade.get().map(shown)}</div> })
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
