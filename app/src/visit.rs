//! What the router shows for a route: its page, once that has loaded, and begun anew whenever an address leads to it.

use std::cell::Cell;

use leptos_router::ChooseView;
use leptos_router::hooks::{use_matched, use_url};

use crate::chunks::Chunk;
use crate::loading::{self, Pages};
use crate::not_found::NotFound;
use crate::platform::language::Language;
use crate::platform::{address, device};
use crate::prelude::*;
use crate::ui::{after_render, effect};

#[derive(Clone, Copy)]
pub struct LazyPages(pub &'static Chunk);

impl ChooseView for LazyPages {
    async fn choose(self) -> AnyView {
        let url = use_url().get_untracked();
        let path = Language::split(url.path()).1.to_owned();
        // The router would write a link's address only once its page has come, and Back meanwhile would leave the
        // page before.
        let is_ahead = cfg!(not(feature = "ssr")) && !self.0.is_loaded() && address::path() != path;
        if is_ahead {
            let mark = if url.search().is_empty() { "" } else { "?" };
            address::announce(&[url.path(), mark, url.search(), url.hash()].concat());
        }
        note_loads(1);
        let pages = self.0.load().await;
        note_loads(-1);
        match pages {
            Some(pages) => visit(pages, path),
            None if address::path() == path => fail(is_ahead).await,
            None => ().into_any(),
        }
    }

    async fn preload(&self) {
        self.0.load().await;
    }
}

/// While any page's code is on its way, the style sheet marks the control that was pressed.
fn note_loads(change: i32) {
    thread_local!(static UNDER_WAY: Cell<i32> = const { Cell::new(0) });
    if cfg!(not(feature = "ssr")) {
        UNDER_WAY.set(UNDER_WAY.get() + change);
        device::mark_document("data-routing", UNDER_WAY.get() > 0);
    }
}

/// After a link, the player is taken back to the page that is still on show. After Back, the browser has a try.
async fn fail(was_by_link: bool) -> AnyView {
    loading::offer_reload::<()>();
    _ = if was_by_link {
        window().history().and_then(|history| history.back())
    } else {
        window().location().reload()
    };
    std::future::pending().await
}

/// A page reads the address bar. For a link, the router writes that only once the route's view is in place.
fn visit(pages: Pages, path: String) -> AnyView {
    let shown = RwSignal::new(Some(path).filter(|path| cfg!(feature = "ssr") || *path == address::path()));
    let (url, matched, mut is_first) = (use_url(), use_matched(), true);
    effect(move || {
        url.track();
        matched.with(|_| ());
        address::repeated().track();
        let stays = if std::mem::take(&mut is_first) {
            shown.read_untracked().is_some()
        } else {
            address::was_only_shown()
        };
        if !stays {
            after_render(move || _ = shown.try_set(Some(address::path())));
        }
    });
    changing(move || {
        let path = shown.get();
        // Leptos builds a closure's view afresh, where it would patch the last page into a plain one.
        changing(move || {
            untrack(|| path.as_ref().map(|path| pages(path).unwrap_or_else(not_found)).into_any())
        })
    })
}

pub fn not_found() -> AnyView {
    changing(|| untrack(NotFound).into_any())
}
