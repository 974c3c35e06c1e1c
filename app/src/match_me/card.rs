//! One card and what rises from it.

use games::match_me::{Face, Flip, MatchMe, SECONDS_PER_MATCH};
use leptos::ev;
use leptos::prelude::*;

use super::events::Effects;
use super::symbols::{self, Picture};
use crate::driver::Driver;
use crate::ui::effect;

#[component]
pub fn Card(
    driver: Driver<MatchMe>,
    effects: Effects,
    place: usize,
    tab_stop: RwSignal<usize>,
) -> impl IntoView {
    let dealt = driver.select(move |view| (view.cards.get(place).copied(), view.settings.card_set));
    let face = Memo::new(move |_| match dealt.get().0 {
        Some(Face::Open(_)) if driver.is_paused() => Face::Down,
        face => face.unwrap_or(Face::Down),
    });
    let picture = move || face.get().symbol().map(|symbol| symbols::picture(dealt.get().1, symbol));
    let label = move || match (face.get(), picture()) {
        (Face::Matched(_), Some(picture)) => format!("Card {}, {}, matched", place + 1, picture.name),
        (_, picture) => {
            format!("Card {}, {}", place + 1, picture.map_or("face down", |picture| picture.name))
        }
    };
    let state = move || match face.get() {
        Face::Down => "down",
        Face::Open(_) => "open",
        Face::Matched(_) => "matched",
    };

    // A closed card's markup must not hold its picture, yet the picture has to be seen turning
    // away. So a copy does the first half of the turn, outside the card, and then goes.
    let turning_away = RwSignal::new(None);
    let mut before: Option<(u32, Option<&'static Picture>)> = None;
    effect(move || {
        let (deal, picture) = (driver.deal_number(), picture());
        let closed_in_play = picture.is_none() && !driver.is_paused();
        turning_away
            .set(before.filter(|before| closed_in_play && before.0 == deal).and_then(|before| before.1));
        before = Some((deal, picture));
    });

    let flip = move || {
        driver.act(Flip(place));
    };
    // Two fingers at once make no click. After one finger, the click finds the card already open.
    let on_pointer_up = move |event: ev::PointerEvent| {
        let card = event_target::<web_sys::Element>(&event).get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        let is_inside =
            (card.left()..=card.right()).contains(&x) && (card.top()..=card.bottom()).contains(&y);
        if event.pointer_type() == "touch" && is_inside {
            flip();
        }
    };

    view! {
        <div role="gridcell" class="cell">
            <button
                type="button"
                class="card"
                id=format!("card-{place}")
                aria-label=label
                data-face=state
                tabindex=move || if tab_stop.get() == place { "0" } else { "-1" }
                on:focus=move |_| tab_stop.set(place)
                on:pointerup=on_pointer_up
                on:click=move |_| flip()
            >
                <span class="card-turn">
                    <span class="card-back"></span>
                    <span class="card-front" inner_html=move || picture().map(Picture::svg).unwrap_or_default()></span>
                </span>
            </button>
            {move || turning_away.get().map(|picture: &Picture| view! {
                <span
                    class="card-front turning-away"
                    inner_html=picture.svg()
                    on:animationend=move |_| turning_away.set(None)
                ></span>
            })}
            <Reward effects place />
        </div>
    }
}

#[component]
fn Reward(effects: Effects, place: usize) -> impl IntoView {
    let points = Memo::new(move |_| {
        effects.rewards.read().iter().find(|reward| reward.0 == place).map(|reward| reward.1)
    });
    let remove = move |_| effects.rewards.update(|rewards| rewards.retain(|reward| reward.0 != place));
    move || {
        points.get().map(|points| {
            view! {
                <span class="reward" aria-hidden="true" on:animationend=remove>
                    <b>{format!("+{points}")}</b>
                    <span>{format!("+{SECONDS_PER_MATCH} s")}</span>
                </span>
            }
        })
    }
}
