//! The dialogs that come up during a round.

use games::uno::{Action, Reveal, UnoState};
use icondata_bs::BsClockHistory;

use crate::catalogue::{sentences, side_by_side, t};
use crate::prelude::*;
use crate::table::Controls;
use crate::table::Table;
use crate::ui::{AutoCallToggle, Dialog, DockButton, LanguageLink, PreferenceToggle};
use crate::uno::board_state::BoardState;
use crate::uno::card_list::small_cards;
use crate::uno::narration::{recap, words};
use crate::uno::{LISTING, slugs};

#[component]
pub fn Revealed(table: Table<UnoState>, state: BoardState) -> impl IntoView {
    let reveal = table.select(|view| view.reveal);
    let title = Signal::derive(move || {
        if reveal.get().is_some_and(|reveal| reveal.bluffed) {
            t!(uno::bluff_title)
        } else {
            t!(uno::no_bluff_title)
        }
        .to_owned()
    });
    let go_on = move || table.send(Action::Continue);
    // The hand is shown only once, so one more tap on Challenge, now the backdrop, doesn't put it away.
    view! {
        <Dialog title open=Signal::derive(move || reveal.get().is_some() && !state.is_paused()) on_escape=go_on>
            {move || reveal.get().map(|Reveal { suspect, bluffed, colour, hand }| {
                let (player, colour) = (table.person(suspect), slugs::colour(colour));
                let count = table.peek(|view| recap::latest_draw(&view.history));
                let verdict = if bluffed { t!(uno::bluffed, player, colour, count) } else { t!(uno::did_not_bluff, player, colour, count) };
                view! { <p>{verdict}</p> {small_cards(hand)} }
            })}
            <button type="button" class="button primary costly" on:click=move |_| go_on()>{t!(uno::go_on)}</button>
        </Dialog>
    }
}

#[component]
pub fn HistoryButton(controls: Controls, open: RwSignal<bool>) -> impl IntoView {
    let show = move || {
        controls.pause();
        open.set(true);
    };
    view! { <DockButton label=t!(uno::history) icon=BsClockHistory on_press=show /> }
}

/// It opens from a pause, or from a menu.
#[component]
pub fn History(
    table: Table<UnoState>,
    open: RwSignal<bool>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let recent = table.select(|view| view.recent().to_vec());
    let lines = move || {
        let sentences = words::lines(&recent.read(), &table.names()).into_iter().rev();
        sentences.map(|sentence| view! { <li>{sentence}</li> }).collect_view()
    };
    let close = move || {
        open.set(false);
        on_close.run(());
    };
    view! {
        <Dialog title=t!(uno::latest_plays) open on_dismiss=close>
            <ol class="dialog-scroll history" tabindex="0" aria-label=t!(uno::newest_first)>{lines}</ol>
        </Dialog>
    }
}

#[component]
pub fn PauseMenu(
    table: Table<UnoState>,
    controls: Controls,
    history_open: RwSignal<bool>,
    #[prop(optional, into)] occasion: Signal<Option<String>>,
) -> impl IntoView {
    let summary = table.select(move |view| {
        let game = side_by_side(occasion.get().into_iter().chain([words::settings(view.settings)]));
        sentences(
            [t!(uno::pause_summary, game)]
                .into_iter()
                .chain(words::dropped_rule(view.settings).map(String::from)),
        )
    });
    view! {
        <Dialog title=t!(common::paused) class="menu" on_escape=move || controls.resume() open=Signal::derive(move || controls.is_paused() && !history_open.get())>
            <div class="stack">
                <p class="hint">{move || summary.get()}</p>
                <button type="button" class="button primary large" on:click=move |_| controls.resume()>{t!(uno::pause_resume)}</button>
                <div class="row">
                    <a class="button large" href=local(&LISTING.path("/rules"))>{t!(uno::pause_rules)}</a>
                    <a class="button large" href=local(&LISTING.path(""))>{t!(uno::pause_leave)}</a>
                </div>
                <AutoCallToggle />
                <WaitToggle />
                <LanguageLink />
            </div>
        </Dialog>
    }
}

#[component]
pub fn WaitToggle() -> impl IntoView {
    view! { <PreferenceToggle label=t!(uno::wait_for_me) field=|preferences| &mut preferences.wait_for_me /> }
}
