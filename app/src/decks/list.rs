//! This device's decks, and the samples.

use games::deck::{Deck, DeckId};
use icondata_bs::{BsCopy, BsPencilFill, BsPlayFill, BsPlusLg, BsTrash3Fill};
use leptos::ev;
use leptos::task::spawn_local;
use web_sys::File;

use super::face::small_card;
use super::opening::{ending_of, title_of};
use super::samples::{Sample, TABLES};
use super::ways::add_to_shelf;
use crate::backup::reading;
use crate::catalogue::{side_by_side, t};
use crate::platform::language::Language;
use crate::platform::{address, device, intl, storage};
use crate::prelude::*;
use crate::stored::decks::shelf::{self, Shelf};
use crate::stored::decks::{RECORDS, photos};
use crate::ui::{
    BackLink, DockLink, FileButton, Icon, Page, Select, after_render, announcer, memo, on_mount,
    set_if_changed, use_listener,
};

#[derive(Clone, Copy, Default)]
struct Decks {
    shelf: RwSignal<Option<Shelf>>,
    /// Until the page is left, each can be put back.
    deleted: RwSignal<Vec<(DeckId, Deck)>>,
}

impl Decks {
    async fn read(self) {
        let mut shelf = Shelf::read().await;
        photos::load(
            shelf
                .decks
                .iter()
                .filter_map(|(_, deck)| deck.pairs.first())
                .flatten()
                .filter_map(|side| side.photo()),
        )
        .await;
        let Some(deleted) = self.deleted.try_get_untracked() else { return };
        // They keep their places, so that nothing moves under a finger.
        for (id, deck) in deleted {
            if shelf.get(id).is_none() {
                shelf.insert(id, deck);
            }
        }
        set_if_changed(self.shelf, Some(shelf));
    }

    fn copy(self, deck: Deck) {
        spawn_local(async move {
            photos::load(deck.photos()).await;
            let title = t!(decks::copy_of, title = title_of(&deck).chars().take(100).collect::<String>());
            if add_to_shelf(device::random_number(), &Deck { title, ..deck }).await.is_some() {
                announcer::say(t!(decks::copied));
            }
            self.read().await;
        });
    }

    fn delete(self, id: DeckId, deck: Deck) {
        self.deleted.write().push((id, deck.clone()));
        after_render(move || device::focus(&format!("#deck-{id} button")));
        spawn_local(async move {
            // For putting it back.
            photos::load(deck.photos()).await;
            if self.deleted.try_with_untracked(|deleted| deleted.iter().any(|gone| gone.0 == id))
                != Some(false)
            {
                shelf::remove(id).await;
            }
        });
    }

    fn put_back(self, id: DeckId, deck: Deck) {
        self.deleted.write().retain(|gone| gone.0 != id);
        after_render(move || device::focus(&format!("#deck-{id} a")));
        spawn_local(async move {
            if Shelf::read().await.get(id).is_none() && add_to_shelf(id, &deck).await.is_none() {
                self.deleted.try_update(|deleted| deleted.push((id, deck)));
            }
        });
    }
}

async fn import(file: File) -> Result<String, String> {
    let name = file.name();
    let (bundle, _) = reading::read(&file).await.map_err(|error| reading::refusal(&name, error))?;
    let additions = bundle.additions().await.map_err(|_| reading::too_many(&name))?;
    if bundle.is_empty() {
        Err(t!(decks::no_deck_in_file, file = name))
    } else if additions.titles.is_empty() {
        Ok(t!(decks::already_here, file = name))
    } else if additions.store().await {
        storage::ask_to_persist();
        Ok(t!(importing::imported, file = name))
    } else {
        Err(t!(importing::no_room, file = name))
    }
}

#[component]
pub fn ListPage() -> impl IntoView {
    let (decks, said) = (Decks::default(), RwSignal::new(Ok(String::new())));
    on_mount(move || {
        spawn_local(async move {
            decks.read().await;
            shelf::remove_unused_photos().await;
        })
    });
    use_listener(ev::focus, move |_| spawn_local(decks.read()));
    let open = move |files: Vec<File>| {
        spawn_local(async move {
            for file in files {
                if said.try_set(import(file).await).is_some() || said.read_untracked().is_err() {
                    break;
                }
            }
            decks.read().await;
        })
    };
    let ids = memo(move || {
        decks.shelf.read().iter().flat_map(|shelf| &shelf.decks).map(|kept| kept.0).collect::<Vec<_>>()
    });
    let trouble = move || match decks.shelf.read().as_ref()? {
        shelf if !shelf.is_whole => Some(t!(decks::not_stored).to_owned()),
        shelf => {
            (!shelf.unreadable.is_empty()).then(|| t!(decks::some_unreadable, count = shelf.unreadable.len()))
        }
    };
    view! {
        <Page title=t!(common::decks) description=t!(decks::description) class="match decks">
            <BackLink label=t!(common::all_games) href="/" />
            <h1>{t!(common::decks)}</h1>
            <p class="hint">{t!(decks::description)}</p>
            <div class="deck-actions">
                <a class="button primary large" href=local("/decks/edit")><Icon icon=BsPlusLg />{t!(decks::new_deck)}</a>
                <FileButton label=t!(decks::open_deck_file) accept=".json,application/json" test_id="deck-file" on_pick=open />
            </div>
            <p class="field-error" role="alert">{move || said.get().err().or_else(trouble)}</p>
            <p class="hint" role="status">{move || said.get().ok()}</p>
            // Only once it is known what stands above the samples, so that they don't jump.
            <Show when=move || decks.shelf.read().is_some()>
                <ul class="shelf"><For keys=ids item=move |id| own(decks, id) /></ul>
                <h2>{t!(decks::samples)}</h2>
                <ul class="shelf">{samples()}</ul>
            </Show>
        </Page>
    }
}

