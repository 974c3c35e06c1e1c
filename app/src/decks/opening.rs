//! Finds the deck that an address means: one of this device's, a sample, or the one in its fragment.

use games::deck::{Deck, DeckId, Side};
use games::save::LoadError;
use leptos::task::spawn_local;

use super::link;
use super::samples::Sample;
use super::ways::way;
use crate::catalogue::t;
use crate::platform::address;
use crate::prelude::*;
use crate::stored::decks::photos;
use crate::stored::decks::shelf::Shelf;
use crate::ui::{Page, on_mount};

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Own,
    Sample,
    Link,
}

#[derive(Clone)]
pub struct Opened {
    /// Its records are kept under this.
    pub id: DeckId,
    /// It is playable, and its photos are loaded.
    pub deck: Deck,
    pub origin: Origin,
    /// What follows a path to mean this deck.
    pub ending: String,
}

#[derive(Clone, Copy)]
enum NotOpened {
    Missing,
    Unfinished(DeckId),
    Unreadable,
    Link(LoadError),
}

pub fn ending_of(deck: impl std::fmt::Display) -> String {
    format!("?deck={deck}")
}

pub fn title_of(deck: &Deck) -> String {
    if deck.title.trim().is_empty() { t!(deck_cards::untitled).into() } else { deck.title.clone() }
}

async fn open() -> Result<Opened, NotOpened> {
    let Some(name) = address::parameter("deck") else {
        let fragment = address::fragment();
        let deck = link::read(&fragment).map_err(NotOpened::Link)?;
        return Ok(Opened {
            id: deck.fingerprint(),
            deck,
            origin: Origin::Link,
            ending: format!("#{fragment}"),
        });
    };
    if let Some(sample) = Sample::named(&name) {
        let deck = sample.deck();
        // The same in every language.
        let id = Deck { title: String::new(), ..deck.clone() }.fingerprint();
        return Ok(Opened { id, deck, origin: Origin::Sample, ending: ending_of(sample.name()) });
    }
    let (id, shelf) = (name.parse().map_err(|_| NotOpened::Missing)?, Shelf::read().await);
    let lack = if shelf.unreadable.contains(&id) { NotOpened::Unreadable } else { NotOpened::Missing };
    let mut deck = shelf.get(id).ok_or(lack)?.playable().ok_or(NotOpened::Unfinished(id))?;
    photos::load(deck.photos()).await;
    number_photos(&mut deck);
    Ok(Opened { id, deck, origin: Origin::Own, ending: ending_of(id) })
}

/// So that a screen reader can tell apart those that have no description.
fn number_photos(deck: &mut Deck) {
    let mut known = Vec::new();
    for side in deck.pairs.iter_mut().flatten() {
        if let Side::Photo { id, description } = side
            && description.is_empty()
        {
            if !known.contains(id) {
                known.push(id.clone());
            }
            *description =
                t!(deck_cards::photo, number = known.iter().take_while(|other| *other != id).count() + 1);
        }
    }
}

/// Shows `page` once the deck is open, or else why it isn't.
pub fn with_deck(title: &'static str, description: &'static str, page: fn(Opened) -> AnyView) -> AnyView {
    let found = RwSignal::new(None);
    on_mount(move || spawn_local(async move { _ = found.try_set(Some(open().await)) }));
    changing(move || {
        let found = found.get();
        // Leptos builds a closure's view afresh, where it would patch the last page into a plain one.
        changing(move || {
            untrack(|| match found.clone() {
                None => stand_in(title, description),
                Some(Ok(opened)) => page(opened),
                Some(Err(reason)) => refusal(title, description, reason),
            })
        })
    })
}

pub fn stand_in(title: &'static str, description: &'static str) -> AnyView {
    view! {
        <Page title description class="match over" footer=false is_stand_in=true>
            <div class="awaiting-result awaiting-deck"><h1>{title}</h1><p>{t!(deck_cards::opening)}</p></div>
        </Page>
    }
}

fn refusal(title: &'static str, description: &'static str, reason: NotOpened) -> AnyView {
    let (heading, text) = match reason {
        NotOpened::Link(LoadError::Damaged) => (t!(common::bad_link_title), t!(common::bad_link_check)),
        NotOpened::Link(LoadError::Newer) => (t!(common::bad_link_title), t!(deck_cards::newer_link)),
        NotOpened::Missing => (t!(deck_cards::not_opened), t!(deck_cards::not_here)),
        NotOpened::Unreadable => (t!(deck_cards::not_opened), t!(deck_cards::unreadable)),
        NotOpened::Unfinished(_) => (t!(deck_cards::not_opened), t!(deck_cards::too_few)),
    };
    let edit = if let NotOpened::Unfinished(id) = reason {
        Some(format!("/decks/edit{}", ending_of(id)))
    } else {
        None
    };
    view! {
        <Page title description class="match over" footer=false>
            <div class="verdict"><h1>{heading}</h1><p>{text}</p></div>
            <div class="stack">
                {edit.map(|address| way(t!(deck_cards::edit), &address))}
                {way(t!(common::decks), "/decks")}
            </div>
        </Page>
    }
}
