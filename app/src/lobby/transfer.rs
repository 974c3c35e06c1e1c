//! Exporting, importing and erasing everything that is stored.

use games::backup::{self, BackupError, Values};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};

use super::import::{Plan, export};
use crate::platform::{device, files, storage};
use crate::ui::{Dialog, PreferenceStore};

#[derive(Clone, Copy)]
struct Status(RwSignal<(bool, String)>);

impl Status {
    fn done(self, text: impl Into<String>) {
        self.0.try_set((false, text.into()));
    }

    fn refuse(self, file: &str, reason: impl std::fmt::Display) {
        self.0.try_set((true, format!("“{file}” wasn’t imported: {reason}. Nothing has changed.")));
    }
}

#[component]
pub fn Transfer() -> impl IntoView {
    let status = Status(RwSignal::default());
    let save = move |_| {
        let date = device::moment().day().to_string();
        let name = format!("parlour-{date}.json");
        if files::download(&name, &export(storage::everything())).is_ok() {
            status.done(format!("Exported as “{name}”."));
        }
    };
    let said =
        move |failed| move || Some(status.0.get()).filter(|said| said.0 == failed).unwrap_or_default().1;
    view! {
        <p class="hint">"Your games, records and settings are on this device only. Export them to keep them safe, or to take them to another."</p>
        <div class="row">
            <button type="button" class="button small" on:click=save>"Export"</button>
            <Import status />
            <Erase status />
        </div>
        <div class="outcome">
            <p role="status">{said(false)}</p>
            <p role="alert" class="field-error">{said(true)}</p>
        </div>
    }
}

fn plan(values: &Values) -> Result<Plan, BackupError> {
    Plan::new(values.clone(), &storage::text)
}

#[component]
fn Import(status: Status) -> impl IntoView {
    let (picker, preferences) = (NodeRef::<html::Input>::new(), PreferenceStore::get());
    let offered = RwSignal::new(None::<(String, Values, Plan)>);
    let pick = move |event: ev::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        status.done("");
        spawn_local(async move {
            let (name, bytes) = (file.name(), files::read(&file, backup::LARGEST + 1).await);
            // Or picking the same file again would be no change.
            input.set_value("");
            let Ok(bytes) = bytes else { return status.refuse(&name, "it couldn’t be read") };
            match backup::read(&bytes).and_then(|values| Ok((plan(&values)?, values))) {
                Ok((plan, values)) => _ = offered.try_set(Some((name, values, plan))),
                Err(error) => status.refuse(&name, error),
            }
        });
    };
    let confirm = move |_| {
        let Some((name, values, _)) = offered.write().take() else { return };
        // Afresh, since another tab may have played meanwhile.
        if plan(&values).is_ok_and(|plan| storage::write_all(&plan.writes)) {
            preferences.load();
            storage::ask_to_persist();
            status.done(format!("Imported “{name}”."));
        } else {
            status.refuse(&name, "this browser has no room for it");
        }
    };
    let list = |title: &'static str, lines: Vec<String>| {
        (!lines.is_empty()).then(|| {
            view! {
                <p>{title}</p>
                <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            }
        })
    };
    let preview = move |Plan { additions, kept, .. }| {
        let has_news = !additions.is_empty();
        view! {
            <div class="dialog-scroll prose changes" tabindex="0" role="region" aria-label="Changes">
                {(!has_news).then(|| view! { <p>"It has nothing to add."</p> })}
                {list("It will add:", additions)}
                {list("This device keeps its own:", kept)}
            </div>
            <div class="row">
                <button type="button" class="button" on:click=move |_| offered.set(None)>"Cancel"</button>
                {has_news.then(|| view! { <button type="button" class="button primary" on:click=confirm>"Import"</button> })}
            </div>
        }
    };
    view! {
        <button type="button" class="button small" on:click=move |_| picker.get().iter().for_each(|picker| picker.click())>"Import"</button>
        <input type="file" accept=".json,application/json,text/plain" hidden node_ref=picker on:change=pick />
        <Dialog title="Import this backup?" open=Signal::derive(move || offered.read().is_some()) on_dismiss=move || offered.set(None)>
            {move || offered.read().as_ref().map(|offer| preview(offer.2.clone()))}
        </Dialog>
    }
}

#[component]
fn Erase(status: Status) -> impl IntoView {
    let (asking, preferences) = (RwSignal::new(false), PreferenceStore::get());
    let erase = move |_| {
        storage::erase_everything();
        preferences.load();
        asking.set(false);
        status.done("Everything has been erased.");
    };
    view! {
        <button type="button" class="button small" on:click=move |_| asking.set(true)>"Erase"</button>
        <Dialog title="Erase everything?" open=asking on_dismiss=move || asking.set(false)>
            <p>"Your saved games, records, streaks, settings and unsent feedback will leave this device for good."</p>
            <div class="stack">
                <button type="button" class="button primary" on:click=move |_| asking.set(false)>"Keep my data"</button>
                <button type="button" class="button danger" on:click=erase>"Erase everything"</button>
            </div>
        </Dialog>
    }
}
