//! Every game's results, as a file for a spreadsheet.

use leptos::task::spawn_local;
use rooms::Download;

use crate::catalogue::t;
use crate::platform::language::Language;
use crate::platform::{files, intl, network};
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::ui::{FieldError, announcer};

async fn download(session: Session) -> Option<()> {
    let (language, decimal_comma) = (Language::current().code().into(), intl::has_decimal_comma());
    let wanted = Download { token: session.token.try_get_value()?, language, decimal_comma };
    let path = format!("/api/rooms/{}/results.csv", session.code);
    let (status, text) = network::post(&path, &serde_json::to_string(&wanted).expect("plain data")).await?;
    // Reading the answer as text has taken its byte order mark off.
    let text = (status == 200).then(|| ["\u{feff}", &text].concat())?;
    files::download(&format!("parlour-{}.csv", session.code), &text).ok()
}

pub fn button(session: Session) -> AnyView {
    let failure = RwSignal::new(None);
    let press = move |_| {
        failure.set(None);
        spawn_local(async move {
            if download(session).await.is_none() {
                announcer::add(t!(hosting::download_failed));
                failure.try_set(Some(t!(hosting::download_failed).to_owned()));
            }
        });
    };
    view! {
        <Show when={session.select(|view| view.has_standings)}>
            <button type="button" class="button small download" on:click=press>{t!(hosting::download_results)}</button>
            <Show when=move || failure.read().is_some()><FieldError id="download-failure" message=failure.into() /></Show>
        </Show>
    }
}
