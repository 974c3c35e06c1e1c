//! Choosing Match Me's cards: a built-in set, or one of the host's decks.

use games::deck::Deck;
use games::match_me::Pictures;
use games::save;
use leptos::task::spawn_local;
use rooms::{Command, DeckView, LARGEST_DECK, commands_to_bring};

use crate::catalogue::t;
use crate::match_me::words;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::stored::decks::FOR_A_ROOM;
use crate::stored::decks::shelf::Shelf;
use crate::ui::{Chip, Chips, effect, memo, on_mount};

#[derive(Clone, Copy, PartialEq)]
enum Cards {
    BuiltIn(Pictures),
    /// By its place among the host's. The place after those is for one that came from elsewhere.
    Deck(usize),
}

fn bring(session: Session, text: &str) {
    if session.check_line() {
        commands_to_bring(text).into_iter().for_each(|command| session.ask(command));
    }
}

/// The deck that this room was made for. It waits on the device until the room has it, so a reload loses nothing.
pub fn bring_waiting(session: Session) {
    // The room may have had another.
    let has_deck = session
        .select(move |view| view.deck.is_some() && session.unanswered.read().commands().next().is_none());
    let mut is_sent = false;
    effect(move || {
        let Some(waiting) = FOR_A_ROOM.read().filter(|waiting| waiting.code == Some(session.code)) else {
            return;
        };
        if has_deck.get() && is_sent {
            FOR_A_ROOM.replace(None);
        } else if session.is_live.get() && !std::mem::replace(&mut is_sent, true) {
            untrack(|| bring(session, &waiting.text));
        }
    });
}

pub fn card_chips(session: Session) -> AnyView {
    let (own, is_any_left_out, picked) =
        (RwSignal::new(Vec::<Deck>::new()), RwSignal::new(false), StoredValue::new(0));
    on_mount(move || {
        spawn_local(async move {
            let playable = Shelf::read().await.decks.into_iter().filter_map(|(_, deck)| deck.playable());
            let (fit, unfit): (_, Vec<_>) =
                playable.partition(|deck| !deck.has_photos() && save::encode(deck).len() <= LARGEST_DECK);
            own.try_set(fit);
            is_any_left_out.try_set(!unfit.is_empty());
        })
    });
    // The room tells only a deck's title and size, which two may share.
    let place_of = move |brought: &DeckView| {
        let own = own.read();
        let is_it = |&place: &usize| {
            own.get(place)
                .is_some_and(|deck| deck.title == brought.title && deck.pairs.len() == brought.pairs)
        };
        [picked.get_value()].into_iter().chain(0..own.len()).find(is_it).unwrap_or(own.len())
    };
    let foreign =
        session.select(move |view| view.deck.clone().filter(|deck| place_of(deck) == own.read().len()));
    let chosen = move || {
        session
            .read(|view| view.deck.as_ref().map(place_of))
            .map_or_else(|| Cards::BuiltIn(session.choice().match_me.card_set), Cards::Deck)
    };
    let choose = move |cards| match cards {
        Cards::BuiltIn(set) => {
            session.choose(|choice| choice.match_me.card_set = set);
            session.ask(Command::DropDeck);
        }
        Cards::Deck(place) => {
            picked.set_value(place);
            own.read().get(place).into_iter().for_each(|deck| bring(session, &save::encode(deck)));
        }
    };
    let decks = memo(move || {
        own.read()
            .iter()
            .map(|deck| DeckView { title: deck.title.clone(), pairs: deck.pairs.len() })
            .chain(foreign.get())
            .collect::<Vec<_>>()
    });
    let chips = move || {
        let deck = |(place, DeckView { title, pairs }): (usize, DeckView)| {
            let title = if title.is_empty() { t!(hosting::untitled).into() } else { title };
            Chip::new(Cards::Deck(place), title).with_detail(t!(common::mark, unit = "pairs", count = pairs))
        };
        let sets = Pictures::ALL.iter().map(|&set| Chip::new(Cards::BuiltIn(set), words::card_set(set)));
        let choices: Vec<_> = sets.chain(decks.get().into_iter().enumerate().map(deck)).collect();
        view! { <Chips name="cards" legend=t!(match_me::card_set) choices chosen on_choose=choose /> }
    };
    view! {
        <div class="whole-row card-choice">
            {changing(chips)}
            <Show when=is_any_left_out><p class="hint">{t!(hosting::decks_left_out)}</p></Show>
        </div>
    }
}
