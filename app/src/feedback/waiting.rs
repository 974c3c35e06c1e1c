//! Feedback that was submitted while the server was out of reach. It is sent from whichever page
//! is open. The server stores the same message once, so two tabs may both send it.

use std::cell::Cell;

use futures::future::abortable;
use games::Millis;
use games::save::{self, LoadError, Saved};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::send::send_feedback;
use super::{Accepted, Draft, Refusal, WITHDRAWN};
use crate::catalogue::t;
use crate::platform::language::Language;
use crate::platform::storage::{self, Slot};
use crate::platform::timer::Timer;
use crate::platform::{address, notice};

/// The form's text.
pub const DRAFT: Slot<Draft> = Slot::new("parlour.feedback.draft");
/// The waiting message that the form's text began as, and takes the place of when it is submitted.
pub const ORIGINAL: Slot<Draft> = Slot::new("parlour.feedback.original");
pub const WAITING: Slot<Waiting> = Slot::new("parlour.feedback.waiting");
const MOST_WAITING: usize = 10;
/// Nothing tells a page that a server is back.
const RETRY: Millis = 30_000;
/// So that a request that hangs is gone before the next try.
const LONGEST_REQUEST: Millis = 25_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Waiting(pub Vec<Held>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub draft: Draft,
    /// The code of the language that it was submitted in. Version 1 didn't keep it.
    language: Option<String>,
}

impl Saved for Waiting {
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        let drafts = save::read::<Vec<Draft>>(data)?;
        Ok(Self(drafts.into_iter().map(|draft| Held { draft, language: None }).collect()))
    }
}

impl Waiting {
    fn contains(&self, draft: &Draft) -> bool {
        self.0.iter().any(|held| held.draft == *draft)
    }

    /// Whether the message is now waiting.
    pub fn add(&mut self, held: Held) -> bool {
        let has_it = self.contains(&held.draft);
        let fits = self.0.len() < MOST_WAITING;
        if !has_it && fits {
            self.0.push(held);
        }
        has_it || fits
    }
}

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static LAST_REFUSAL: ArcRwSignal<Option<Refusal>> = ArcRwSignal::new(None);
    static IS_WATCHING: Cell<bool> = const { Cell::new(false) };
    static IS_SENDING: Cell<bool> = const { Cell::new(false) };
}

/// Tracks changes.
pub(super) fn messages() -> Vec<Draft> {
    CHANGED.with(Track::track);
    WAITING.read().unwrap_or_default().0.into_iter().map(|held| held.draft).collect()
}

/// Why the latest try didn't get a waiting message through. Tracks changes.
pub(super) fn last_refusal() -> Option<Refusal> {
    LAST_REFUSAL.with(Get::get)
}

pub(super) fn notify() {
    CHANGED.with(Notify::notify);
}

fn change<R>(change: impl FnOnce(&mut Waiting) -> R) -> R {
    let mut waiting = WAITING.read().unwrap_or_default();
    let result = change(&mut waiting);
    WAITING.replace(Some(&waiting).filter(|waiting| !waiting.0.is_empty()));
    notify();
    result
}

/// Has the form's message sent later, if there is room for it.
pub(super) fn hold(draft: &Draft) {
    if let Some(mut withdrawn) = WITHDRAWN.read() {
        withdrawn.remove(draft);
        WITHDRAWN.write(&withdrawn);
    }
    LAST_REFUSAL.with(|refusal| refusal.set(None));
    let held = Held { draft: draft.clone(), language: Some(Language::current().code().into()) };
    if change(|waiting| waiting.add(held)) && DRAFT.read().is_some() {
        ORIGINAL.replace(Some(draft));
    }
}

pub(super) fn withdraw(draft: &Draft) {
    if ORIGINAL.read().as_ref() == Some(draft) {
        ORIGINAL.replace(None);
    }
    change(|waiting| {
        if waiting.contains(draft) {
            waiting.0.retain(|held| held.draft != *draft);
            WITHDRAWN.update(|withdrawn| withdrawn.add(draft));
        }
    });
}

/// Sends a message, and forgets it once the server has it.
pub(super) async fn send(draft: &Draft, language: Language, honeypot: String) -> Result<Accepted, Refusal> {
    let Draft { name, email, message } = draft.clone();
    let (request, handle) = abortable(send_feedback(name, email, message, honeypot, language.code().into()));
    let time_out = Timer::after(LONGEST_REQUEST, move || handle.abort());
    let answer = request.await.unwrap_or(Err(Refusal::TimedOut));
    time_out.cancel();
    if answer.is_ok() {
        // Not if the visitor has written more since.
        if DRAFT.read().as_ref() == Some(draft) {
            DRAFT.replace(None);
        }
        withdraw(draft);
    }
    answer
}

pub fn is_any_waiting() -> bool {
    storage::text(WAITING.key).is_some()
}

/// Tries now, and for as long as the tab is open.
pub fn watch() {
    if !IS_WATCHING.replace(true) {
        window_event_listener_untyped("online", |_| try_now());
        Timer::every(RETRY, try_now);
        try_now();
    }
}

fn try_now() {
    if !window().navigator().on_line() || IS_SENDING.replace(true) {
        return;
    }
    spawn_local(async {
        let stored = || WAITING.read().unwrap_or_default();
        // One may be withdrawn while another is on its way.
        for Held { draft, language } in stored().0.into_iter().filter(|held| stored().contains(&held.draft)) {
            let was_in_form = DRAFT.read().as_ref() == Some(&draft);
            let language =
                language.as_deref().and_then(Language::from_code).unwrap_or_else(Language::current);
            let answer = send(&draft, language, String::new()).await;
            LAST_REFUSAL.with(|refusal| refusal.set(answer.clone().err()));
            let Ok(accepted) = answer else { continue };
            if was_in_form && DRAFT.read().is_none() && address::path() == "/feedback" {
                address::redirect(&accepted.confirmation());
            } else {
                notice::say(t!(common::feedback_sent, reference = accepted.reference));
            }
        }
        IS_SENDING.set(false);
    });
}
