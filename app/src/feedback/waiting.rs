//! Feedback that was submitted while the server was out of reach. It is sent from whichever page
//! is open. The server stores the same message once, so two tabs may both send it.

use std::cell::Cell;

use games::Millis;
use games::save::Saved;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use super::send::send_feedback;
use super::{Accepted, DRAFT, Draft, Refusal};
use crate::platform::storage::{self, Slot};
use crate::platform::{address, notice};
use crate::ui::{on_mount, use_interval, use_listener};

pub const WAITING: Slot<Waiting> = Slot::new("parlour.feedback.waiting");
const MOST_WAITING: usize = 10;
/// Nothing tells a page that a server is back.
const RETRY: Millis = 30_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Waiting(pub Vec<Draft>);

impl Saved for Waiting {
    const VERSION: u32 = 1;
}

impl Waiting {
    /// Whether the message is now waiting.
    pub fn add(&mut self, draft: Draft) -> bool {
        let has_it = self.0.contains(&draft);
        let fits = self.0.len() < MOST_WAITING;
        if !has_it && fits {
            self.0.push(draft);
        }
        has_it || fits
    }
}

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static IS_SENDING: Cell<bool> = const { Cell::new(false) };
}

/// Tracks this tab's changes.
pub(super) fn messages() -> Vec<Draft> {
    CHANGED.with(Track::track);
    WAITING.read().unwrap_or_default().0
}

pub(super) fn change<R>(change: impl FnOnce(&mut Waiting) -> R) -> R {
    let mut waiting = WAITING.read().unwrap_or_default();
    let result = change(&mut waiting);
    WAITING.replace(Some(&waiting).filter(|waiting| !waiting.0.is_empty()));
    CHANGED.with(Notify::notify);
    result
}

/// Sends a message, and forgets it once the server has it.
pub(super) async fn send(draft: &Draft, honeypot: String) -> Result<Accepted, Refusal> {
    let Draft { name, email, message } = draft.clone();
    let accepted = send_feedback(name, email, message, honeypot).await?;
    change(|waiting| waiting.0.retain(|other| other != draft));
    // Not if the visitor has written more since.
    if DRAFT.read().as_ref() == Some(draft) {
        DRAFT.replace(None);
    }
    Ok(accepted)
}

pub fn send_waiting_when_online() {
    let try_now = || {
        if storage::text(WAITING.key).is_some() && window().navigator().on_line() {
            spawn_local(send_waiting());
        }
    };
    on_mount(try_now);
    use_listener(ev::online, move |_| try_now());
    use_interval(RETRY, try_now);
}

#[lazy]
fn send_waiting() {
    if IS_SENDING.replace(true) {
        return;
    }
    spawn_local(async {
        for draft in WAITING.read().unwrap_or_default().0 {
            let was_in_form = DRAFT.read().as_ref() == Some(&draft);
            let Ok(accepted) = send(&draft, String::new()).await else { continue };
            if was_in_form && DRAFT.read().is_none() && address::path() == "/feedback" {
                address::redirect(&accepted.confirmation());
            } else {
                notice::say(format!("Your feedback has been sent. Its reference is {}.", accepted.reference));
            }
        }
        IS_SENDING.set(false);
    });
}
