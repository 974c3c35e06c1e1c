//! A Simon toy over a network. A press is whole at once, and the flashes are left to each device.

use games::model::{Events, Logged, Rules, Seat};
use games::simon::{Action, Group, Mode, Pad, Settings, SimonState, Stage};
use games::{Millis, Seed};

use super::{Shelved, read};
use crate::{AnyAction, AnyView, Refusal, Scene, Showing, SimonOptions};

/// Time to look up from the lobby.
const LEAD_IN: Millis = 2_000;

pub type Toy = Shelved<SimonState>;

pub fn deal(options: SimonOptions, mode: Mode, group: Group, seed: Seed) -> Toy {
    Logged::deal(
        Settings { mode, group, speed: options.speed, pads: options.pads, ..Settings::default() },
        seed,
    )
    .into()
}

pub fn read_press(action: &AnyAction) -> Result<Pad, Refusal> {
    if let Action::Press(pad) = read(action)? { Ok(pad) } else { Err(Refusal::Malformed) }
}

fn stage(toy: &Toy) -> Stage {
    toy.view(None).stage
}

/// Starts the game when it is time to. All else that time brings is the flashes and their end.
pub fn advance(toy: &mut Toy, to: Millis) -> Events<SimonState> {
    toy.advance(to, &());
    let is_due = stage(toy) == Stage::Idle && to >= LEAD_IN;
    if is_due { toy.act(0, Action::Start).unwrap_or_default() } else { Events::default() }
}

pub fn next_deadline(toy: &Toy) -> Option<Millis> {
    if stage(toy) == Stage::Idle {
        Some(LEAD_IN)
    } else {
        toy.state().playback().map(|playback| playback.end())
    }
}

/// `None` once the whole sequence has been repeated.
pub fn show_again(toy: &mut Toy) -> Option<Events<SimonState>> {
    matches!(stage(toy), Stage::Showing | Stage::Input { .. }).then(|| toy.resume())
}

pub fn has_begun_repeating(toy: &Toy) -> bool {
    matches!(stage(toy), Stage::Input { done: 1.. })
}

pub fn scene(toy: &Toy, whose: Seat) -> Scene<AnyView, ()> {
    let (mut view, state) = (toy.view(None), toy.state());
    view.lit = None;
    let showing = state.playback().map(|playback| Showing {
        starts_in: playback.from.saturating_sub(state.now()),
        playback: playback.clone(),
    });
    Scene { board: AnyView::Simon(view), whose, showing, progress: () }
}
