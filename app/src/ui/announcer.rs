//! Tells screen readers what happens.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Announcer(RwSignal<Vec<(u32, String)>>);

impl Announcer {
    pub(super) fn provide() {
        provide_context(Self(RwSignal::default()));
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Replaces whatever was said before, so that nothing stays behind to be studied.
    pub fn say(self, text: impl Into<String>) {
        self.add(text.into());
        self.0.update(|messages| drop(messages.drain(..messages.len() - 1)));
    }

    /// Follows what was said before, without cutting it off.
    pub fn add(self, text: String) {
        self.0.update(|messages| {
            messages.push((messages.last().map_or(0, |last| last.0.wrapping_add(1)), text))
        });
    }

    /// Says the phrases as one message, so that none cuts off another.
    pub fn say_all(self, phrases: impl Iterator<Item = String>) {
        let text = phrases.collect::<Vec<_>>().join(" ");
        if !text.is_empty() {
            self.say(text);
        }
    }
}

#[component]
pub fn LiveRegion() -> impl IntoView {
    let Announcer(messages) = Announcer::get();
    // Each message is a new element, so that the same words twice are heard twice.
    view! {
        <div class="visually-hidden" aria-live="polite" data-testid="announcer">
            <For each=move || messages.get() key=|message| message.0 let((_, text))>
                <p>{text}</p>
            </For>
        </div>
    }
}
