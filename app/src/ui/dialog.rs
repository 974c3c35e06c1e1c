//! A modal dialog. The browser's own element traps focus and gives it back.

use icondata_bs::BsXLg;
use leptos::{ev, html};

use super::{Icon, after_render, effect};
use crate::catalogue::t;
use crate::prelude::*;

#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] open: Signal<bool>,
    /// Runs for the X, Escape and the backdrop. Without it, the dialog waits for an answer.
    #[prop(optional, into)]
    on_dismiss: Option<Callback<()>>,
    /// Runs for Escape, in a dialog that has no X.
    #[prop(optional, into)]
    on_escape: Option<Callback<()>>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let open = Memo::new(move |_| open.get());
    let show = move || {
        let Some(dialog) = element.get_untracked() else { return };
        if !open.get_untracked() {
            dialog.close();
        } else if !dialog.open() && dialog.is_connected() {
            let _ = dialog.show_modal();
        }
    };
    effect(move || {
        open.track();
        // After the content is in, so that the browser finds something to focus.
        after_render(move || {
            if open.try_get_untracked().is_some() {
                show();
            }
        });
    });

    let dismiss = move || {
        if let Some(on_dismiss) = on_dismiss {
            on_dismiss.run(());
        }
    };
    let escape = move || on_escape.map_or_else(dismiss, |on_escape| on_escape.run(()));
    let on_key = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" {
            // The page behind must not take the same press for a pause.
            event.stop_propagation();
            event.prevent_default();
            if !event.repeat() {
                escape();
            }
        }
    };
    // The panel fills the dialog, so only a press on the backdrop has the dialog as its target.
    // A drag that merely ends there, as when selecting text, doesn't count.
    let pressed_backdrop = StoredValue::new(false);
    let is_backdrop = |event: &ev::Event| event.target() == event.current_target();

    let content = move || {
        view! {
            <div class="dialog-panel">
                <header>
                    <h2>{move || title.get()}</h2>
                    {on_dismiss.map(|_| view! {
                        <button type="button" class="icon-button" aria-label=t!(common::close) on:click=move |_| dismiss()>
                            <Icon icon=BsXLg />
                        </button>
                    })}
                </header>
                {children()}
            </div>
        }
    };
    view! {
        <dialog
            class=format!("dialog {class}")
            node_ref=element
            aria-label=move || title.get()
            on:keydown=on_key
            on:pointerdown=move |event| pressed_backdrop.set_value(is_backdrop(&event))
            on:click=move |event| {
                if pressed_backdrop.get_value() && is_backdrop(&event) {
                    dismiss();
                }
            }
            // Android's back gesture closes a dialog without asking.
            on:close=move |_| {
                if open.try_get_untracked() == Some(true) {
                    dismiss();
                    show();
                }
            }
        >
            {move || open.get().then(|| untrack(&content))}
        </dialog>
    }
}
