//! The confirmation.

use icondata_bs::BsEnvelopeCheckFill;

use super::Accepted;
use crate::catalogue::t;
use crate::platform::{address, device};
use crate::prelude::*;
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
        <Page title=t!(feedback::sent_title) description=t!(feedback::sent_description) class="message">
            <div class="badge" hidden=is_missing><Icon icon=BsEnvelopeCheckFill /></div>
            <h1>{move || if is_missing() { t!(feedback::nothing_to_confirm) } else { t!(feedback::thank_you) }}</h1>
            <p hidden=is_missing>{t!(feedback::received)}</p>
            <p class="reference" dir="ltr" translate="no" data-testid="reference" hidden=is_missing>
                {move || accepted.get().map(|accepted| accepted.reference).unwrap_or_default()}
            </p>
            <p hidden=is_missing>
                {move || if accepted.get().is_some_and(|accepted| accepted.receipt) { t!(feedback::receipt_is_coming) } else { "" }}
            </p>
            <p hidden=move || !is_missing()><a class="link" href=local("/feedback")>{t!(feedback::how_to_get_a_reference)}</a></p>
            <a class="button primary large" href=local("/")>{t!(feedback::to_games)}</a>
        </Page>
    }
}
