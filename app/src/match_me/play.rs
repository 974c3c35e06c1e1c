//! The game page.

use games::match_me::{Face, Flip, MatchMeState, Mode};
use icondata_bs::BsHouseFill;

use super::board::{Board, TAB_STOP};
use super::effects::Effects;
use super::events;
use super::hud::{Bonus, Hud};
use super::{LISTING, words};
use crate::catalogue::t;
use crate::platform::address;
use crate::prelude::*;
use crate::table::{GameTitle, PauseButton, PausePanel, RestartButton, Table, local_table};
use crate::ui::{DockLink, MuteButton, Page, announcer};

#[component]
pub fn PlayPage() -> impl IntoView {
    let (table, dialogs) = local_table::<MatchMeState>();
    let effects = Effects::default();
    events::connect(table, effects);
    table.screen(move |&Flip(card)| !refuse_if_late(table, effects, card));
    view! {
        <Page title=t!(match_me::play_title) description=t!(match_me::play_description) class="match play">
            <GameTitle table settings=table.select(|view| words::category(view.settings.category())) />
            <Hud table />
            <Bonus table />
            <div class="table">
                <Board table effects on_finale=|| address::redirect(&LISTING.path("/over")) />
                <PausePanel table resume_at=TAB_STOP />
            </div>
            <div class="dock">
                <DockLink label=t!(common::menu) icon=BsHouseFill href=LISTING.path("") />
                <RestartButton table />
                <PauseButton table />
                <MuteButton />
            </div>
            {dialogs}
        </Page>
    }
}

/// A tap on a missed pair that still shows is the last player's, and mustn't spend the next one's first flip.
fn refuse_if_late(table: Table<MatchMeState>, effects: Effects, card: usize) -> bool {
    let is_open = |face: &Face| matches!(face, Face::Open(_));
    let next_player = table.peek(|view| {
        let is_missed = view.cards.get(card).is_some_and(is_open)
            && view.cards.iter().filter(|face| is_open(face)).count() == 2;
        (is_missed && matches!(view.settings.mode(), Mode::Party(_))).then_some(view.turn)
    });
    if let Some(seat) = next_player {
        effects.refused.set(Some(card));
        announcer::say(&t!(match_me::turn_passed, player = table.person(seat)));
    }
    next_player.is_some()
}
