//! What every page has in common.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use leptos_meta::{Meta, Title};
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use wasm_bindgen::JsCast;

use super::Announcer;
use super::footer::Footer;
use super::preferences::PreferenceStore;
use crate::platform::device;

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
    let (preferences, announcer) = (PreferenceStore::get(), Announcer::get());
    on_mount(move || {
        // Here and not in the app's root, whose effects can run before a lazy page has hydrated.
        preferences.load();
        let Some(root) = document().document_element() else { return };
        if root.has_attribute("data-ready") {
            // The link that led here is gone, and a screen reader has heard of no new page.
            announcer.say("");
            device::focus("main h1");
        }
        let _ = root.set_attribute("data-ready", "");
    });
    view! {
        <Title text=format!("{title} · Parlour") />
        <Meta name="description" content=description />
        <div class=format!("page {class}")>
            <main>{children}</main>
            {footer.then(Footer)}
        </div>
    }
}

/// Runs once, in the browser, when the component is in the page.
pub fn on_mount(action: impl Fn() + 'static) {
    Effect::new(move || untrack(&action));
}

/// Runs once the page shows the changes made so far: Leptos's effects are ahead in the same queue.
pub fn after_render(action: impl FnOnce() + 'static) {
    leptos::task::spawn_local(async {
        leptos::task::tick().await;
        action();
    });
}

/// Listens on the window for as long as the component lives.
pub fn use_listener<E>(event: E, handler: impl Fn(E::EventType) + Clone + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    on_mount(move || {
        let listener = window_event_listener(event.clone(), handler.clone());
        on_cleanup(move || listener.remove());
    });
}

/// Goes to an address in place of this one, so that Back doesn't return here.
pub fn use_redirect() -> Callback<String> {
    let navigate = use_navigate();
    Callback::new(move |to: String| navigate(&to, NavigateOptions { replace: true, ..Default::default() }))
}
