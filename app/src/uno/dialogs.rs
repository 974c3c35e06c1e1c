//! The dialogs that come up during a round.

use games::uno::{Reveal, SeatAction, UnoState};
use icondata_bs::BsClockHistory;

use super::card_list::row_of_cards;
use super::{LISTING, slugs, words};
use crate::catalogue::{sentences, side_by_side, t};
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{AutoCallToggle, Dialog, DockButton, LanguageLink, PreferenceToggle};

#[component]
pub fn Revealed(table: Table<UnoState>) -> impl IntoView {
    let reveal = table.select(|view| view.reveal);
    let title = Signal::derive(move || {
        if reveal.get().is_some_and(|reveal| reveal.bluffed) {
            t!(uno::bluff_title)
        } else {
            t!(uno::no_bluff_title)
        }
        .to_owned()
    });
    let go_on = move || table.send(SeatAction::Continue);
    // The hand is shown only once, so one more tap on Challenge, now the backdrop, doesn't put it away.
    view! {
        <Dialog title open=Signal::derive(move || reveal.get().is_some() && !table.is_paused()) on_escape=go_on>
            {move || reveal.get().map(|Reveal { suspect, bluffed, colour, hand }| {
                let (player, colour) = (table.person(suspect), slugs::colour(colour));
                let verdict = if bluffed { t!(uno::bluffed, player, colour) } else { t!(uno::did_not_bluff, player, colour) };
                view! { <p>{verdict}</p> {row_of_cards("small-cards", hand, |_| "")} }
            })}
            <button type="button" class="button primary costly" on:click=move |_| go_on()>{t!(uno::go_on)}</button>
        </Dialog>
    }
}

#[component]
pub fn HistoryButton(table: Table<UnoState>, open: RwSignal<bool>) -> impl IntoView {
    let show = move || {
        table.pause();
        open.set(true);
    };
    view! { <DockButton label=t!(uno::history) icon=BsClockHistory on_press=show /> }
}

/// The game is paused behind it.
#[component]
pub fn History(table: Table<UnoState>, open: RwSignal<bool>) -> impl IntoView {
    let recent = table.select(|view| view.recent().to_vec());
    let lines = move || {
        let sentences =
            recent.get().into_iter().rev().filter_map(|event| words::event(event, &table.names()));
        sentences.map(|sentence| view! { <li>{sentence}</li> }).collect_view()
    };
    let close = move || {
        open.set(false);
        table.resume();
    };
    view! {
        <Dialog title=t!(uno::latest_plays) open on_dismiss=close>
            <ol class="dialog-scroll history" tabindex="0" aria-label=t!(uno::newest_first)>{lines}</ol>
        </Dialog>
    }
}

#[component]
pub fn PauseMenu(table: Table<UnoState>, history_open: RwSignal<bool>) -> impl IntoView {
    let summary = table.select(move |view| {
        let game = side_by_side(table.occasion().into_iter().chain([words::settings(view.settings)]));
        sentences(
            [t!(uno::pause_summary, game)]
                .into_iter()
                .chain(words::dropped_rule(view.settings).map(String::from)),
        )
    });
    view! {
        <Dialog title=t!(common::paused) class="menu" on_escape=move || table.resume() open=Signal::derive(move || table.is_paused() && !history_open.get())>
            <div class="stack">
                <p class="hint">{move || summary.get()}</p>
                <button type="button" class="button primary large" on:click=move |_| table.resume()>{t!(uno::pause_resume)}</button>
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
