//! The question before something is destroyed.

use super::Dialog;
use crate::prelude::*;

#[component]
pub fn Confirm(
    #[prop(into)] title: Signal<String>,
    /// What would be lost.
    #[prop(into)]
    cost: Signal<&'static str>,
    asking: RwSignal<bool>,
    keep_label: &'static str,
    go_label: &'static str,
    /// Also for the X, Escape and the backdrop.
    #[prop(optional, into)]
    on_keep: Option<Callback<()>>,
    #[prop(into)] on_go: Callback<()>,
) -> impl IntoView {
    let answer = move |action: Option<Callback<()>>| {
        asking.set(false);
        if let Some(action) = action {
            action.run(());
        }
    };
    view! {
        <Dialog title open=asking on_dismiss=move || answer(on_keep)>
            <p>{move || cost.get()}</p>
            <div class="stack">
                <button type="button" class="button primary" autofocus on:click=move |_| answer(on_keep)>{keep_label}</button>
                <button type="button" class="button danger" on:click=move |_| answer(Some(on_go))>{go_label}</button>
            </div>
        </Dialog>
    }
}
