//! The confirmation.

use icondata_bs::BsEnvelopeCheckFill;
use leptos::prelude::*;

use super::Accepted;
use crate::platform::{address, device};
use crate::ui::{Icon, Page, after_render, on_mount};

/// The server fills the reference in, but the copy that is kept for offline use has none. Both have
/// the same elements, so that either can be hydrated.
#[component]
pub fn SentPage() -> impl IntoView {
    let accepted = RwSignal::new(use_context::<Accepted>());
    on_mount(move || {
        accepted.set(Accepted::from_query(&address::parameters()));
        after_render(|| device::focus("main h1"));
    });
    let is_missing = move || accepted.read().is_none();
    view! {
        <Page title="Feedback received" description="Confirmation of your feedback." class="message">
            <div class="badge" hidden=is_missing><Icon icon=BsEnvelopeCheckFill /></div>
            <h1>{move || if is_missing() { "Nothing to confirm" } else { "Thank you!" }}</h1>
            <p hidden=is_missing>"Your message has been received. Its reference is:"</p>
            <p class="reference" translate="no" data-testid="reference" hidden=is_missing>
                {move || accepted.get().map(|accepted| accepted.reference).unwrap_or_default()}
            </p>
            <p hidden=is_missing>
                {move || if accepted.get().is_some_and(|accepted| accepted.receipt) { "A receipt is on its way to you by email." } else { "" }}
            </p>
            <p hidden=move || !is_missing()>
                "This page shows a reference once you " <a class="link" href="/feedback">"send feedback"</a> "."
            </p>
            <a class="button primary large" href="/">"New Game!"</a>
        </Page>
    }
}
