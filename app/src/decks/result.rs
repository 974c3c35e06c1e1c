//! How a deck's game went, pair by pair.

use games::deck::Pair;
use games::match_me::Hindsight;

use super::face::in_a_line;
use super::games::Dealt;
use super::opening::{Opened, title_of};
use super::ways;
use crate::catalogue::{side_by_side, t};
use crate::match_me::over::{best_line, figures, verdict};
use crate::match_me::words;
use crate::platform::device;
use crate::prelude::*;
use crate::table::Names;
use crate::ui::Page;

pub fn page(opened: Opened, dealt: &Dealt, again: Callback<()>) -> AnyView {
    let Some(report) = dealt.report else { return ().into_any() };
    let Hindsight { outcome, par, .. } = Hindsight::new(&dealt.game, report);
    let played = side_by_side([title_of(&opened.deck), words::mode(outcome.settings.mode())]);
    let pairs = pairs(dealt, &opened.deck.languages);
    view! {
        <Page title=t!(match_me::over_title) description=t!(decks::play_description) class="match over with-deck" footer=!device::is_framed()>
            {verdict(&outcome, report, par, played)}
            <div class="summary">
                {figures(&outcome, &Names::numbered(outcome.pairs.len()))}
                {best_line(outcome.settings, report)}
                <div class="stack">
                    <button type="button" class="button primary large" on:click=move |_| again.run(())>{t!(common::play_again)}</button>
                    <div class="row">{ways::keep(&opened, "button")} {ways::out(&opened)}</div>
                </div>
                {pairs}
            </div>
        </Page>
    }
}

/// The missed ones first.
fn pairs(Dealt { spread, game, .. }: &Dealt, languages: &[String; 2]) -> AnyView {
    let (missed, known): (Vec<_>, Vec<_>) =
        spread.pairs().iter().zip(spread.missed(game)).partition(|pair| pair.1);
    let note = (!missed.is_empty()).then(|| view! { <p class="hint">{t!(decks::missed_come_back)}</p> });
    let line = |(pair, was_missed): (&Pair, bool)| {
        view! {
            <li data-missed=was_missed>
                {in_a_line(&pair[0], &languages[0])} " " {in_a_line(&pair[1], &languages[1])} " "
                {was_missed.then(|| view! { <b>{t!(decks::missed)}</b> })}
            </li>
        }
    };
    let lines: Vec<_> = missed.into_iter().chain(known).map(line).collect();
    view! { <ul class="pair-lines" data-testid="dealt" aria-label=t!(match_me::pairs_label)>{lines}</ul> {note} }
}
