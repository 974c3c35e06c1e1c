//! Moves between pages. The router would follow links by itself, but it changes the address bar only
//! after the new page has begun to read it, does nothing for a link to the path that it already has,
//! and so never tries again for a page whose code failed to arrive.

use leptos::ev;
use leptos::task::spawn_local;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use leptos_router::location::State;
use wasm_bindgen::JsCast;

use crate::platform::address;
use crate::platform::language::Language;
use crate::prelude::*;
use crate::ui::{effect, opens_elsewhere};

#[derive(Clone, Copy)]
pub struct Navigation {
    moves: StoredValue<u32>,
    /// Of the page on show, which may have written another into the address bar since.
    opened_path: StoredValue<String>,
    reopened: Trigger,
}

impl Navigation {
    /// Call it before the router is made, so that these listeners come before the router's.
    pub fn provide() {
        let this = Self {
            moves: StoredValue::new(0),
            opened_path: StoredValue::new(String::new()),
            reopened: Trigger::new(),
        };
        provide_context(this);
        listen_now("click", Box::new(|click| follow_link(click.unchecked_into())));
        listen_now(
            "popstate",
            Box::new(move |_| {
                this.begin_move();
                this.reopen_if_same_path();
            }),
        );
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Sends the router to each address that is asked for, once `preload` has fetched its page.
    pub fn drive_router<F: Future<Output = ()> + 'static>(self, preload: fn(String) -> F) {
        let navigate = use_navigate();
        let mut has_begun = false;
        effect(move || {
            address::moved().track();
            if !std::mem::replace(&mut has_begun, true) {
                return;
            }
            let (this_move, wanted, navigate) =
                (self.begin_move(), local(&address::current()), navigate.clone());
            spawn_local(async move {
                preload(address::path()).await;
                if self.moves.get_value() == this_move {
                    let state = State::new(address::mark().map(Into::into));
                    navigate(
                        &wanted,
                        NavigateOptions { resolve: false, replace: true, state, ..Default::default() },
                    );
                    self.reopen_if_same_path();
                }
            });
        });
    }

    /// A route's view: the page, begun anew whenever an address leads to it.
    pub fn open(self, page: fn() -> AnyView) -> AnyView {
        if cfg!(not(feature = "ssr")) {
            self.opened_path.set_value(address::path());
        }
        // Leptos builds a closure's view afresh, where it would patch the last page into a plain one.
        changing(move || {
            self.reopened.track();
            changing(move || untrack(page))
        })
    }

    fn begin_move(self) -> u32 {
        self.moves.update_value(|moves| *moves += 1);
        self.moves.get_value()
    }

    fn reopen_if_same_path(self) {
        if *self.opened_path.read_value() == address::path() {
            self.reopened.notify();
        }
    }
}

fn listen_now(event: &str, handler: Box<dyn Fn(ev::Event)>) {
    if cfg!(not(feature = "ssr")) {
        let listener = window_event_listener_untyped(event, handler);
        on_cleanup(move || listener.remove());
    }
}

/// A link with `data-replace` takes the place of its page in the history.
fn follow_link(click: ev::MouseEvent) {
    let link = event_target::<web_sys::Element>(&click).closest("a[href^='/']:not([target])").ok().flatten();
    if let Some(link) = link
        && let Some(href) = link.get_attribute("href")
        && !(click.default_prevented() || click.alt_key() || opens_elsewhere(&click))
    {
        click.prevent_default();
        let follow = if link.has_attribute("data-replace") { address::redirect } else { address::go };
        follow(Language::split(&href).1);
    }
}
