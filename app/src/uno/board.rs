//! The table, whatever backs it.

use games::model::Control;
use games::uno::{SeatAction, UnoState};
use leptos::ev;

use super::bar::Bar;
use super::dialogs::Revealed;
use super::effects::Effects;
use super::hand::{self, Hand};
use super::moments::Stamps;
use super::narration::Narration;
use super::picker::Picker;
use super::piles::Piles;
use super::result::ResultDialog;
use super::ring::Ring;
use super::seats::Seats;
use super::{art, events, keys, ring};
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{PreferenceStore, after_render, effect, markup};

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
    /// Under any other round's, where the usual buttons won't do.
    pub after_round: Option<ViewFn>,
    pub dialogs: ViewFn,
}

#[component]
pub fn Stage(table: Table<UnoState>, effects: Effects, surroundings: Surroundings) -> impl IntoView {
    events::connect(table, effects);
    keys::connect(table);
    let turn = table.select(move |view| match view.result {
        Some(_) => "over",
        None if table.deal_number() > 0 && view.is_turn() && !view.is_viewer_exposed() => "you",
        None if table.curtain().is_some() => "other",
        None if !view.is_turn() && view.seats[view.table.turn].control == Control::Person => "other",
        None => "bot",
    });
    let (window, hand_size) =
        (table.select(|view| view.settings.window() as usize), table.select(hand::size));
    let crowding = table.select(|view| ring::crowding(&view.settings));
    let is_match = table.select(|view| view.settings.rules.to_500);
    let preferences = PreferenceStore::get();
    // The picker is put away before the page takes the key for a pause.
    let cancel_on_escape = move |key: ev::KeyboardEvent| {
        if key.key() == "Escape" && !table.is_paused() && table.peek(|view| view.choosing.is_some()) {
            key.stop_propagation();
            table.send(SeatAction::Cancel);
        }
    };
    view! {
        <h1 class="visually-hidden">{t!(common::uno_name)}</h1>
        <div
            class="stage"
            translate="no"
            data-testid="table"
            data-turn=move || turn.get()
            data-window=move || window.get().to_string()
            data-crowding=move || crowding.get().to_string()
            data-match=move || is_match.get()
            data-wide=move || preferences.current().wide_table
            data-curtain=move || table.curtain().is_some()
            data-hand=move || hand_size.get().to_string()
            data-paused=move || table.is_paused()
            on:keydown=cancel_on_escape
        >
            <Show when={move || table.deal_number() > 0} fallback=waiting_table>{dealt_table(table, effects, surroundings.clone())}</Show>
        </div>
    }
}

/// Until the browser deals, every card is face down.
fn waiting_table() -> impl IntoView {
    view! { <div class="undealt"><div {..markup(art::back().repeat(3))}></div><p>{t!(uno::shuffling)}</p></div> }
}

fn dealt_table(table: Table<UnoState>, effects: Effects, surroundings: Surroundings) -> impl IntoView {
    let Surroundings { buttons, aside, without_hand, after_match, after_round, dialogs } = surroundings;
    keep_focus(table, effects);
    let has_hand = table.select(|view| view.viewer.is_some());
    view! {
        <div class="felt">
            <Piles table effects />
            <Seats table />
            {table.for_each_deal(move || view! { <Stamps moments=effects.moments ring=table.peek(Ring::of) /> })}
        </div>
        <Narration table effects buttons aside />
        <Show when=has_hand fallback=without_hand><Hand table effects /></Show>
        <Picker table effects />
        <Bar table effects />
        <Revealed table />
        <ResultDialog table is_away=effects.is_result_away after_match after_round />
        {dialogs.run()}
    }
}

/// Cards and buttons leave while they have the focus. The hand then takes it, or the button that leads on.
fn keep_focus(table: Table<UnoState>, effects: Effects) {
    let changes =
        table.select(move |view| (view.sight(), view.exposed, view.choosing, view.reveal, table.is_paused()));
    effect(move || {
        changes.with(|_| ());
        table.curtain();
        effects.is_result_away.track();
        // Twice, to come after a dialog has closed.
        after_render(move || {
            effects.when_focus_is_due(|| {
                if device::has_been_used() && device::find("dialog:modal, :not(dialog) > :focus").is_none() {
                    device::focus(&format!(".go-on, {}, .curtain ~ * .draw", hand::TAB_STOP));
                    device::focus(".picker .button, .curtain ~ * .next-move");
                }
            });
        });
    });
}
