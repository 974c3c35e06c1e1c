//! What every page has in common.

use leptos::prelude::*;

use super::footer::Footer;
use super::preferences::PreferenceStore;
use super::{announcer, on_mount, on_storage_change};
use crate::platform::device;

/// What a page tells the document's head. On the server, the shell provides a place for it.
#[derive(Clone, Default)]
pub struct Heading {
    pub title: String,
    pub description: &'static str,
}

#[component]
pub fn Page(
    title: &'static str,
    description: &'static str,
    /// The page's style sheets hang on this.
    class: &'static str,
    #[prop(default = true)] footer: bool,
    children: Children,
) -> impl IntoView {
    let children = children();
    let preferences = PreferenceStore::get();
    let heading = Heading { title: format!("{title} · Parlour"), description };
    #[cfg(feature = "ssr")]
    expect_context::<StoredValue<Heading>>().set_value(heading.clone());
    on_storage_change(move || preferences.load());
    on_mount(move || {
        document().set_title(&heading.title);
        if let Some(meta) = device::find("meta[name=description]") {
            let _ = meta.set_attribute("content", heading.description);
        }
        if device::mark_document("data-ready", true) {
            // The link that led here is gone, and a screen reader has heard of no new page.
            announcer::say("");
            device::focus("main h1");
        }
    });
    view! {
        <div class=format!("page {class}")>
            <main>{children}</main>
            {footer.then(Footer)}
        </div>
    }
}
