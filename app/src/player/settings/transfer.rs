//! Exporting, importing and erasing everything that is stored.

use games::backup::{BackupError, Values};
use leptos::task::spawn_local;
use leptos::{ev, html};

use super::preview::preview;
use crate::backup::{Destination, Plan, export, reading};
use crate::catalogue::{sentences, t};
use crate::feedback;
use crate::platform::{database, device, files, storage};
use crate::prelude::*;
use crate::stored::decks::bundle::Bundle;
use crate::stored::decks::shelf;
use crate::ui::{Confirm, Dialog, PreferenceStore};

#[derive(Clone, Copy)]
struct Status(RwSignal<(bool, String)>);

impl Status {
    fn done(self, text: impl Into<String>) {
        self.0.try_set((false, text.into()));
    }

    fn refuse(self, reason: String) {
        self.0.try_set((true, sentences([&reason, t!(player::nothing_has_changed)])));
    }
}

#[component]
pub fn Transfer() -> impl IntoView {
    let status = Status(RwSignal::default());
    let save = move |_| {
        let date = device::moment().day().to_string();
        let name = format!("parlour-{date}.json");
        spawn_local(async move {
            let decks = shelf::everything().await;
            if files::download(&name, &export([storage::everything(), decks.entries].concat())).is_ok() {
                let lack = (!decks.is_whole).then(|| t!(player::decks_not_exported).into());
                status.done(sentences([t!(player::exported, file = name)].into_iter().chain(lack)));
            }
        });
    };
    let said =
        move |failed| move || Some(status.0.get()).filter(|said| said.0 == failed).unwrap_or_default().1;
    view! {
        <p class="hint">{t!(player::backup_hint)}</p>
        <div class="row">
            <button type="button" class="button small" on:click=save>{t!(player::export)}</button>
            <Import status />
            <Erase status />
        </div>
        <div class="outcome">
            <p role="status">{said(false)}</p>
            <p role="alert" class="field-error">{said(true)}</p>
        </div>
    }
}

fn plan(values: &Values, takes_from_file: &[&'static str]) -> Result<Plan, BackupError> {
    let new_device = device::random_number();
    Plan::new(values.clone(), Destination { stored: &storage::text, takes_from_file, new_device })
}

struct Offer {
    name: String,
    values: Values,
    decks: Bundle,
    /// The titles of those that would be added.
    new_decks: Vec<String>,
}

/// Refuses a file that couldn't be imported.
async fn offer(file: web_sys::File) -> Result<Offer, String> {
    let name = file.name();
    let (decks, values) = reading::read(&file).await.map_err(|error| reading::refusal(&name, error))?;
    plan(&values, &[]).map_err(|error| reading::refusal(&name, error))?;
    let new_decks = decks.additions().await.map_err(|_| reading::too_many(&name))?.titles;
    Ok(Offer { name, values, decks, new_decks })
}

/// All of it, or nothing. The decks go first, since they can be taken back.
async fn import(
    Offer { name, values, decks, .. }: &Offer,
    takes_from_file: &[&'static str],
) -> Result<(), String> {
    let additions = decks.additions().await.map_err(|_| reading::too_many(name))?;
    if additions.store().await {
        if storage::write_all(&plan(values, takes_from_file).unwrap_or_default().writes) {
            return Ok(());
        }
        additions.take_back().await;
    }
    Err(t!(importing::no_room, file = name.clone()))
}

#[component]
fn Import(status: Status) -> impl IntoView {
    let (picker, preferences) = (NodeRef::<html::Input>::new(), PreferenceStore::get());
    let (offered, takes_from_file) = (RwSignal::new(None::<Offer>), RwSignal::new(Vec::new()));
    let has_changed = RwSignal::new(false);
    let pick = move |event: ev::Event| {
        let Some(file) = files::picked(&event).pop() else { return };
        status.done("");
        takes_from_file.set(Vec::new());
        has_changed.set(false);
        spawn_local(async move {
            match offer(file).await {
                Ok(offer) => _ = offered.try_set(Some(offer)),
                Err(reason) => status.refuse(reason),
            }
        });
    };
    let plan_now = move || {
        let offer = offered.read();
        let Offer { values, new_decks, .. } = offer.as_ref()?;
        let mut plan = plan(values, &takes_from_file.read()).unwrap_or_default();
        plan.additions.extend(
            new_decks
                .iter()
                .map(|title| t!(player::added_deck, title = title.clone(), titled = !title.is_empty())),
        );
        Some(plan)
    };
    let shown = Memo::new(move |_| plan_now().unwrap_or_default());
    let confirm = move |_| {
        // Afresh, since another tab may have played meanwhile.
        let Some(plan) = plan_now() else { return };
        if (&plan.replaced, &plan.clashes) != (&shown.read().replaced, &shown.read().clashes) {
            has_changed.set(true);
            return offered.notify();
        }
        let Some(offer) = offered.write().take() else { return };
        let takes_from_file = takes_from_file.get();
        spawn_local(async move {
            if let Err(reason) = import(&offer, &takes_from_file).await {
                return status.refuse(reason);
            }
            preferences.load();
            feedback::watch_waiting();
            storage::ask_to_persist();
            status.done(t!(importing::imported, file = offer.name));
        });
    };
    let has_news = move || shown.with(|plan| plan.changes_anything() || !plan.clashes.is_empty());
    view! {
        <button type="button" class="button small" on:click=move |_| picker.get().iter().for_each(|picker| picker.click())>{t!(player::import)}</button>
        <input type="file" accept=".json,application/json,text/plain" hidden node_ref=picker on:change=pick />
        <Dialog title=t!(player::import_title) open=Signal::derive(move || offered.read().is_some()) on_dismiss=move || offered.set(None)>
            {move || has_changed.get().then(|| view! { <p role="alert">{t!(player::look_again)}</p> })}
            {move || offered.with(Option::is_some).then(|| preview(shown.into(), takes_from_file))}
            <div class="row">
                <button type="button" class="button" on:click=move |_| offered.set(None)>{t!(player::cancel)}</button>
                <Show when=has_news><button type="button" class="button primary" on:click=confirm>{t!(player::import)}</button></Show>
            </div>
        </Dialog>
    }
}

#[component]
fn Erase(status: Status) -> impl IntoView {
    let (asking, preferences) = (RwSignal::new(false), PreferenceStore::get());
    let erase = move || {
        storage::erase_everything();
        preferences.load();
        spawn_local(async move {
            database::erase().await;
            status.done(t!(player::erased));
        });
    };
    view! {
        <button type="button" class="button small" on:click=move |_| asking.set(true)>{t!(player::erase)}</button>
        <Confirm
            title=t!(player::erase_title)
            cost=t!(player::erase_cost)
            asking
            keep_label=t!(player::keep_my_data)
            go_label=t!(player::erase_everything)
            on_go=erase
        />
    }
}
