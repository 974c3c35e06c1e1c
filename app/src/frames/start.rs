//! Before a game: the start page's frame, remembered settings, and whether a game is waiting.

use icondata_bs::BsSliders;
use leptos::ev;

use crate::catalogue::t;
use crate::links::Linkable;
use crate::links::invitation::{self, Offer};
use crate::links::today;
use crate::platform::paint::after_paint;
use crate::platform::{address, device};
use crate::prelude::*;
use crate::site::has_rooms;
use crate::stored::Listing;
use crate::table::abandon;
use crate::ui::{
    BackLink, Confirm, Icon, InstructionsButton, Markup, MuteButton, markup, on_mount, on_storage_change,
    opens_elsewhere,
};

pub fn use_has_save(game: &'static Listing) -> ReadSignal<bool> {
    let (has_save, set_has_save) = signal(false);
    on_storage_change(move || set_has_save.set(game.has_save()));
    has_save
}

/// A game's settings, as the player last left them.
pub struct Remembered<G: Linkable>(RwSignal<G::Settings>);

impl<G: Linkable> Clone for Remembered<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Linkable> Copy for Remembered<G> {}

impl<G: Linkable> Remembered<G> {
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

/// What a start page needs of its game, with nothing left of the game's types.
#[derive(Clone, Copy)]
pub struct Entrance {
    game: &'static Listing,
    has_something_to_lose: fn() -> bool,
    has_daily_to_lose: fn() -> bool,
    abandon: fn(),
    challenge: fn() -> Option<Offer>,
}

impl Entrance {
    pub fn to<G: Linkable>() -> Self {
        Self {
            game: G::LISTING,
            has_something_to_lose: || G::SAVE.read().is_some_and(|saved| !saved.state().is_untouched()),
            has_daily_to_lose: || today::saved_attempt::<G>().is_some(),
            abandon: abandon::<G>,
            challenge: invitation::offer::<G>,
        }
    }
}

/// The title, the big buttons and, folded away below them, the options given as children.
#[component]
pub fn StartScreen(
    entrance: Entrance,
    instructions: fn() -> Markup,
    /// At the end.
    #[prop(optional, into)]
    offer: ViewFn,
    /// Whether the game can be played in a room.
    #[prop(optional)]
    is_online: bool,
    /// Holds the start back by preventing the click's default.
    #[prop(optional, into)]
    before_start: Option<Callback<ev::MouseEvent>>,
    children: Children,
) -> impl IntoView {
    let game = entrance.game;
    let (has_save, challenge, asking) = (use_has_save(game), RwSignal::new(None), RwSignal::new(false));
    on_storage_change(move || challenge.set((entrance.challenge)()));
    let start = move |click: ev::MouseEvent| {
        before_start.inspect(|check| check.run(click.clone()));
        // Opening the link elsewhere mustn't cost the saved game.
        if click.default_prevented() || opens_elsewhere(&click) {
            return;
        }
        if (entrance.has_something_to_lose)() {
            click.prevent_default();
            asking.set(true);
        } else {
            (entrance.abandon)();
        }
    };
    let cost = Signal::derive(move || match asking.get() && (entrance.has_daily_to_lose)() {
        true => t!(common::replace_daily_cost),
        false => t!(common::replace_cost),
    });
    let replace_saved_game = move || {
        (entrance.abandon)();
        address::go(&game.path("/play"));
    };
    // A choice made before the page can store it would be lost without a word.
    let (waiting, set_waiting) = signal(true);
    let is_unfolded = RwSignal::new(false);
    on_mount(move || {
        set_waiting.set(false);
        if address::current().ends_with("#options") {
            is_unfolded.set(true);
            // After the page has put the focus on its heading.
            after_paint(|| device::reveal("#options"));
        }
    });
    view! {
        <div class="top-bar">
            <BackLink label=t!(common::all_games) href="/" />
            <InstructionsButton href=game.path("/rules") instructions />
            <MuteButton />
        </div>
        <div class="hero">
            <div class="hero-art" aria-hidden="true" {..markup(game.art)}></div>
            <h1>{game.name()}</h1>
            <p>{game.tagline()}</p>
            <div class="stack">
                <Show when=move || has_save.get()>
                    <a class="button primary large" href=local(&game.path("/play"))>{t!(common::continue_game)}</a>
                </Show>
                {move || challenge.get().map(|Offer { address, stakes }| view! {
                    <a class="button large challenge" class:primary=move || !has_save.get() href=local(&address)>
                        {t!(common::play_the_challenge)} " " <small>{stakes}</small>
                    </a>
                })}
                <a
                    id="start"
                    class="button large"
                    class:primary=move || !has_save.get() && challenge.read().is_none()
                    href=local(&game.path("/play"))
                    on:click=start
                >
                    {move || if has_save.get() { t!(common::new_game) } else { t!(common::play) }}
                </a>
                {(is_online && has_rooms()).then(|| view! {
                    <a class="button" href=local(&format!("/room?new={}", game.id))>{t!(common::play_with_friends)}</a>
                })}
            </div>
        </div>
        <Confirm
            title=t!(common::replace_title)
            cost
            asking
            keep_label=t!(common::keep_it)
            go_label=t!(common::start_the_new_game)
            on_go=replace_saved_game
        />
        <details class="fold" open=move || is_unfolded.get()>
            <summary><Icon icon=BsSliders />{t!(common::options)}</summary>
            <fieldset id="options" class="options" disabled=move || waiting.get()>
                <legend class="visually-hidden">{t!(common::options)}</legend>
                {children()}
            </fieldset>
        </details>
        {offer.run()}
    }
}
