//! The game-over page.

use games::model::Rules;
use games::records::Finished;
use games::simon::{Ending, SimonState, Slip, Stage};

use super::hud::earned;
use super::slip::slip;
use super::{LISTING, words};
use crate::catalogue::t;
use crate::frames::{BestLine, NextSteps, ResultHeading, over_page};
use crate::links::Link;
use crate::prelude::*;
use crate::table::Playable;
use crate::ui::{Stat, markup};

#[component]
pub fn OverPage() -> impl IntoView {
    over_page::<SimonState>("simon over", t!(simon::over_title), t!(simon::over_description), result)
}

fn result(Finished { game, report, .. }: Finished<SimonState>) -> AnyView {
    let (view, names) = (game.view(None), SimonState::names(&game));
    let heading = match view.stage {
        Stage::Over { ending, .. } if ending != Ending::Mistake => words::ending(ending, &names),
        _ => t!(common::game_over).into(),
    };
    let deal = crate::stored::words::deal(&LISTING, Some(game.state().seed()), report.daily);
    let together = words::party_share_line(&view, deal, &names);
    view! {
        <ResultHeading heading settings=words::settings(&view.settings) seed=game.state().seed().clone() report stars=earned(&view)><div {..markup(LISTING.art)}></div></ResultHeading>
        <div class="summary">
            <dl class="figures">
                <Stat label=t!(common::score) test_id="score" value=view.score.to_string() />
                <Stat label=t!(simon::level) test_id="level" value=view.level.to_string() />
            </dl>
            {Slip::of(&game).map(slip)}
            <BestLine report best=report.best().mark.to_string() />
            <NextSteps link=Link::to(&game) report together />
        </div>
    }
}
