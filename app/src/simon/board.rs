//! The toy: its pads, and the level between them.

use games::simon::{Action, Pad, SimonState, Stage};
use leptos::ev;

use super::board_state::BoardState;
use super::flash::flash;
use super::keys::{self, Keyboard};
use super::palette::use_palette;
use super::{art, slugs, words};
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::PreferenceStore;

#[component]
pub fn Board(table: Table<SimonState>, state: BoardState, keyboard: Keyboard) -> impl IntoView {
    let count = table.select(|view| view.settings.pads);
    let level = table.select(|view| view.level);
    let phase = table.select(|view| match view.stage {
        Stage::Idle => "idle",
        Stage::Showing => "showing",
        Stage::Input { .. } | Stage::Adding => "input",
        Stage::Over { .. } => "over",
    });
    let is_adding = table.select(|view| view.stage == Stage::Adding);
    let (palette, preferences) = (use_palette(), PreferenceStore::get());
    let pads = move || {
        let pad = |(&pad, &place)| view! { <PadButton table state pad keyboard place /> };
        count.get().pads().iter().zip(keys::places(count.get())).map(pad).collect_view()
    };
    view! {
        <div
            class="toy"
            class:with-keys=move || keyboard.in_use.get() && preferences.current().shortcuts
            role="group"
            aria-label=t!(simon::pads)
            translate="no"
            data-testid="board"
            data-phase=move || phase.get()
            // So that a double tap on the sequence's last pad doesn't add it too.
            data-meaning=move || is_adding.get().then_some("new-pad")
            data-pads=move || slugs::pad_count(count.get())
            data-palette=move || palette.get().slug()
            inert=move || state.is_paused()
        >
            {pads}
            <div class="toy-hub">
                <span>{t!(simon::level)}</span>
                " "
                <b data-testid="level">{move || level.get().to_string()}</b>
            </div>
        </div>
    }
}

#[component]
fn PadButton(
    table: Table<SimonState>,
    state: BoardState,
    pad: Pad,
    keyboard: Keyboard,
    place: char,
) -> impl IntoView {
    let is_lit = table.select(move |view| view.lit == Some(pad));
    let was_right = table.select(move |view| view.missed == Some(pad));
    let preferences = PreferenceStore::get();
    let press = move || table.send(Action::Press(pad));
    let release = move || table.send(Action::Release(pad));

    // A screen reader may send only a click. After a pointer's press, the click is the same press.
    let pointer_pressed = StoredValue::new(false);
    let on_pointer_down = move |event: ev::PointerEvent| {
        pointer_pressed.set_value(event.button() == 0 && !device::is_screen_readers(&event));
        if pointer_pressed.get_value() {
            press();
        }
    };
    let on_click = move |_| {
        if !pointer_pressed.get_value() {
            press();
            release();
        }
        pointer_pressed.set_value(false);
    };
    let on_touch_end = move |event: ev::TouchEvent| {
        if pointer_pressed.try_get_value() == Some(true) && device::skip_click(&event) {
            pointer_pressed.set_value(false);
        }
    };

    view! {
        <button
            type="button"
            class="pad"
            id=slugs::pad(pad)
            aria-label=words::pad(pad)
            aria-keyshortcuts=move || preferences.current().shortcuts.then(|| keyboard.mark(place))
            data-key=move || keyboard.mark(place)
            data-lit=move || is_lit.get() && !state.is_paused()
            data-right=move || was_right.get()
            on:pointerdown=on_pointer_down
            on:pointerup=move |_| release()
            on:pointerleave=move |_| if is_lit.get_untracked() { release() }
            on:pointercancel=move |_| pointer_pressed.set_value(false)
            on:touchend=on_touch_end
            on:click=on_click
            on:contextmenu=|event| event.prevent_default()
        >
            // A tap too quick for a single frame still leaves a flash.
            {flash("afterglow", Signal::derive(move || Some(state.last_press.get().filter(|press| press.0 == pad)?.1)))}
            <svg viewBox="0 0 40 40" aria-hidden="true"><path d=art::shape(pad) /></svg>
        </button>
    }
}
