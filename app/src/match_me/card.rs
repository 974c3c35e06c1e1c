//! One card and what rises from it.

use games::match_me::{Face, MatchMeState, SECONDS_PER_MATCH};
use leptos::ev;

use super::board_state::BoardState;
use super::picture::Picture;
use super::symbols;
use crate::catalogue::t;
use crate::platform::intl;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::{changing_markup, effect, memo, on_tap, set_if_changed};

#[component]
pub fn Card(
    table: Table<MatchMeState>,
    state: BoardState,
    place: usize,
    tab_stop: RwSignal<usize>,
    on_flip: Callback<usize>,
) -> impl IntoView {
    let dealt = table.select(move |view| (view.cards.get(place).copied(), view.settings.card_set));
    let face = memo(move || match dealt.get().0 {
        Some(Face::Open(_)) if state.is_paused() => Face::Down,
        face => face.unwrap_or(Face::Down),
    });
    let picture =
        Signal::derive(move || face.get().symbol().map(|symbol| symbols::picture(dealt.get().1, symbol)));
    let back = move || state.own_cards()?.back(place);
    let label = move || {
        let number = place + 1;
        let name = |picture: &Picture| {
            state.own_cards().map_or_else(|| picture.name().into(), |own| own.name(place))
        };
        match (face.get(), picture.get().map(name)) {
            (_, None) => back().map_or_else(|| t!(match_me::card_face_down, number), |back| back.label),
            (Face::Matched(_), Some(picture)) => t!(match_me::card_matched, number, picture),
            (_, Some(picture)) => t!(match_me::card_open, number, picture),
        }
    };
    let side = move || match face.get() {
        Face::Down => "down",
        Face::Open(_) => "open",
        Face::Matched(_) => "matched",
    };

    let points =
        memo(move || state.rewards.read().iter().find(|reward| reward.0 == place).map(|reward| reward.1));

    view! {
        <div
            role="gridcell"
            class="cell"
            class:refused=move || state.refused.get() == Some(place)
            on:animationend=move |event| if event.animation_name() == "shake" { state.refused.set(None) }
        >
            <button
                type="button"
                class="card"
                id=format!("card-{place}")
                aria-label=label
                data-face=side
                data-back=move || back().map(|back| back.slug)
                tabindex=move || if tab_stop.get() == place { "0" } else { "-1" }
                on:focus=move |_| tab_stop.set(place)
                {..on_tap(f64::INFINITY, move || on_flip.run(place))}
            >
                <span class="card-turn"><span class="card-back"></span></span>
            </button>
            <div class="over-card" class:rewarded=move || points.get().is_some()>
                {state.own_cards().map_or_else(|| front(state, picture), |own| own.front(state, place, face))}
                {reward(state, place, points)}
            </div>
        </div>
    }
}

/// What a card's front has on it. That is outside the button: a closed card's markup must not hold its picture, yet
/// the picture has to be seen turning away.
pub struct Drawn<T: Send + Sync + 'static> {
    pub content: RwSignal<Option<T>>,
    pub is_turning_away: Signal<bool>,
}

impl<T: PartialEq + Send + Sync> Drawn<T> {
    pub fn new(state: BoardState, face_up: impl Fn() -> Option<T> + Copy + Send + Sync + 'static) -> Self {
        let content = RwSignal::new(None);
        effect(move || {
            let now = face_up();
            if now.is_some() || state.is_paused() {
                set_if_changed(content, now);
            }
        });
        Self {
            content,
            is_turning_away: Signal::derive(move || face_up().is_none() && content.read().is_some()),
        }
    }

    pub fn on_animation_end(&self) -> impl Fn(ev::AnimationEvent) + use<T> {
        let Self { content, is_turning_away } = *self;
        move |event| {
            // The card may have been opened again in the turn's last frame.
            if event.animation_name() == "turn-away" && is_turning_away.get_untracked() {
                content.set(None);
            }
        }
    }
}

fn front(state: BoardState, picture: Signal<Option<&'static Picture>>) -> AnyView {
    let drawn = Drawn::new(state, move || picture.get().map(Picture::svg));
    let Drawn { content, is_turning_away } = drawn;
    view! {
        <span
            class="card-front"
            class:turning-away=move || is_turning_away.get()
            {..changing_markup(move || content.get().unwrap_or_default())}
            on:animationend=drawn.on_animation_end()
        ></span>
    }
}

fn reward(state: BoardState, place: usize, points: Memo<Option<u32>>) -> impl IntoView {
    let remove = move |_| state.rewards.update(|rewards| rewards.retain(|reward| reward.0 != place));
    move || {
        points.get().map(|points| {
            view! {
                <span class="reward" aria-hidden="true" on:animationend=remove>
                    <b>{format!("+{}", intl::number(points.into()))}</b>
                    <span>{t!(match_me::seconds_gained, seconds = SECONDS_PER_MATCH)}</span>
                </span>
            }
        })
    }
}
