//! The confirmation.

use icondata_bs::BsEnvelopeCheckFill;
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use crate::ui::{Icon, Page};

#[component]
pub fn SentPage() -> impl IntoView {
    let query = use_query_map().get_untracked();
    let reference = query.get("reference").filter(|text| is_reference(text));
    let receipt = query.get_str("receipt") == Some("yes");
    view! {
        <Page title="Feedback received" description="Confirmation of your feedback." class="message">
            {match reference {
                Some(reference) => view! {
                    <div class="badge"><Icon icon=BsEnvelopeCheckFill /></div>
                    <h1>"Thank you!"</h1>
                    <p>"Your message has been received. Its reference is:"</p>
                    <p class="reference" translate="no" data-testid="reference">{reference}</p>
                    {receipt.then(|| view! { <p>"A receipt is on its way to you by email."</p> })}
                }.into_any(),
                None => view! {
                    <h1>"Nothing to confirm"</h1>
                    <p>"This page shows a reference once you " <a class="link" href="/feedback">"send feedback"</a> "."</p>
                }.into_any(),
            }}
            <a class="button primary large" href="/">"New Game!"</a>
        </Page>
    }
}

/// Anyone can write this address, so it shows nothing that isn't shaped like `7K2M-9QXD`.
fn is_reference(text: &str) -> bool {
    let is_half = |half: &str| {
        half.len() == 4 && half.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
    };
    text.split_once('-').is_some_and(|(first, second)| is_half(first) && is_half(second))
}
