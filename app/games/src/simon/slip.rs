//! Where a game went wrong.

use super::{Ending, Event, Mode, Pad, SimonState, Stage};
use crate::model::{Logged, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The last sequence, in the order in which it was to be pressed.
    pub pads: Vec<Pad>,
    /// How many of them were right.
    pub place: usize,
    /// None if time ran out.
    pub pressed: Option<Pad>,
}

impl Slip {
    /// Of a game that ended in one.
    pub fn of(game: &Logged<SimonState>) -> Option<Self> {
        let (state, mut place, mut pressed) = (game.state(), 0, None);
        if !matches!(state.view(None).stage, Stage::Over { ending, .. } if ending != Ending::GoalReached) {
            return None;
        }
        let mut note = |state: &SimonState, events: &[Event]| {
            let view = state.view(None);
            match view.stage {
                Stage::Over { .. } => {
                    let wrong =
                        |event: &Event| if let Event::PressedWrong(pad) = *event { Some(pad) } else { None };
                    pressed = pressed.or(events.iter().find_map(wrong));
                }
                Stage::Input { done } if done < view.level => place = done,
                _ => place = 0,
            }
        };
        game.log().walk(state.now(), &mut note).ok()?;
        let mut pads = state.sequence().to_vec();
        if state.settings().mode == Mode::Reverse {
            pads.reverse();
        }
        Some(Self { pads, place, pressed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::simon::{Action, Settings};

    /// At level 3, with so many pads of it repeated.
    fn under_way(mode: Mode, right: usize) -> Logged<SimonState> {
        let mut game =
            Logged::<SimonState>::deal(Settings { mode, ..Settings::default() }, Seed::new("picnic"));
        game.act(0, Action::Start).unwrap();
        for presses in [1, 2, right] {
            while !game.view(None).stage.awaits_a_press() {
                game.advance(game.next_deadline().unwrap(), &());
            }
            let mut pads = game.state().sequence().to_vec();
            if mode == Mode::Reverse {
                pads.reverse();
            }
            for &pad in &pads[..presses] {
                [Action::Press(pad), Action::Release(pad)]
                    .into_iter()
                    .for_each(|action| _ = game.act(0, action).unwrap());
            }
        }
        game
    }

    #[test]
    fn a_wrong_pad_is_placed_in_the_order_of_pressing() {
        for (mode, right) in [(Mode::Classic, 0), (Mode::Classic, 2), (Mode::Reverse, 1)] {
            let mut game = under_way(mode, right);
            assert_eq!(Slip::of(&game), None);
            let wrong = [Pad::Red, Pad::Green].into_iter().find(|&pad| {
                let mut tried = game.clone();
                tried.act(0, Action::Press(pad)).is_ok() && tried.state().outcome().is_some()
            });
            game.act(0, Action::Press(wrong.unwrap())).unwrap();
            let slip = Slip::of(&game).unwrap();
            assert_eq!((slip.pads.len(), slip.place, slip.pressed), (3, right, wrong));
            assert_eq!(Some(slip.pads[right]), game.view(None).missed);
        }
    }

    #[test]
    fn running_out_of_time_is_a_slip_with_no_pad() {
        let mut game = under_way(Mode::Arcade, 1);
        game.advance(60_000, &());
        assert_eq!(Slip::of(&game).map(|slip| (slip.place, slip.pressed)), Some((1, None)));
    }
}
