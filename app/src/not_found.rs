//! The page for an address that leads nowhere.

use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::Page;

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Page title=t!(common::page_not_found) description=t!(common::not_found_description) class="message">
            <div class="lost-cards" aria-hidden="true"><span>"4"</span><span>"0"</span><span>"4"</span></div>
            <h1>{t!(common::page_not_found)}</h1>
            <p>{t!(common::not_found_text)}</p>
            <a class="button primary" href=local("/")>{t!(common::all_games)}</a>
        </Page>
    }
}
