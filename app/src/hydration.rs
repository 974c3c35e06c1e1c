//! Starts the app in the browser. `public/inline/afresh.js` listens for the two events.

use std::cell::Cell;

use leptos::mount::{hydrate_body, mount_to_body};
use leptos::prelude::*;

use crate::platform::{address, device};
use crate::{App, chunks, loading, routes};

thread_local! {
    static LAST_ATTEMPT: Cell<Option<Owner>> = const { Cell::new(None) };
}

/// Takes over the server's markup once the code of its page has arrived, or renders the page afresh
/// if the markup is no longer the server's. It may be called again if it panics.
pub fn hydrate() {
    if let Some(half_hydrated) = LAST_ATTEMPT.take() {
        half_hydrated.cleanup();
    }
    wasm_bindgen_futures::spawn_local(async {
        if load_current_page().await.or_else(loading::offer_reload).is_none() {
            return;
        }
        if device::dispatch("beforehydrate") {
            hydrate_body(app);
        } else {
            mount_to_body(app);
            device::dispatch("renderedafresh");
        }
    });
}

fn app() -> impl IntoView {
    LAST_ATTEMPT.set(Owner::current());
    App()
}

/// Not `hydrate_lazy`, during whose wait the markup and the address could change unnoticed.
async fn load_current_page() -> Option<()> {
    loop {
        let path = address::path();
        routes::chunk_at(&path).unwrap_or(&chunks::CORE).load().await?;
        if path == address::path() {
            return Some(());
        }
    }
}
