//! The component around every page.

use leptos::ev;
use leptos_meta::provide_meta_context;
use leptos_router::components::{FlatRoutes, Router};
use leptos_router::hooks::use_navigate;

use crate::platform::language::Language;
use crate::platform::{address, audio};
use crate::prelude::*;
use crate::ui::{Notices, PreferenceStore, on_mount, use_listener};
use crate::{chunks, routes, visit};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    PreferenceStore::provide();
    on_mount(chunks::send_waiting_feedback);
    use_listener(ev::visibilitychange, |_| audio::suspend());
    view! {
        <Router base=Language::current().prefix()>
            <CurrentPage />
        </Router>
        <Notices />
    }
}

#[component]
fn CurrentPage() -> impl IntoView {
    if cfg!(not(feature = "ssr")) {
        address::connect(Box::new(use_navigate()));
    }
    use_listener(ev::popstate, |_| address::remind_router());
    view! { <FlatRoutes fallback=visit::not_found children=ToChildren::to_children(routes::definitions) /> }
}
