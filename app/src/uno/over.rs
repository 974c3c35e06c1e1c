//! The game-over page.

use games::uno::UnoState;

use super::last_game::LastGame;
use super::result::{emblem, heading, standings, tally, together};
use super::reviewed::review_link;
use super::{cast, stars, words};
use crate::catalogue::t;
use crate::prelude::*;
use crate::table::{Link, NextSteps, Playable, Verdict, over_page};

#[component]
pub fn OverPage() -> impl IntoView {
    over_page::<UnoState>("uno over", t!(uno::over_title), t!(uno::over_description), result)
}

fn result(last: LastGame) -> AnyView {
    provide_context(last.people());
    let LastGame { game, report, .. } = last;
    let view = game.view(Some(game.seat_at_device()).filter(|_| !game.state().has_secrets()));
    let (names, with_hints) = (cast::names(&view.settings), view.hinted);
    let last_round = view.result.as_ref().expect("a finished match shows its last round");
    let emblem = emblem(&view, &names, last_round.winner);
    let link = Link::to(&game);
    let together = together(&view, &link, &report, &names);
    view! {
        <Verdict heading=heading(&view, &names) settings=words::settings(view.settings) report with_hints stars=stars::earned()>
            <div class="medal">{emblem}</div>
        </Verdict>
        <div class="summary">
            {standings(&view, last_round, &names)}
            <p class="hint">{tally(&view)}</p>
            {review_link(view.clone(), names)}
            <NextSteps link report with_hints together />
        </div>
    }
}
