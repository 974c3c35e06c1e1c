//! The keyboard: any ordinary key starts, and each pad has its keys.

use games::Millis;
use games::simon::{Action, Pad, PadCount, SimonState};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::slugs;
use crate::platform::device;
use crate::platform::keyboard::{self, Layout};
use crate::table::Table;
use crate::ui::{PreferenceStore, grid_neighbour, on_mount, use_listener};

/// A pad's key that follows another as soon as this belongs to the same sequence.
const TYPING_ON: Millis = 1_000;

/// They lie on the keyboard as the pads do on the screen.
pub fn places(count: PadCount) -> &'static [char] {
    match count {
        PadCount::Four => &['Q', 'W', 'A', 'S'],
        PadCount::Six => &['Q', 'W', 'E', 'A', 'S', 'D'],
    }
}

/// Where the layout is unknown, the pads show QWERTY's letters, so those must work wherever they lie.
fn pad_for(key: &str, code: &str, count: PadCount, knows_layout: bool) -> Option<Pad> {
    let pressed = keyboard::place(code).filter(|_| knows_layout).or_else(|| keyboard::shortcut(key, code))?;
    let by_letter = places(count).iter().position(|&place| place == pressed);
    let place = by_letter.or_else(|| (pressed.to_digit(10)? as usize).checked_sub(1))?;
    count.pads().get(place).copied()
}

#[derive(Clone, Copy)]
pub struct Keyboard {
    /// Whether the last input came from it.
    pub in_use: ReadSignal<bool>,
    layout: RwSignal<Option<Layout>>,
}

impl Keyboard {
    pub fn mark(self, place: char) -> String {
        self.layout.read().as_ref().and_then(|layout| layout.mark(place)).unwrap_or_else(|| place.into())
    }
}

pub fn connect(table: Table<SimonState>, start: Callback<()>) -> Keyboard {
    let layout = RwSignal::new(None);
    let ask_for_layout =
        move || spawn_local(async move { _ = layout.try_set(Layout::at(places(PadCount::Six)).await) });
    on_mount(ask_for_layout);
    use_listener(ev::focus, move |_| ask_for_layout());

    let (in_use, set_in_use) = signal(false);
    let preferences = PreferenceStore::get();
    // By the physical key, since Shift can change what a key is called while it is down.
    let held = StoredValue::new(Vec::<(String, Pad)>::new());
    let typing_until = StoredValue::new(0);

    use_listener(ev::pointerdown, move |_| set_in_use.set(false));
    use_listener(ev::keydown, move |event| {
        set_in_use.set(true);
        let (key, (stage, count)) = (event.key(), table.peek(|view| (view.stage, view.settings.pads)));
        let is_activation = key == "Enter" || key == " ";
        let code = event.code();
        let is_character = key.chars().count() == 1 && !is_activation || keyboard::place(&code).is_some();
        let focused = count
            .pads()
            .iter()
            .position(|&pad| device::find(&format!("#{}:focus", slugs::pad(pad))).is_some());
        let is_for_something_else = event.ctrl_key()
            || event.alt_key()
            || event.meta_key()
            || device::find("dialog[open], .pause-panel").is_some()
            || is_character && !preferences.current().shortcuts
            || is_activation && focused.is_none() && device::find("a:focus, button:focus").is_some();
        if is_for_something_else {
            return;
        }

        // Whoever types on after a mistake isn't asking for another game.
        let pad = pad_for(&key, &code, count, layout.read().is_some());
        let is_typing_on = pad.is_some() && device::now() < typing_until.get_value();
        if pad.is_some() {
            typing_until.set_value(device::now() + TYPING_ON);
        }

        if stage.is_between_games() {
            if is_character || is_activation || key.starts_with("Arrow") || key == "Backspace" {
                event.prevent_default();
                if !event.repeat() && !is_typing_on {
                    start.run(());
                }
            }
        } else if let Some(pad) = focused.filter(|_| is_activation).map(|place| count.pads()[place]).or(pad) {
            event.prevent_default();
            if !event.repeat() {
                table.send(Action::Press(pad));
                held.write_value().push((code, pad));
            }
        } else if let Some(place) = grid_neighbour((count.pads().len() / 2, 2), focused.unwrap_or(0), &key) {
            event.prevent_default();
            device::focus(&format!("#{}", slugs::pad(count.pads()[place])));
        }
    });
    let let_go = move |is_up: &dyn Fn(&str) -> bool| {
        let lifted: Vec<_> = held.write_value().extract_if(.., |(code, _)| is_up(code)).collect();
        lifted.into_iter().for_each(|(_, pad)| table.send(Action::Release(pad)));
    };
    use_listener(ev::keyup, move |event| let_go(&|code| code == event.code()));
    // Another window will be told when they come up.
    use_listener(ev::blur, move |_| let_go(&|_| true));
    Keyboard { in_use, layout }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_in_either_case_and_digits_follow_the_layout() {
        let four = ["q", "W", "3", "s", "e", "0", "5"].map(|key| pad_for(key, "", PadCount::Four, false));
        assert_eq!(
            four,
            [Some(Pad::Red), Some(Pad::Yellow), Some(Pad::Green), Some(Pad::Purple), None, None, None]
        );
        let six = ["w", "6"].map(|key| pad_for(key, "", PadCount::Six, true));
        assert_eq!(six, [Some(Pad::Blue), Some(Pad::Purple)]);
    }

    #[test]
    fn the_top_left_key_is_the_pad_that_shows_its_letter() {
        let top_left =
            |key| [true, false].map(|knows_layout| pad_for(key, "KeyQ", PadCount::Four, knows_layout));
        assert_eq!(top_left("й"), [Some(Pad::Red); 2]);
        assert_eq!(top_left("a"), [Some(Pad::Red), Some(Pad::Green)]);
    }
}
