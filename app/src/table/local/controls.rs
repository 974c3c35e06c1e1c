//! What can be done with a game on this device, and with none in a room.

use games::model::Seat;
use leptos::prelude::*;

pub enum Press {
    Pause,
    Resume,
    Restart,
    LiftCurtain,
    LetBotMove,
}

type Backing = Box<dyn Fn(Press) + Send + Sync>;

#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub(super) paused: RwSignal<bool>,
    pub(super) curtain: RwSignal<Option<Seat>>,
    pub(super) is_bot_waiting: RwSignal<bool>,
    backing: StoredValue<Option<Backing>>,
}

impl Controls {
    pub fn is_paused(self) -> bool {
        self.paused.get()
    }

    pub fn pause(self) {
        self.press(Press::Pause);
    }

    pub fn resume(self) {
        self.press(Press::Resume);
    }

    /// Asks for a fresh deal with the same settings. The player is asked first if there is anything to lose.
    pub fn restart(self) {
        self.press(Press::Restart);
    }

    /// The person to whom a shared device must be passed. Until they have it, the view is a spectator's.
    pub fn curtain(self) -> Option<Seat> {
        self.curtain.get()
    }

    pub fn lift_curtain(self) {
        self.press(Press::LiftCurtain);
    }

    /// For [`Self::let_bot_move`], at the pace of "wait for me".
    pub fn is_bot_waiting(self) -> bool {
        self.is_bot_waiting.get()
    }

    pub fn let_bot_move(self) {
        self.press(Press::LetBotMove);
    }

    pub(super) fn on_press(self, backing: Backing) {
        self.backing.set_value(Some(backing));
    }

    fn press(self, press: Press) {
        self.backing.try_with_value(|backing| backing.as_ref().map(|backing| untrack(|| backing(press))));
    }
}
