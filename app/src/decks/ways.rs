//! What can be done with a deck, besides playing it here.

use games::deck::{Deck, DeckId};
use games::save;
use icondata_bs::{BsBookmarkCheckFill, BsBookmarkPlus};
use leptos::task::spawn_local;
use rooms::LARGEST_DECK;

use super::opening::{Opened, Origin};
use crate::catalogue::t;
use crate::links::share_button;
use crate::platform::{device, notice, storage};
use crate::prelude::*;
use crate::site::{self, has_rooms};
use crate::stored::decks::shelf::{self, MOST_DECKS, Shelf};
use crate::stored::decks::{FOR_A_ROOM, ForARoom};
use crate::ui::{Icon, on_mount};

/// From a frame it opens a new tab, since no other page may be shown in one.
pub fn way(label: &'static str, address: &str) -> AnyView {
    view! { <a class="button" href=local(address) target=device::is_framed().then_some("_blank")>{label}</a> }
}

/// To the other decks, or from a frame to this one on its own site.
pub fn out(opened: &Opened) -> AnyView {
    match device::is_framed() {
        true => way(t!(decks::open_in_parlour), &format!("/decks/play{}", opened.ending)),
        false => way(t!(common::decks), "/decks"),
    }
}

pub fn all(opened: &Opened) -> AnyView {
    if device::is_framed() {
        return out(opened);
    }
    let (to, deck) = (|path: &str| [path, &opened.ending].concat(), opened.deck.clone());
    let (edit, share) = match opened.origin {
        Origin::Own => (
            Some(way(t!(deck_cards::edit), &to("/decks/edit"))),
            way(t!(common::share), &(to("/decks/edit") + "#share")),
        ),
        _ => (
            None,
            share_button(deck.title.clone(), site::origin() + &to("/decks/play"), None, "button").into_any(),
        ),
    };
    view! {
        <div class="ways">
            {to_a_room(Callback::new(move |()| Some(deck.clone())))}
            {way(t!(common::little_ones), &to("/little/deck"))}
            {way(t!(decks::print), &to("/decks/print"))}
            {share}
            {edit}
            {out(opened)}
        </div>
    }
}

/// `deck` gives a playable one, or has said why not.
pub fn to_a_room(deck: Callback<(), Option<Deck>>) -> AnyView {
    let send_ahead = move |click: leptos::ev::MouseEvent| {
        let Some(deck) = deck.run(()) else { return click.prevent_default() };
        let text = save::encode(&deck);
        if deck.has_photos() || text.len() > LARGEST_DECK {
            click.prevent_default();
            return notice::say(
                if deck.has_photos() {
                    t!(decks::no_photos_in_rooms)
                } else {
                    t!(decks::too_large_for_a_room)
                }
                .into(),
            );
        }
        FOR_A_ROOM.replace(Some(&ForARoom { code: None, text }));
    };
    let link = |label, place| view! { <a class="button" href=local(&format!("/room?new=match&deck={place}")) on:click=send_ahead>{label}</a> };
    has_rooms()
        .then(|| [link(t!(decks::start_a_room), "here"), link(t!(decks::race_on_a_screen), "screen")])
        .into_any()
}

/// Under `wanted`, or the next id that is free. Its photos must have been loaded. It tells the player if it can't.
pub async fn add_to_shelf(wanted: DeckId, deck: &Deck) -> Option<DeckId> {
    let shelf = Shelf::read().await;
    if shelf.is_full() {
        notice::say(t!(decks::shelf_full, most = MOST_DECKS));
        return None;
    }
    let id = shelf.free_id(wanted);
    match shelf::put(id, deck, deck.photos()).await {
        true => storage::ask_to_persist(),
        false => notice::say(t!(decks::not_stored).into()),
    }
    Some(id)
}

/// The offer to keep a deck that came in a link. What a frame stores, the site itself would never see.
pub fn keep(opened: &Opened, class: &'static str) -> AnyView {
    if opened.origin != Origin::Link || device::is_framed() {
        return ().into_any();
    }
    let (id, deck, is_kept) = (opened.id, StoredValue::new(opened.deck.clone()), RwSignal::new(false));
    let is_there = async |deck: &Deck| {
        Shelf::read().await.decks.iter().any(|kept| kept.1.playable().as_ref() == Some(deck))
    };
    on_mount(move || {
        let deck = deck.get_value();
        spawn_local(async move {
            if is_there(&deck).await {
                is_kept.try_set(true);
            }
        })
    });
    let keep = move |_| {
        if !std::mem::replace(&mut *is_kept.write(), true) {
            let deck = deck.get_value();
            spawn_local(async move {
                _ = is_kept.try_set(is_there(&deck).await || add_to_shelf(id, &deck).await.is_some())
            });
        }
    };
    view! {
        <button type="button" class=format!("{class} keep") aria-disabled=move || is_kept.get().then_some("true") on:click=keep>
            {move || view! { <Icon icon=if is_kept.get() { BsBookmarkCheckFill } else { BsBookmarkPlus } /> }}
            <span aria-live="polite">{move || if is_kept.get() { t!(decks::kept) } else { t!(decks::keep) }}</span>
        </button>
    }
}
