//! What becomes of the form's text: kept as it is typed, sent, or left to wait.

use std::cell::Cell;
use std::rc::Rc;

use games::Millis;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Accepted, DRAFT, Draft, ORIGINAL, Problems, Refusal, waiting};
use crate::platform::language::Language;
use crate::platform::timer::Timer;
use crate::platform::{address, device};
use crate::ui::{after_render, set_if_changed};

const PATIENCE: Millis = 15_000;

#[derive(Clone, Copy)]
pub struct Form {
    pub name: NodeRef<html::Input>,
    pub email: NodeRef<html::Input>,
    pub message: NodeRef<html::Textarea>,
    pub honeypot: NodeRef<html::Input>,
    pub problems: RwSignal<Problems>,
    pub failure: RwSignal<Option<Refusal>>,
    /// The time-out of the request that is under way.
    pub pending: RwSignal<Option<Timer>>,
    /// The waiting message that the form's text is, or began as.
    pub original: RwSignal<Option<Draft>>,
}

impl Form {
    pub fn new(refusal: Option<Refusal>) -> Self {
        Self {
            name: NodeRef::new(),
            email: NodeRef::new(),
            message: NodeRef::new(),
            honeypot: NodeRef::new(),
            problems: RwSignal::new(match &refusal {
                Some(Refusal::Invalid(problems)) => problems.clone(),
                _ => Problems::default(),
            }),
            failure: RwSignal::new(refusal),
            pending: RwSignal::new(None),
            original: RwSignal::new(None),
        }
    }

    fn typed(self) -> Draft {
        Draft {
            name: text_of(self.name),
            email: text_of(self.email),
            message: self.message.get_untracked().map(|field| field.value()).unwrap_or_default(),
        }
    }

    /// Fills the empty fields from the stored draft.
    pub fn restore(self) {
        let (typed, stored) = (self.typed(), DRAFT.read().unwrap_or_default());
        for (field, typed, stored) in
            [(self.name, &typed.name, stored.name), (self.email, &typed.email, stored.email)]
        {
            if let Some(field) = field.get_untracked().filter(|_| typed.is_empty()) {
                field.set_value(&stored);
            }
        }
        if let Some(field) = self.message.get_untracked().filter(|_| typed.message.is_empty()) {
            field.set_value(&stored.message);
        }
        if typed != Draft::default() {
            DRAFT.write(&self.typed());
        }
    }

    /// Keeps the draft, and takes a message away as soon as its field is right.
    pub fn edited(self) {
        let draft = self.typed();
        DRAFT.write(&draft);
        let (shown, now) = (self.problems.get_untracked(), draft.validate().err().unwrap_or_default());
        self.problems.set(Problems {
            name: shown.name.and(now.name),
            email: shown.email.and(now.email),
            message: shown.message.and(now.message),
        });
    }

    pub fn submit(self) {
        if self.pending.read_untracked().is_some() {
            return;
        }
        let draft = self.typed();
        if let Err(problems) = draft.validate() {
            return self.show(Err(Refusal::Invalid(problems)));
        }
        let original = self.original.get_untracked();
        if let Some(original) = &original {
            self.withdraw(original);
            waiting::hold(&draft);
        }
        let was_held = Rc::new(Cell::new(original.is_some()));
        let time_out = Some(Timer::after(PATIENCE, {
            let (draft, was_held) = (draft.clone(), was_held.clone());
            move || {
                was_held.set(true);
                waiting::hold(&draft);
                self.show(Err(Refusal::TimedOut));
            }
        }));
        self.pending.set(time_out);
        let honeypot = text_of(self.honeypot);
        spawn_local(async move {
            let answer = waiting::send(&draft, Language::current(), honeypot).await;
            let pending = self.pending.try_get_untracked();
            // Even if the visitor has left the page, but not once more: they may have withdrawn it.
            if matches!(answer, Err(Refusal::Unreachable | Refusal::TimedOut)) && !was_held.get() {
                waiting::hold(&draft);
            }
            // A success that comes after the time-out is still one.
            if pending.is_some_and(|pending| pending == time_out || answer.is_ok() && self.typed() == draft) {
                self.show(answer);
            }
        });
    }

    /// Keeps up with the list of waiting messages, which another tab may be sending.
    pub fn follow(self, waiting: &[Draft]) {
        let original = ORIGINAL.read().filter(|original| waiting.contains(original));
        // Why it had to wait is no longer news.
        if original.is_none() && self.original.read_untracked().is_some() {
            self.failure.set(None);
        }
        self.original.set(original);
    }

    /// The form's message may be waiting for another reason than it was.
    pub fn tell_of_retry(self, refusal: Option<Refusal>) {
        if refusal.is_some() && self.original.read_untracked().is_some() {
            set_if_changed(self.failure, refusal);
        }
    }

    pub fn withdraw(self, draft: &Draft) {
        self.original.update(|original| _ = original.take_if(|original| original == draft));
        waiting::withdraw(draft);
    }

    /// Leaves the waiting message to wait, and starts on a new one from the same sender.
    pub fn write_another(self) {
        ORIGINAL.replace(None);
        self.original.set(None);
        self.failure.set(None);
        self.message.get_untracked().inspect(|field| field.set_value(""));
        self.edited();
        device::focus("#message");
    }

    pub fn stop_waiting(self) {
        if let Some(time_out) = self.pending.try_update(Option::take).flatten() {
            time_out.cancel();
        }
    }

    fn show(self, answer: Result<Accepted, Refusal>) {
        self.stop_waiting();
        match answer {
            Ok(accepted) => address::redirect(&accepted.confirmation()),
            Err(Refusal::Invalid(problems)) => {
                self.problems.set(problems);
                after_render(|| device::focus("[aria-invalid=true]"));
            }
            Err(refusal) => {
                // A browser filled it in, and the visitor can't see it to empty it.
                if refusal == Refusal::Honeypot {
                    self.honeypot.get_untracked().inspect(|field| field.set_value(""));
                }
                self.failure.set(Some(refusal));
                after_render(|| device::focus("main h1"));
            }
        }
    }
}

fn text_of(field: NodeRef<html::Input>) -> String {
    field.get_untracked().map(|field| field.value()).unwrap_or_default()
}
