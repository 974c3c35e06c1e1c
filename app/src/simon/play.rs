//! The game page.

use games::simon::{Action, Replays, SimonState, Stage};
use icondata_bs::{BsHouseFill, BsTrophyFill};

use super::board::Board;
use super::board_state::BoardState;
use super::flash::flash;
use super::hud::{Prompt, Scores, Status, earned};
use super::{LISTING, SEQUENCES, keys, responses, words};
use crate::catalogue::t;
use crate::links::ShareButton;
use crate::platform::device;
use crate::prelude::*;
use crate::stored::Storable;
use crate::table::Controls;
use crate::table::LocalTable;
use crate::table::{GameTitle, PauseButton, PausePanel, Table, local_table};
use crate::ui::{Confetti, DockLink, MuteButton, Page, after_render, effect};

#[component]
pub fn PlayPage() -> impl IntoView {
    let LocalTable { table, controls, stakes, dialogs } = local_table::<SimonState>();
    let settings = table.select(|view| view.settings);
    let is_over = table.select(|view| matches!(view.stage, Stage::Over { .. }));
    let is_between_games = table.select(|view| view.stage.is_between_games());

    let replays = RwSignal::new(Replays::default());
    // The high score as it stood before this game.
    let to_beat = RwSignal::new(0);
    effect(move || {
        table.deal_number();
        let settings = settings.get();
        if !is_over.get() {
            let total = SimonState::RECORDS.read().and_then(|records| records.total(settings.category()));
            to_beat.set(total.map_or(0, |total| total.best.mark));
        }
        replays.set(SEQUENCES.read().unwrap_or_default().get(&settings));
    });

    let mut was_between_games = true;
    effect(move || {
        let has_begun =
            std::mem::replace(&mut was_between_games, is_between_games.get()) && !was_between_games;
        if has_begun && !untrack(|| controls.is_paused()) {
            // The Start button is about to go.
            after_render(|| device::focus(".pad"));
        }
    });

    let state = BoardState::with(controls);
    responses::connect(table, state, to_beat.into(), Some(stakes));
    let start = Callback::new(move |()| start(table, controls));
    let keyboard = keys::connect(table, start);

    view! {
        <Page title=t!(simon::play_title) description=t!(simon::play_description) class="simon play">
            <GameTitle stakes settings=table.select(|view| words::settings(&view.settings)) />
            <div class="standing">
                <Scores table stakes to_beat=to_beat.into() />
                {move || is_over.get().then(|| table.peek(earned)).flatten()}
            </div>
            <Status table />
            <div class="table">
                <Board table state keyboard />
                <PausePanel controls resume_at=".pad" />
            </div>
            <Prompt table stakes replays=replays.into() start />
            <div class="dock">
                <DockLink label=t!(common::menu) icon=BsHouseFill href=LISTING.path("") />
                {move || match stakes.ended() {
                    Some((link, report)) => {
                        let deal = crate::stored::words::deal(&LISTING, link.seed.as_ref(), report.daily);
                        let together = table.peek(|view| words::party_share_line(view, deal, &table.names()));
                        view! {
                            <DockLink label=t!(simon::result) icon=BsTrophyFill href=LISTING.path("/over") />
                            <ShareButton link report class="dock-button" together />
                        }
                    }
                    None => view! { <PauseButton controls unavailable=is_between_games /> },
                }}
                <MuteButton />
            </div>
            {flash("red-flash", state.mistakes.into())}
            {move || state.celebrating.get().then(Confetti)}
            {dialogs}
        </Page>
    }
}

/// Starts a game, unless one is under way or has only just ended.
fn start(table: Table<SimonState>, controls: Controls) {
    if matches!(table.peek(|view| view.stage), Stage::Over { guarded: false, .. }) {
        controls.restart();
    }
    table.send(Action::Start);
}
