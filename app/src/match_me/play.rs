//! The game page.

use games::match_me::MatchMeState;
use icondata_bs::BsHouseFill;

use super::board::{Board, TAB_STOP};
use super::board_state::BoardState;
use super::hud::{Bonus, Hud};
use super::{LISTING, late_taps, responses, words};
use crate::catalogue::t;
use crate::platform::address;
use crate::prelude::*;
use crate::table::LocalTable;
use crate::table::{GameTitle, PauseButton, PausePanel, RestartButton, local_table};
use crate::ui::{DockLink, MuteButton, Page};

#[component]
pub fn PlayPage() -> impl IntoView {
    let LocalTable { table, controls, stakes, dialogs } = local_table::<MatchMeState>();
    let state = BoardState::with(controls);
    responses::connect(table, state);
    late_taps::refuse(table, state);
    view! {
        <Page title=t!(match_me::play_title) description=t!(match_me::play_description) class="match play">
            <GameTitle stakes settings=table.select(|view| words::category(view.settings.category())) />
            <Hud table stakes />
            <Bonus table />
            <div class="table">
                <Board table state on_finale=|| address::redirect(&LISTING.path("/over")) />
                <PausePanel controls resume_at=TAB_STOP />
            </div>
            <div class="dock">
                <DockLink label=t!(common::menu) icon=BsHouseFill href=LISTING.path("") />
                <RestartButton controls />
                <PauseButton controls />
                <MuteButton />
            </div>
            {dialogs}
        </Page>
    }
}
