//! The game page.

use games::match_me::MatchMeState;
use icondata_bs::BsHouseFill;

use super::board::{Board, TAB_STOP};
use super::effects::Effects;
use super::events;
use super::hud::{Bonus, Hud};
use super::{LISTING, late_taps, words};
use crate::catalogue::t;
use crate::platform::address;
use crate::prelude::*;
use crate::table::{GameTitle, PauseButton, PausePanel, RestartButton, local_table};
use crate::ui::{DockLink, MuteButton, Page};

#[component]
pub fn PlayPage() -> impl IntoView {
    let (table, dialogs) = local_table::<MatchMeState>();
    let effects = Effects::default();
    events::connect(table, effects);
    late_taps::refuse(table, effects);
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
