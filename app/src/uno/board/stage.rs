//! The parts of the table, put together.

use games::model::Control;
use games::uno::UnoState;
use leptos::ev;

use super::bar::Bar;
use super::caption::Narration;
use super::dialogs::Revealed;
use super::felt::Felt;
use super::finale::{Finale, is_cheered};
use super::picker::{Picker, put_back};
use super::result::ResultDialog;
use super::shelf::{self, Shelf};
use super::{keys, responses};
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{PreferenceStore, after_render, effect, markup};
use crate::uno::art;
use crate::uno::board_state::BoardState;
use crate::uno::hand::{self, Hand};

/// The parts of the table that differ between one device and a room.
#[derive(Clone)]
pub struct Surroundings {
    /// On either side of the caption.
    pub buttons: [ViewFn; 2],
    /// Has the place of the latest move, while there is any.
    pub aside: Signal<Option<String>>,
    /// In the hand's place, for a viewer who has none.
    pub without_hand: ViewFn,
    /// Under the last round's standings.
    pub after_match: ViewFn,
    /// Under any other round's.
    pub after_round: ViewFn,
    pub open_menu: Callback<()>,
    pub dialogs: ViewFn,
}

#[component]
pub fn Stage(
    table: Table<UnoState>,
    state: BoardState,
    surroundings: Surroundings,
    /// Whatever the preferences say.
    #[prop(optional)]
    is_wide: bool,
) -> impl IntoView {
    responses::connect(table, state);
    keys::connect(table, state);
    let turn = table.select(move |view| match view.result {
        Some(_) => "over",
        None if table.deal_number() > 0 && view.is_turn() && !view.is_viewer_exposed() => "you",
        None if state.curtain().is_some() => "other",
        None if !view.is_turn() && view.seats[view.table.turn].control == Control::Person => "other",
        None => "bot",
    });
    let (window, hand_size) = (
        table.select(|view| view.settings.window() as usize),
        table.select(|view| hand::size(view).max(shelf::is_needed(view).into())),
    );
    let is_cheered = table.select(is_cheered);
    let preferences = PreferenceStore::get();
    // The picker is put away before the page takes the key for a pause.
    let cancel_on_escape = move |key: ev::KeyboardEvent| {
        let has_taken_up = state.several.is_on() || table.peek(|view| view.choosing.is_some());
        if key.key() == "Escape" && !state.is_paused() && has_taken_up {
            key.stop_propagation();
            put_back(table, state);
        }
    };
    view! {
        <h1 class="visually-hidden">{t!(common::uno_name)}</h1>
        <div class="setting" aria-hidden="true" {..markup(include_str!("setting.svg"))}></div>
        <div
            class="stage"
            translate="no"
            data-testid="table"
            data-turn=move || turn.get()
            data-window=move || window.get().to_string()
            data-cheered=move || is_cheered.get()
            data-wide=move || is_wide || preferences.current().wide_table
            data-curtain=move || state.curtain().is_some()
            data-hand=move || hand_size.get().to_string()
            data-paused=move || state.is_paused()
            on:keydown=cancel_on_escape
        >
            <Show when={move || table.deal_number() > 0} fallback=waiting_table>{dealt_table(table, state, surroundings.clone())}</Show>
        </div>
    }
}

/// Until the browser deals, every card is face down.
fn waiting_table() -> impl IntoView {
    view! {
        <div class="felt"><div class="baize"></div><div class="undealt" {..markup(art::back().repeat(3))}></div></div>
        <p class="shuffling">{t!(uno::shuffling)}</p>
    }
}

fn dealt_table(table: Table<UnoState>, state: BoardState, surroundings: Surroundings) -> impl IntoView {
    let Surroundings { buttons, aside, without_hand, after_match, after_round, open_menu, dialogs } =
        surroundings;
    keep_focus(table, state);
    let has_hand = table.select(|view| view.viewer.is_some());
    // 0 unless the viewer has gone out, and the rest play on.
    let place = table.select(|view| {
        view.viewer.filter(|_| view.result.is_none()).map_or(0, |seat| view.table.places[seat])
    });
    view! {
        <Felt table state />
        <Narration table state buttons aside />
        <Show when=has_hand fallback=without_hand>
            <Show when=move || place.get() == 0 fallback=move || view! { <p class="curtain">{t!(uno::you_are_out, place = place.get())}</p> }>
                <Hand table state />
                <Show when={table.select(shelf::is_needed)}><Shelf table state /></Show>
            </Show>
        </Show>
        <Picker table state />
        <Bar table state open_menu />
        <Revealed table state />
        <Finale table state />
        <ResultDialog table state after_match after_round />
        {dialogs.run()}
    }
}

/// Cards and buttons leave while they have the focus. The hand then takes it, or the button that leads on.
fn keep_focus(table: Table<UnoState>, state: BoardState) {
    let changes =
        table.select(move |view| (view.sight(), view.exposed, view.choosing, view.reveal, state.is_paused()));
    effect(move || {
        changes.with(|_| ());
        state.curtain();
        state.several.plays.track();
        state.several.count();
        state.is_result_away.track();
        // Twice, to come after a dialog has closed.
        after_render(move || {
            state.when_focus_is_due(|| {
                if device::has_been_used() && device::find("dialog:modal, :not(dialog) > :focus").is_none() {
                    device::focus(&format!(".go-on, {}, .curtain ~ * .draw", hand::TAB_STOP));
                    device::focus(".picker .button, .curtain ~ * .next-move");
                }
            });
        });
    });
}
