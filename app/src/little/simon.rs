//! Simon Says, slowly, with hearts.

use games::model::Logged;
use games::simon::{Action, Ending, Little, SimonState, Stage};
use icondata_bs::{BsEyeFill, BsHandIndexThumbFill, BsHeart, BsHeartFill};

use super::frame::{Frame, Growth, go_button};
use super::sizes::Sizes;
use crate::catalogue::t;
use crate::platform::device;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::simon::board::Board;
use crate::simon::board_state::BoardState;
use crate::simon::{keys, responses};
use crate::table::Controls;
use crate::table::{BotsMay, Table, side_table};
use crate::ui::{Icon, Markup, after_render, markup};

const SAVE: Slot<Logged<SimonState>> = Slot::new("parlour.scratch.little-simon");
const GROWTH: Growth = Growth {
    sizes: Sizes { key: "parlour.scratch.little-goal", all: &Little::GOALS },
    label: |count| t!(little::up_to, count),
    picture: |goal| Markup::fill(r#"<span class="beads">{}</span>"#, &[beads(goal, goal)]),
};

fn beads(done: usize, goal: usize) -> Markup {
    Markup::from(r#"<i class="done"></i>"#).repeat(done)
        + Markup::from("<i></i>").repeat(goal.saturating_sub(done))
}

#[component]
pub fn SimonPage() -> impl IntoView {
    let (table, controls) = side_table(
        || SAVE,
        BotsMay::NotWait,
        || Some(SimonState::little(GROWTH.sizes.chosen(), device::fresh_seed())),
    );
    let state = BoardState::with(controls);
    responses::connect(table, state, Signal::stored(u32::MAX), None);
    let start = move || {
        table.send(Action::Start);
        after_render(|| device::focus(".pad"));
    };
    let keyboard = keys::connect(table, Callback::new(move |()| start()));
    let is_idle = table.select(|view| view.stage == Stage::Idle);
    let ending = table.select(|view| match view.stage {
        Stage::Over { ending, .. } => Some(ending == Ending::GoalReached),
        _ => None,
    });
    view! {
        <Frame
            table
            controls
            title=t!(little::simon_title)
            description=t!(little::simon_description)
            class="simon play little"
            ending
            growth=GROWTH
            again=move || { controls.restart(); start() }
            focus=".pad"
            status=move || standing(table)
        >
            <div inert=move || is_idle.get()><Board table state keyboard /></div>
            <Show when=is_idle fallback=move || whose_turn(table, controls)>{go_button(t!(simon::start), start)}</Show>
        </Frame>
    }
}

/// In the middle of the toy.
fn whose_turn(table: Table<SimonState>, controls: Controls) -> AnyView {
    let is_turn = table.select(|view| view.stage.awaits_a_press());
    changing(move || {
        let icon = if is_turn.get() { BsHandIndexThumbFill } else { BsEyeFill };
        view! { <span class="cue" class:your-turn=is_turn.get() hidden=controls.is_paused()><Icon icon /></span> }
    })
}

fn standing(table: Table<SimonState>) -> AnyView {
    let now = table.select(|view| Some((view.little?, view.score as usize)));
    changing(move || {
        let Some((Little { hearts, goal, .. }, done)) = now.get() else { return ().into_any() };
        let heart = |place| view! { <Icon icon={if place < hearts { BsHeartFill } else { BsHeart }} /> };
        view! {
            <span class="hearts" role="img" aria-label=t!(little::hearts, count = hearts)>{(0..Little::HEARTS).map(heart).collect_view()}</span>
            <span class="beads" role="img" aria-label=t!(little::sequences, done, goal) {..markup(beads(done, goal))}></span>
        }
    })
}