/// Its first pair, its title and its size, as a link.
fn cover(deck: &Deck, address: String, detail: Option<String>) -> AnyView {
    let first = deck
        .pairs
        .first()
        .map(|pair| games::deck::as_dealt(pair).unwrap_or_else(|_| pair.clone()))
        .unwrap_or_default();
    let size = t!(common::mark, unit = "pairs", count = deck.pairs.len());
    view! {
        <a class="cover" href=local(&address)>
            <span class="fan">{small_card(&first[0], &deck.languages[0])} {small_card(&first[1], &deck.languages[1])}</span>
            <b dir="auto" translate="no">{title_of(deck)}</b> " " <small>{side_by_side([size].into_iter().chain(detail))}</small>
        </a>
    }
}

fn tool(label: &'static str, icon: icondata_core::Icon, action: impl Fn() + 'static) -> AnyView {
    view! { <button type="button" class="dock-button" on:click=move |_| action()><Icon icon /><span>{label}</span></button> }
}

fn own(decks: Decks, id: DeckId) -> AnyView {
    let deck = memo(move || {
        decks.shelf.read().as_ref().and_then(|shelf| shelf.get(id).cloned()).unwrap_or_default()
    });
    let is_deleted = memo(move || decks.deleted.read().iter().any(|gone| gone.0 == id));
    let to = move |path: &str| [path, &ending_of(id)].concat();
    let kept = move || {
        let totals = RECORDS.read().unwrap_or_default().totals();
        let count: u32 =
            totals.iter().filter(|total| total.category.deck == id).map(|total| total.played).sum();
        let cover = move || match deck.read().playable() {
            Some(_) => cover(&deck.read(), to("/decks/play"), (count > 0).then(|| t!(decks::played, count))),
            None => cover(&deck.read(), to("/decks/edit"), Some(t!(decks::unfinished).into())),
        };
        view! {
            {changing(cover)}
            <div class="tools" role="group" aria-label=move || title_of(&deck.read())>
                <Show when=move || deck.read().playable().is_some()><DockLink label=t!(common::play) icon=BsPlayFill href=to("/decks/play") /></Show>
                <DockLink label=t!(deck_cards::edit) icon=BsPencilFill href=to("/decks/edit") />
                {tool(t!(decks::copy), BsCopy, move || decks.copy(deck.get()))}
                {tool(t!(decks::delete), BsTrash3Fill, move || decks.delete(id, deck.get()))}
            </div>
        }
    };
    view! {
        <li id=format!("deck-{id}") data-testid="deck" class:deleted=move || is_deleted.get()>
            <Show when=is_deleted fallback=kept>
                <p id=format!("deleted-{id}")>{t!(decks::deleted, title = title_of(&deck.read_untracked()))}</p>
                <button type="button" class="button small" aria-describedby=format!("deleted-{id}") on:click=move |_| decks.put_back(id, deck.get())>{t!(decks::undo)}</button>
            </Show>
        </li>
    }
}

fn samples() -> [AnyView; 3] {
    let own = Language::current();
    let other = Language::from_code(if own == Language::ENGLISH { "es" } else { "en" }).unwrap_or(own);
    let (table, languages) = (
        RwSignal::new(7.to_string()),
        [own, other, own].map(|language| RwSignal::new(language.code().to_owned())),
    );
    let select = |label: &'static str, choices: Vec<(String, String)>, chosen: RwSignal<String>| {
        view! { <Select label choices chosen on_choose=move |one| chosen.set(one) /> }
    };
    let language = |label, place: usize| {
        select(
            label,
            Language::all().map(|one| (one.code().into(), intl::language_name(one.code()))).collect(),
            languages[place],
        )
    };
    let tables = TABLES.map(|table| (table.to_string(), format!("× {table}"))).collect();
    [
        sample(
            Signal::derive(move || format!("times-{}", table.get())),
            vec![select(t!(decks::table), tables, table)],
        ),
        sample(
            Signal::derive(move || format!("animals-{}-{}", languages[0].get(), languages[1].get())),
            vec![language(t!(decks::first_language), 0), language(t!(decks::second_language), 1)],
        ),
        sample(
            Signal::derive(move || format!("words-{}", languages[2].get())),
            vec![language(t!(common::language), 2)],
        ),
    ]
}

fn sample(name: Signal<String>, choices: Vec<AnyView>) -> AnyView {
    let deck = move || Sample::named(&name.get()).map(Sample::deck).unwrap_or_default();
    let copy = move || {
        let deck = deck();
        spawn_local(async move {
            if let Some(id) = add_to_shelf(device::random_number(), &deck).await {
                address::go(&format!("/decks/edit{}", ending_of(id)));
            }
        })
    };
    view! {
        <li data-testid="sample">
            {changing(move || cover(&deck(), format!("/decks/play{}", ending_of(name.get())), None))}
            <div class="tools" role="group" aria-label=move || deck().title>{choices} {tool(t!(decks::copy), BsCopy, copy)}</div>
        </li>
    }
}
