//! What every page has in common.

use leptos_meta::{Meta, Title};

use super::footer::Footer;
use super::preferences::PreferenceStore;
use super::{announcer, on_mount, on_storage_change};
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;

#[component]
pub fn Page(
    title: &'static str,
    description: &'static str,
    /// The page's style sheets hang on this.
    class: &'static str,
    #[prop(default = true)] footer: bool,
    /// It only waits for the real one.
    #[prop(optional)]
    is_stand_in: bool,
    children: Children,
) -> impl IntoView {
    let children = children();
    let preferences = PreferenceStore::get();
    let title = t!(common::page_title, title);
    on_storage_change(move || preferences.load());
    on_mount(move || {
        if !is_stand_in && device::mark_document("data-ready", true) {
            // The link that led here is gone, and a screen reader has heard of no new page.
            announcer::say("");
            device::focus("main h1");
        }
    });
    view! {
        <Title text=title.clone() />
        <Meta name="description" content=description />
        <Meta property="og:title" content=title />
        <Meta property="og:description" content=description />
        <div class=format!("page {class}")>
            <main>{children}</main>
            {footer.then(Footer)}
        </div>
    }
}
