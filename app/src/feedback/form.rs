//! The form. It is plain HTML first: its fields own their text, so nothing typed before hydration
//! is lost, and without JavaScript it posts by itself.

use leptos::ev;

use super::submission::Form;
use super::{Draft, Problems, Refusal, WAITING, waiting};
use crate::catalogue::t;
use crate::platform::language::Language;
use crate::platform::{device, storage};
use crate::prelude::*;
use crate::site::Site;
use crate::ui::{FieldError, Page, effect, on_mount, use_listener};

/// Context from the server when it shows a refused form again to a browser without JavaScript.
#[derive(Clone)]
pub struct Returned {
    pub draft: Draft,
    pub refusal: Refusal,
}

#[component]
pub fn FormPage() -> impl IntoView {
    let (draft, refusal) = use_context().map(|Returned { draft, refusal }| (draft, refusal)).unzip();
    let form = Form::new(refusal);
    on_mount(move || {
        form.restore();
        waiting::watch();
        on_cleanup(move || form.stop_waiting());
    });
    use_listener(ev::storage, |_| waiting::notify());
    effect(move || form.follow(&waiting::messages()));
    effect(move || form.tell_of_retry(waiting::last_refusal()));
    let invitation = if Site::current().takes_no_feedback {
        t!(feedback::refused_no_mailbox)
    } else {
        t!(feedback::invitation)
    };
    let heading = move || match form.failure.get() {
        _ if form.original.read().is_some() => t!(feedback::waiting_heading),
        None => t!(feedback::report_a_bug),
        Some(Refusal::TimedOut) => t!(feedback::timed_out_heading),
        Some(_) => t!(feedback::refused_heading),
    };
    view! {
        <Page title=t!(feedback::title) description=t!(feedback::description) class="feedback" footer=false>
            <header>
                <h1>{heading}</h1>
                {move || match form.failure.get() {
                    None => view! { <p>{invitation}</p> },
                    Some(refusal) => view! {
                        <div class="failure">
                            <p role="alert">{refusal.to_string()}</p>
                            <a class="button small" href=local("/")>{t!(feedback::to_games)}</a>
                        </div>
                    },
                }}
            </header>
            {waiting_list(form)}
            {fields(form, draft.unwrap_or_default())}
        </Page>
    }
}

fn waiting_list(form: Form) -> impl IntoView {
    let (messages, is_kept) = (RwSignal::new(Vec::new()), RwSignal::new(true));
    effect(move || {
        messages.set(waiting::messages());
        is_kept.set(!storage::is_in_memory(WAITING.key));
    });
    let row = move |draft: Draft| {
        let text = draft.message.clone();
        let withdraw = move |_| {
            form.withdraw(&draft);
            device::focus("main h1");
        };
        view! { <li><q dir="auto">{text}</q><button type="button" class="button small costly" on:click=withdraw>{t!(feedback::dont_send)}</button></li> }
    };
    let promise = move || match is_kept.get() {
        true => t!(feedback::waiting_kept),
        false => {
            t!(feedback::waiting_not_kept)
        }
    };
    // The header gives the reason for the form's own message.
    let reason = move || {
        let refusal = waiting::last_refusal().filter(|_| form.failure.read().is_none());
        refusal.map(|refusal| view! { <p class="hint">{refusal.to_string()}</p> })
    };
    let editing = move || {
        form.original.read().is_some().then(|| {
            view! {
                <p class="hint">{t!(feedback::waiting_edit)}</p>
                <button type="button" class="button small" on:click=move |_| form.write_another()>{t!(feedback::write_another)}</button>
            }
        })
    };
    move || {
        (!messages.read().is_empty()).then(|| {
            view! {
                <div class="waiting">
                    <p>{promise}</p>
                    <ul>{messages.get().into_iter().map(row).collect_view()}</ul>
                    {reason}
                    {editing}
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
    let action = match Language::current() {
        Language::ENGLISH => "/api/feedback".into(),
        language => format!("/api/feedback?language={}", language.code()),
    };
    view! {
        <form method="post" action=action novalidate on:submit=submit on:input=move |_| form.edited()>
            <div class="field">
                <label for="name">{t!(feedback::name)}</label>
                <input
                    id="name" name="name" type="text" autocomplete="name" dir="auto" required
                    aria-describedby="name-error" aria-invalid=invalid(name)
                    value=draft.name node_ref=form.name
                />
                <FieldError id="name-error" message=name />
            </div>
            <div class="field">
                <label for="email">{t!(feedback::email)}</label>
                // Not `type="email"`, which rewrites international domains and refuses other scripts.
                <input
                    id="email" name="email" type="text" inputmode="email" autocomplete="email" dir="ltr"
                    autocapitalize="none" spellcheck="false" required
                    aria-describedby="email-error" aria-invalid=invalid(email)
                    value=draft.email node_ref=form.email
                />
                <FieldError id="email-error" message=email />
            </div>
            <div class="field">
                <label for="message">{t!(feedback::message)}</label>
                <textarea
                    id="message" name="message" rows="6" dir="auto" required
                    aria-describedby="message-error" aria-invalid=invalid(message)
                    node_ref=form.message
                >{escaped_for_textarea(&draft.message)}</textarea>
                <FieldError id="message-error" message=message />
            </div>
            <label class="honeypot" aria-hidden="true">
                {t!(feedback::leave_this_empty)}
                <input name="website" type="text" tabindex="-1" autocomplete="off" node_ref=form.honeypot />
            </label>
            <div class="row">
                <a class="button" href=local("/")>{t!(common::back)}</a>
                <button type="submit" class="button primary" aria-disabled=move || is_pending().then_some("true")>
                    {t!(feedback::submit)}
                </button>
            </div>
            <p class="sending" role="status">
                <Show when=is_pending><span class="spinner" data-testid="spinner"></span> {t!(feedback::sending)}</Show>
            </p>
        </form>
    }
}

/// Leptos doesn't escape a `<textarea>`'s content, and HTML drops a line end that opens it.
fn escaped_for_textarea(text: &str) -> String {
    let opening = if text.starts_with(['\r', '\n']) { "\n" } else { "" };
    format!("{opening}{}", text.replace('&', "&amp;").replace('<', "&lt;"))
}
