//! The page on which a deck is made. Everything on it is stored as it is typed.

mod draft;
mod languages;
mod list_files;
mod pairs;
mod pasting;
mod photos;
mod picker;
mod reading;
mod share;

use games::deck::{Deck, DeckId, FEWEST_PAIRS, LONGEST_TEXT};
use icondata_bs::{BsArrowCounterclockwise, BsPlayFill};
use leptos::ev;
use leptos::task::spawn_local;

use self::draft::Draft;
use self::pasting::Pasting;
use self::photos::Photos;
use super::opening::{ending_of, stand_in};
use super::ways::{self, to_a_room};
use crate::catalogue::t;
use crate::loading;
use crate::platform::{address, device, files, notice};
use crate::prelude::*;
use crate::stored::decks::shelf::{MOST_DECKS, Shelf};
use crate::ui::{BackLink, DockButton, Icon, Page, on_mount, use_listener};

pub fn page(path: &str) -> Option<AnyView> {
    loading::builds_on(super::page);
    (path == "/decks/edit").then(|| {
        let found = RwSignal::new(None);
        on_mount(move || spawn_local(async move { _ = found.try_set(Some(open().await)) }));
        changing(move || {
            let found = found.get();
            changing(move || {
                untrack(|| match found.clone() {
                    None => stand_in(t!(editor::title), t!(editor::description)),
                    Some(Ok((id, deck))) => editor(id, deck),
                    Some(Err(reason)) => refusal(reason),
                })
            })
        })
    })
}

/// An id that no deck has is that of a new one, which is stored once it has anything in it.
async fn open() -> Result<(DeckId, Deck), String> {
    let shelf = Shelf::read().await;
    let id = address::parameter("deck")
        .and_then(|id| id.parse().ok())
        .unwrap_or_else(|| shelf.free_id(device::random_number()));
    match shelf.get(id) {
        Some(deck) => {
            crate::stored::decks::photos::load(deck.photos()).await;
            Ok((id, deck.clone()))
        }
        None if shelf.unreadable.contains(&id) => Err(t!(deck_cards::unreadable).into()),
        None if shelf.is_full() => Err(t!(decks::shelf_full, most = MOST_DECKS)),
        None => Ok((id, Deck::default())),
    }
}

fn refusal(reason: String) -> AnyView {
    view! {
        <Page title=t!(editor::title) description=t!(editor::description) class="match over">
            <div class="verdict"><h1>{t!(deck_cards::not_opened)}</h1><p>{reason}</p></div>
            {ways::way(t!(common::decks), "/decks")}
        </Page>
    }
}

fn editor(id: DeckId, deck: Deck) -> AnyView {
    let draft = Draft::new(id, deck);
    let (pasting, photos) = (Pasting::new(draft), Photos::new(draft));
    let to = move |path: &str| [path, &ending_of(id)].concat();
    let sharing =
        RwSignal::new(address::fragment() == "share" && draft.deck.read_untracked().playable().is_some());
    on_mount(move || address::show(&to("/decks/edit")));
    take_dropped_files(pasting, photos);

    // Whoever has pasted a list and goes straight on means it to be in the deck.
    let ready = Callback::new(move |()| {
        pasting.add();
        let deck = draft.deck.read().playable();
        if deck.is_none() {
            notice::say(t!(editor::add_pairs_first, fewest = FEWEST_PAIRS));
        }
        deck
    });
    let hold_back = move |click: ev::MouseEvent| {
        if ready.run(()).is_none() {
            click.prevent_default();
        }
    };
    let retitle = move |event: ev::Event| draft.type_in(None, |deck| deck.title = event_target_value(&event));
    view! {
        <Page title=t!(editor::title) description=t!(editor::description) class="match decks editor">
            <h1 class="visually-hidden">{t!(editor::title)}</h1>
            <BackLink label=t!(common::decks) href="/decks" />
            <div class="adding">
                <div class="field">
                    <label for="title">{t!(editor::deck_title)}</label>
                    <input id="title" dir="auto" autocomplete="off" maxlength=LONGEST_TEXT.to_string() prop:value=move || draft.deck.read().title.clone() on:input=retitle />
                </div>
                {pasting.view()}
                {photos.view()}
            </div>
            <div class="made">
                {pairs::list(draft, photos)}
                {languages::options(draft)}
            </div>
            <div class="ways">{to_a_room(ready)} <a class="button" href=local(&to("/little/deck")) on:click=hold_back>{t!(common::little_ones)}</a></div>
            <div class="finish">
                <p class="field-error" role="alert">{move || (!draft.is_stored.get()).then(|| t!(editor::not_stored).to_owned())}</p>
                <DockButton label=t!(decks::undo) icon=BsArrowCounterclockwise disabled=Signal::derive(move || !draft.can_undo()) on_press=move || pasting.undo() />
                <a class="button primary" href=local(&to("/decks/play")) on:click=hold_back><Icon icon=BsPlayFill />{t!(common::play)}</a>
                <button type="button" class="button" on:click=move |_| sharing.set(ready.run(()).is_some())>{t!(common::share)}</button>
                <a class="button" href=local(&to("/decks/print")) on:click=hold_back>{t!(decks::print)}</a>
            </div>
            {share::dialog(draft, sharing)}
        </Page>
    }
}

/// Anywhere on the page, dropped or pasted.
fn take_dropped_files(pasting: Pasting, photos: Photos) {
    let take = move |event: &ev::Event| {
        let (pictures, lists): (Vec<_>, Vec<_>) =
            files::carried(event).into_iter().partition(files::is_picture);
        if !pictures.is_empty() || !lists.is_empty() {
            event.prevent_default();
            photos.add(pictures, None);
            pasting.open(lists);
        }
    };
    use_listener(ev::Custom::<ev::Event>::new("dragover"), |event| {
        if files::carries(&event, "Files") {
            event.prevent_default();
        }
    });
    use_listener(ev::Custom::<ev::Event>::new("drop"), move |event| take(&event));
    use_listener(ev::Custom::<ev::Event>::new("paste"), move |event| {
        // A spreadsheet puts a picture of its cells beside their text.
        if !files::carries(&event, "text/plain") {
            take(&event);
        } else if device::find(":is(input, textarea):focus, dialog:modal").is_none() {
            // The browser then pastes it there.
            device::focus("#paste");
        }
    });
}
