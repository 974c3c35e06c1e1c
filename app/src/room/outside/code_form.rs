//! The form that takes a room's code.

use leptos::{ev, html};
use rooms::{BadCode, Code};

use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::ui::{FieldError, effect};

#[component]
pub fn CodeForm(
    /// What it holds at first.
    #[prop(optional)]
    typed: String,
    /// Text that was submitted before the page came alive, and is no code.
    #[prop(optional, into)]
    refused: Signal<Option<String>>,
    #[prop(into)] on_code: Callback<Code>,
) -> impl IntoView {
    let (field, problem) = (NodeRef::<html::Input>::new(), RwSignal::new(None));
    let enter = move |typed: &str| {
        match typed.parse() {
            Ok(code) => return on_code.run(code),
            Err(BadCode::Length) => problem.set(Some(t!(room::code_length).into())),
            Err(BadCode::Symbol(symbol)) => {
                problem.set(Some(t!(room::code_symbol, symbol = symbol.to_string())))
            }
        }
        device::focus("#code");
    };
    effect(move || {
        if let Some((typed, field)) = refused.get().zip(field.get()) {
            field.set_value(&typed);
            enter(&typed);
        }
    });
    let on_submit = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        enter(&field.get().map(|field| field.value()).unwrap_or_default());
    };
    view! {
        <form class="card-form" action=local("/room") novalidate on:submit=on_submit>
            <div class="field">
                <label for="code">{t!(room::room_code)}</label>
                <input
                    id="code"
                    name="code"
                    dir="ltr"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                    value=typed
                    aria-describedby="code-problem"
                    aria-invalid=move || problem.read().is_some().then_some("true")
                    node_ref=field
                />
                <FieldError id="code-problem" message=problem.into() />
            </div>
            <button type="submit" class="button">{t!(room::join)}</button>
        </form>
    }
}
