//! Passing a result on: a line that gives nothing away, and a link to the same deal.

use games::{Score, Seed, daily};
use icondata_bs::BsShareFill;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Link, Listing, Playable, words};
use crate::platform::sharing::{self, Shared};
use crate::ui::{Dialog, Icon};

#[component]
pub fn ShareButton<G: Playable>(
    link: Link<G>,
    score: Score,
    class: &'static str,
    #[prop(optional)] with_help: bool,
) -> impl IntoView {
    let line = line(G::LISTING, link.seed.as_ref(), score, with_help);
    share_button(line, Link { to_beat: Some(score.mark), ..link }.address(), class)
}

fn line(game: &Listing, seed: Option<&Seed>, score: Score, with_help: bool) -> String {
    let day =
        seed.and_then(daily::date_of).map(|date| format!("’s daily deal for {date}")).unwrap_or_default();
    let help = if with_help { ", using hints" } else { "" };
    format!("I {} in {}{day}{help}. Can you do better?", words::result(score), game.name)
}

fn share_button(line: String, address: String, class: &'static str) -> impl IntoView {
    let message = StoredValue::new((line, sharing::origin() + &address));
    let (is_copied, by_hand) = (RwSignal::new(false), RwSignal::new(false));
    let share = move |_| {
        let (line, url) = message.get_value();
        spawn_local(async move {
            match sharing::share(&line, &url).await {
                Shared::BySheet => {}
                Shared::ByClipboard => _ = is_copied.try_set(true),
                Shared::NotAtAll => _ = by_hand.try_set(true),
            }
        });
    };
    view! {
        <button type="button" class=class on:click=share on:blur=move |_| _ = is_copied.try_set(false)>
            <Icon icon=BsShareFill />
            <span aria-live="polite">{move || if is_copied.get() { "Copied" } else { "Share" }}</span>
        </button>
        <Dialog title="Copy this to share it" open=by_hand on_dismiss=move || by_hand.set(false)>
            <p class="copyable">{message.with_value(|(line, url)| format!("{line} {url}"))}</p>
        </Dialog>
    }
}
