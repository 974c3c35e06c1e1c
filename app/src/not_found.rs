//! The page for an address that leads nowhere.

use leptos::prelude::*;

use crate::ui::Page;

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Page title="Page not found" description="There is no page at this address." class="message">
            <div class="lost-cards" aria-hidden="true"><span>"4"</span><span>"0"</span><span>"4"</span></div>
            <h1>"Page not found"</h1>
            <p>"That card isn’t in our deck. Check the address, or pick a game."</p>
            <a class="button primary" href="/">"All games"</a>
        </Page>
    }
}
