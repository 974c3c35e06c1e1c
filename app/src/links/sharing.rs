//! Passing a result on: a line that gives nothing away, and a link to the same deal.

use games::records::Report;
use icondata_bs::BsShareFill;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::Link;
use super::Linkable;
use crate::catalogue::t;
use crate::platform::sharing::{self, Shared};
use crate::prelude::*;
use crate::stored::words;
use crate::ui::{Dialog, Icon};

/// Some messengers cut a longer one.
const LONGEST_LINK: usize = 300;

#[component]
pub fn ShareButton<G: Linkable>(
    link: Link<G>,
    report: Report,
    class: &'static str,
    #[prop(optional)] with_hints: bool,
    /// The line for a game of several people. That is nobody's own result, so it sets no score to beat.
    #[prop(default = None)]
    together: Option<String>,
) -> impl IntoView {
    let to_beat = Some(report.score.mark).filter(|&mark| mark > 0 && together.is_none());
    let line = together.unwrap_or_else(|| {
        words::share_line(report.score, words::deal(G::LISTING, link.seed.as_ref(), report.daily), with_hints)
    });
    let url = |run| sharing::origin() + &Link { to_beat, run, ..link.clone() }.address();
    let with_run = Some(url(link.run.clone())).filter(|url| url.len() < LONGEST_LINK);
    share_button(line, with_run.unwrap_or_else(|| url(None)), None, class)
}

/// Draws a picture file, for a device that can share one. The compiler would see through a box, and put the only
/// drawing code that there is into every game's download.
pub type Picture = Callback<(), Option<JsValue>>;

pub fn share_button(
    line: String,
    url: String,
    picture: Option<Picture>,
    class: &'static str,
) -> impl IntoView {
    let message = StoredValue::new((line, url));
    let (is_copied, by_hand) = (RwSignal::new(false), RwSignal::new(false));
    let share = move |_| {
        let (line, url) = message.get_value();
        let file = picture.and_then(|draw| draw.run(()));
        spawn_local(async move {
            match sharing::share(&line, &url, file).await {
                Shared::BySheet => {}
                Shared::ByClipboard => _ = is_copied.try_set(true),
                Shared::NotAtAll => _ = by_hand.try_set(true),
            }
        });
    };
    view! {
        <button type="button" class=class on:click=share on:blur=move |_| _ = is_copied.try_set(false)>
            <Icon icon=BsShareFill />
            <span aria-live="polite">{move || if is_copied.get() { t!(common::copied) } else { t!(common::share) }}</span>
        </button>
        <Dialog title=t!(common::copy_by_hand) open=by_hand on_dismiss=move || by_hand.set(false)>
            <p class="copyable">{message.with_value(|(line, url)| sharing::with_link(line, url))}</p>
        </Dialog>
    }
}
