//! The form. It is plain HTML first: its fields own their text, so nothing typed before hydration
//! is lost, and without JavaScript it posts by itself.

use games::Millis;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};

use super::{Accepted, Draft, Problems, Refusal, waiting};
use crate::platform::storage::Slot;
use crate::platform::timer::Timer;
use crate::platform::{address, device};
use crate::ui::{FieldError, Page, after_render, effect, on_mount};

pub const DRAFT: Slot<Draft> = Slot::new("parlour.feedback.draft");
const PATIENCE: Millis = 15_000;

/// Context from the server when it shows a refused form again to a browser without JavaScript.
#[derive(Clone)]
pub struct Returned {
    pub draft: Draft,
    pub refusal: Refusal,
}

#[derive(Clone, Copy)]
struct Form {
    name: NodeRef<html::Input>,
    email: NodeRef<html::Input>,
    message: NodeRef<html::Textarea>,
    honeypot: NodeRef<html::Input>,
    problems: RwSignal<Problems>,
    failure: RwSignal<Option<Refusal>>,
    /// The time-out of the request that is under way.
    pending: RwSignal<Option<Timer>>,
    /// Whether what last failed will be sent again by itself.
    is_waiting: RwSignal<bool>,
}

impl Form {
    fn typed(self) -> Draft {
        Draft {
            name: text_of(self.name),
            email: text_of(self.email),
            message: self.message.get_untracked().map(|field| field.value()).unwrap_or_default(),
        }
    }

    /// Fills the empty fields from the stored draft.
    fn restore(self) {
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
    fn edited(self) {
        let draft = self.typed();
        DRAFT.write(&draft);
        let (shown, now) = (self.problems.get_untracked(), draft.validate().err().unwrap_or_default());
        self.problems.set(Problems {
            name: shown.name.and(now.name),
            email: shown.email.and(now.email),
            message: shown.message.and(now.message),
        });
    }

    fn submit(self) {
        if self.pending.read_untracked().is_some() {
            return;
        }
        let draft = self.typed();
        if let Err(problems) = draft.validate() {
            return self.show(Err(Refusal::Invalid(problems)));
        }
        let time_out = Some(Timer::after(PATIENCE, move || self.show(Err(Refusal::TimedOut))));
        self.pending.set(time_out);
        let honeypot = text_of(self.honeypot);
        spawn_local(async move {
            let answer = waiting::send(&draft, honeypot).await;
            // Even if the visitor has left the page.
            let is_waiting =
                answer == Err(Refusal::Unreachable) && waiting::change(|all| all.add(draft.clone()));
            let Some(pending) = self.pending.try_get_untracked() else { return };
            // A success that comes after the time-out is still one.
            if pending == time_out || answer.is_ok() && self.typed() == draft {
                self.is_waiting.set(is_waiting);
                self.show(answer);
            }
        });
    }

    fn stop_waiting(self) {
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
                self.failure.set(Some(refusal));
                after_render(|| device::focus("main h1"));
            }
        }
    }
}

fn text_of(field: NodeRef<html::Input>) -> String {
    field.get_untracked().map(|field| field.value()).unwrap_or_default()
}

#[component]
pub fn FormPage() -> impl IntoView {
    let (draft, refusal) = use_context().map(|Returned { draft, refusal }| (draft, refusal)).unzip();
    let form = Form {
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
        is_waiting: RwSignal::new(false),
    };
    on_mount(move || {
        form.restore();
        on_cleanup(move || form.stop_waiting());
    });
    let heading = move || match form.failure.get() {
        None => "Report a bug",
        Some(Refusal::TimedOut) => "Your message may not have been sent",
        Some(Refusal::Unreachable) if form.is_waiting.get() => "Your message is waiting",
        Some(_) => "Your message wasn’t sent",
    };
    view! {
        <Page title="Feedback" description="Report a bug or send an idea to the site’s owner." class="feedback" footer=false>
            <header>
                <h1>{heading}</h1>
                {move || match form.failure.get() {
                    None => view! { <p>"Found something broken, or have an idea? Tell us."</p> }.into_any(),
                    Some(refusal) => view! {
                        <div class="failure">
                            <p role="alert">{refusal.to_string()}</p>
                            <a class="button small" href="/">"New Game!"</a>
                        </div>
                    }.into_any(),
                }}
            </header>
            {waiting_list(form)}
            {fields(form, draft.unwrap_or_default())}
        </Page>
    }
}

