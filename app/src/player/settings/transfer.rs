//! Exporting, importing and erasing everything that is stored.

use games::backup::{self, BackupError, Values};
use leptos::task::spawn_local;
use leptos::{ev, html};

use super::preview::preview;
use crate::backup::{Destination, Plan, export};
use crate::catalogue::{sentences, t};
use crate::feedback;
use crate::platform::{device, files, storage};
use crate::prelude::*;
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

fn refusal(file: &str, error: BackupError) -> String {
    match error {
        BackupError::TooLarge => t!(player::too_large, file),
        BackupError::Empty => t!(player::empty, file),
        BackupError::Foreign => t!(player::foreign, file),
        BackupError::Damaged(line) => t!(player::damaged, file, line),
        BackupError::Newer => t!(player::newer, file),
        BackupError::DamagedValue(key) => t!(player::damaged_value, file, key),
    }
}

#[component]
pub fn Transfer() -> impl IntoView {
    let status = Status(RwSignal::default());
    let save = move |_| {
        let date = device::moment().day().to_string();
        let name = format!("parlour-{date}.json");
        if files::download(&name, &export(storage::everything())).is_ok() {
            status.done(t!(player::exported, file = name));
        }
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

/// Refuses a file that couldn't be imported.
fn values_in(bytes: &[u8]) -> Result<Values, BackupError> {
    let values = backup::parse(&files::decode(bytes, backup::encoding_of(bytes)?))?;
    plan(&values, &[]).map(|_| values)
}

#[component]
fn Import(status: Status) -> impl IntoView {
    let (picker, preferences) = (NodeRef::<html::Input>::new(), PreferenceStore::get());
    let (offered, takes_from_file) = (RwSignal::new(None::<(String, Values)>), RwSignal::new(Vec::new()));
    let has_changed = RwSignal::new(false);
    let pick = move |event: ev::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        status.done("");
        takes_from_file.set(Vec::new());
        has_changed.set(false);
        spawn_local(async move {
            let (name, bytes) = (file.name(), files::read(&file, backup::LARGEST + 1).await);
            // Or picking the same file again would be no change.
            input.set_value("");
            let Ok(bytes) = bytes else { return status.refuse(t!(player::unreadable, file = name)) };
            match values_in(&bytes) {
                Ok(values) => _ = offered.try_set(Some((name, values))),
                Err(error) => status.refuse(refusal(&name, error)),
            }
        });
    };
    let plan_now =
        move || Some(plan(&offered.read().as_ref()?.1, &takes_from_file.read()).unwrap_or_default());
    let shown = Memo::new(move |_| plan_now().unwrap_or_default());
    let confirm = move |_| {
        // Afresh, since another tab may have played meanwhile.
        let Some(plan) = plan_now() else { return };
        if (&plan.replaced, &plan.clashes) != (&shown.read().replaced, &shown.read().clashes) {
            has_changed.set(true);
            return offered.notify();
        }
        let Some((name, _)) = offered.write().take() else { return };
        if storage::write_all(&plan.writes) {
            preferences.load();
            feedback::watch_waiting();
            storage::ask_to_persist();
            status.done(t!(player::imported, file = name));
        } else {
            status.refuse(t!(player::no_room, file = name));
        }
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
        status.done(t!(player::erased));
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
