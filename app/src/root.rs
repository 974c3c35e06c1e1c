//! The component around every page.

use leptos::ev;
use leptos_meta::provide_meta_context;
use leptos_router::components::{FlatRoutes, Router};

use crate::navigation::Navigation;
use crate::platform::audio;
use crate::platform::language::Language;
use crate::prelude::*;
use crate::routes;
use crate::ui::{Notices, PreferenceStore, on_mount, use_listener};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    PreferenceStore::provide();
    Navigation::provide();
    on_mount(crate::feedback::send_waiting_when_online);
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
    Navigation::get().drive_router(routes::preload);
    view! { <FlatRoutes fallback=routes::not_found children=ToChildren::to_children(routes::definitions) /> }
}