fn waiting_list(form: Form) -> impl IntoView {
    let messages = RwSignal::new(Vec::new());
    effect(move || messages.set(waiting::messages()));
    let row = move |draft: Draft| {
        let text = draft.message.clone();
        let withdraw = move |_| {
            waiting::change(|all| all.0.retain(|other| *other != draft));
            form.is_waiting.set(false);
            device::focus("main h1");
        };
        view! { <li><q dir="auto">{text}</q><button type="button" class="button small" on:click=withdraw>"Don’t send"</button></li> }
    };
    move || {
        (!messages.read().is_empty()).then(|| {
            view! {
                <div class="waiting">
                    <p>"Kept on this device, and waiting to be sent when Parlour is next online:"</p>
                    <ul>{messages.get().into_iter().map(row).collect_view()}</ul>
                </div>
            }
        })
    }
}

fn fields(form: Form, draft: Draft) -> impl IntoView {
    let problem = move |of: fn(Problems) -> Option<String>| Signal::derive(move || of(form.problems.get()));
    let (name, email, message) =
        (problem(|all| all.name), problem(|all| all.email), problem(|all| all.message));
    let invalid = |problem: Signal<Option<String>>| move || problem.read().is_some().to_string();
    let is_pending = move || form.pending.read().is_some();
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        form.submit();
    };
    view! {
        <form method="post" action="/api/feedback" novalidate on:submit=submit on:input=move |_| form.edited()>
            <div class="field">
                <label for="name">"Name"</label>
                <input
                    id="name" name="name" type="text" autocomplete="name" dir="auto" required
                    aria-describedby="name-error" aria-invalid=invalid(name)
                    value=draft.name node_ref=form.name
                />
                <FieldError id="name-error" message=name />
            </div>
            <div class="field">
                <label for="email">"Email"</label>
                // Not `type="email"`, which rewrites international domains and refuses other scripts.
                <input
                    id="email" name="email" type="text" inputmode="email" autocomplete="email"
                    autocapitalize="none" spellcheck="false" required
                    aria-describedby="email-error" aria-invalid=invalid(email)
                    value=draft.email node_ref=form.email
                />
                <FieldError id="email-error" message=email />
            </div>
            <div class="field">
                <label for="message">"Message"</label>
                <textarea
                    id="message" name="message" rows="6" dir="auto" required
                    aria-describedby="message-error" aria-invalid=invalid(message)
                    inner_html=textarea_markup(&draft.message) node_ref=form.message
                ></textarea>
                <FieldError id="message-error" message=message />
            </div>
            <label class="honeypot" aria-hidden="true">
                "Leave this empty"
                <input name="website" type="text" tabindex="-1" autocomplete="off" node_ref=form.honeypot />
            </label>
            <div class="row">
                <a class="button" href="/">"Back"</a>
                <button type="submit" class="button primary" aria-disabled=move || is_pending().then_some("true")>
                    "Submit"
                </button>
            </div>
            <p class="sending" role="status">
                <Show when=is_pending><span class="spinner" data-testid="spinner"></span> "Sending…"</Show>
            </p>
        </form>
    }
}

/// Leptos doesn't escape a `<textarea>`'s content, and HTML drops a line end that opens it.
fn textarea_markup(text: &str) -> String {
    let opening = if text.starts_with(['\r', '\n']) { "\n" } else { "" };
    format!("{opening}{}", text.replace('&', "&amp;").replace('<', "&lt;"))
}
