//! Before a game: the start page's frame, remembered settings, and whether a game is waiting.

use leptos::ev;
use leptos::prelude::*;

use super::{Listing, Playable};
use crate::ui::{BackLink, InstructionsButton, MuteButton, on_mount, on_storage_change, opens_elsewhere};

pub fn use_has_save(game: &'static Listing) -> ReadSignal<bool> {
    let (has_save, set_has_save) = signal(false);
    on_storage_change(move || set_has_save.set(game.has_save()));
    has_save
}

/// A game's settings, as the player last left them.
pub struct Remembered<G: Playable>(RwSignal<G::Settings>);

impl<G: Playable> Clone for Remembered<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Remembered<G> {}

impl<G: Playable> Remembered<G> {
    pub fn new() -> Self {
        let settings = RwSignal::default();
        on_storage_change(move || settings.set(G::SETTINGS.read().unwrap_or_default()));
        Self(settings)
    }

    pub fn get(self) -> G::Settings {
        self.0.get()
    }

    pub fn change(self, change: impl FnOnce(&mut G::Settings)) {
        self.0.set(G::SETTINGS.update(|settings| {
            change(settings);
            settings.clone()
        }));
    }
}

/// The title, the big buttons and, below them, the options given as children.
#[component]
pub fn StartScreen(
    game: &'static Listing,
    rules: fn() -> AnyView,
    #[prop(default = "Start Game")] start_label: &'static str,
    /// Calls [`super::abandon`], or holds the start back by preventing the click's default.
    #[prop(into)]
    on_start: Callback<ev::MouseEvent>,
    children: Children,
) -> impl IntoView {
    let has_save = use_has_save(game);
    // A choice made before the page can store it would be lost without a word.
    let (waiting, set_waiting) = signal(true);
    on_mount(move || set_waiting.set(false));
    view! {
        <div class="top-bar">
            <BackLink label="All games" href="/" />
            <MuteButton />
        </div>
        <div class="hero">
            <div class="hero-art" aria-hidden="true" inner_html=game.art></div>
            <h1>{game.name}</h1>
            <p>{game.tagline}</p>
            <div class="stack">
                <Show when=move || has_save.get()>
                    <a class="button primary large" href=game.path("/play")>"Continue"</a>
                </Show>
                <a
                    class="button large"
                    class:primary=move || !has_save.get()
                    href=game.path("/play")
                    // Opening the link elsewhere mustn't cost the saved game.
                    on:click=move |event| if !opens_elsewhere(&event) { on_start.run(event) }
                >
                    {start_label}
                </a>
                <InstructionsButton href=game.path("/rules") rules />
            </div>
            <Show when=move || has_save.get()>
                <p class="hint">"Starting a new game replaces your saved one."</p>
            </Show>
        </div>
        <fieldset class="options" disabled=waiting>
            <legend class="visually-hidden">"Options"</legend>
            {children()}
        </fieldset>
    }
}
