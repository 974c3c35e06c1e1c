//! Passing a deck on: as a link, a QR code, a frame for another site, or a file.

use games::deck::Deck;
use leptos::task::spawn_local;

use super::draft::Draft;
use crate::catalogue::t;
use crate::decks::link;
use crate::decks::opening::title_of;
use crate::links::share_button;
use crate::platform::{files, sharing};
use crate::prelude::*;
use crate::routes::EMBEDDABLE;
use crate::stored::decks::bundle;
use crate::ui::Dialog;
use crate::{qr, site};

/// In characters. Some messengers and mail programs cut a longer one.
const SAFE_LINK: usize = 2_000;
/// A phone's camera can't make out a denser code on a screen.
const LONGEST_IN_A_CODE: usize = 1_700;

pub fn dialog(draft: Draft, open: RwSignal<bool>) -> AnyView {
    let content = move || {
        let deck = draft.deck.get();
        let by_link = match deck.playable().filter(|deck| !deck.has_photos()) {
            Some(deck) => by_link(&deck),
            None => view! { <p>{t!(editor::photos_by_file)}</p> },
        };
        let save = move |_| _ = files::download(&file_name(&deck), &bundle::file_of(draft.id, &deck));
        view! {
            <div class="dialog-scroll stack">
                {by_link}
                <button type="button" class="button" on:click=save>{t!(editor::save_file)}</button>
                <p class="hint">{t!(editor::file_hint)}</p>
            </div>
        }
    };
    view! { <Dialog title=t!(editor::pass_it_on) class="sharing" open on_dismiss=move || open.set(false)>{content()}</Dialog> }
}

fn file_name(deck: &Deck) -> String {
    let title = title_of(deck);
    let words: Vec<_> = title
        .split(|letter: char| letter.is_whitespace() || letter.is_ascii_punctuation())
        .filter(|word| !word.is_empty())
        .collect();
    words.join("-").chars().take(50).chain("-parlour.json".chars()).collect()
}

fn by_link(deck: &Deck) -> AnyView {
    let link = format!("{}{EMBEDDABLE}#{}", site::origin(), link::write(deck));
    let title = html_escape::encode_double_quoted_attribute(&title_of(deck)).into_owned();
    let frame = format!(
        r#"<iframe src="{link}" title="{title}" width="100%" height="600" style="border:0"></iframe>"#
    );
    view! {
        <p class="hint">{t!(editor::link_hint)}</p>
        {qr_code(&link).unwrap_or_else(|| view! { <p class="hint">{t!(editor::no_qr_code)}</p> })}
        {(link.len() > SAFE_LINK).then(|| view! { <p class="hint">{t!(editor::long_link)}</p> })}
        {to_copy(t!(editor::link), "link", link.clone(), t!(editor::copy_link))}
        {sharing::has_sheet().then(|| share_button(deck.title.clone(), link, None, "button"))}
        <details>
            <summary>{t!(editor::embed)}</summary>
            {to_copy(t!(editor::embed_code), "embed-code", frame, t!(editor::copy_code))}
        </details>
    }
}

/// Where there is no clipboard to write to, the text is selected.
fn to_copy(label: &'static str, test_id: &'static str, text: String, action: &'static str) -> AnyView {
    let (field, is_copied) = (NodeRef::<leptos::html::Input>::new(), RwSignal::new(false));
    let copy = move |_| {
        let Some(field) = field.get() else { return };
        spawn_local(async move {
            match sharing::copy(&field.value()).await {
                true => _ = is_copied.try_set(true),
                false => _ = field.focus().map(|()| field.select()),
            }
        });
    };
    view! {
        <div class="field to-copy">
            <input readonly dir="ltr" aria-label=label data-testid=test_id value=text node_ref=field on:focus=move |_| field.get().iter().for_each(|field| field.select()) />
            <button type="button" class="button primary" on:click=copy on:blur=move |_| _ = is_copied.try_set(false)>
                <span aria-live="polite">{move || if is_copied.get() { t!(common::copied) } else { action }}</span>
            </button>
        </div>
    }
}

fn qr_code(link: &str) -> Option<AnyView> {
    let qr::Drawing { side, path } = qr::draw(link).filter(|_| link.len() <= LONGEST_IN_A_CODE)?;
    Some(
        view! { <svg class="qr" role="img" aria-label=t!(editor::qr_code) viewBox=format!("0 0 {side} {side}")><path d=path /></svg> },
    )
}
