//! The game-over page.

use games::model::Rules;
use games::uno::UnoState;
use games::uno::review::Record;

use super::stars;
use crate::catalogue::t;
use crate::frames::{NextSteps, ResultHeading, over_page};
use crate::links::Link;
use crate::prelude::*;
use crate::table::Curtained;
use crate::uno::board::result::{emblem, heading, rating, tally, together};
use crate::uno::board::standings::standings;
use crate::uno::last_game::LastGame;
use crate::uno::narration::words;
use crate::uno::reviewed::review_link;
use crate::uno::seating::cast;

#[component]
pub fn OverPage() -> impl IntoView {
    over_page::<UnoState>("uno over", t!(uno::over_title), t!(uno::over_description), result)
}

fn result(last: LastGame) -> AnyView {
    provide_context(last.people());
    let LastGame { game, report, .. } = last;
    let view = game.view(Some(game.state().seat_at_device()).filter(|_| !game.state().has_secrets()));
    let (names, with_hints) = (cast::names(&view.settings), view.hinted);
    let last_round = view.result.as_ref().expect("a finished match shows its last round");
    let emblem = emblem(&view, &names);
    let link = Link::to(&game);
    let together = together(&view, &link, &report, &names);
    view! {
        <ResultHeading heading=heading(&view, &names) settings=words::settings(view.settings) seed=game.state().seed().clone() report with_hints stars=stars::earned()>
            <div class="medal">{emblem}</div>
        </ResultHeading>
        <div class="summary">
            {standings(&view, last_round, &names)}
            {rating(game.state().seed())}
            <p class="hint">{tally(&view)}</p>
            {review_link(Record::of(&game), names)}
            <NextSteps link report with_hints together />
        </div>
    }
}
