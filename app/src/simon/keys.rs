//! The keyboard: any ordinary key starts, and each pad has its keys.

use games::simon::{Action, Pad, PadCount, Simon};
use leptos::ev;
use leptos::prelude::*;

use super::words;
use crate::driver::Driver;
use crate::platform::device;
use crate::ui::{PreferenceStore, grid_neighbour, use_listener};

/// They lie on the keyboard as the pads do on the screen.
pub fn letters(count: PadCount) -> &'static [&'static str] {
    match count {
        PadCount::Four => &["Q", "W", "A", "S"],
        PadCount::Six => &["Q", "W", "E", "A", "S", "D"],
    }
}

fn pad_for(key: &str, count: PadCount) -> Option<Pad> {
    let by_letter = letters(count).iter().position(|letter| letter.eq_ignore_ascii_case(key));
    let place = by_letter.or_else(|| key.parse::<usize>().ok()?.checked_sub(1))?;
    count.pads().get(place).copied()
}

/// Returns whether the last input came from a keyboard.
pub fn connect(driver: Driver<Simon>, start: Callback<()>) -> ReadSignal<bool> {
    let (in_use, set_in_use) = signal(false);
    let preferences = PreferenceStore::get();
    // By the physical key, since Shift can change what a key is called while it is down.
    let held = StoredValue::new(None::<(String, Pad)>);

    use_listener(ev::pointerdown, move |_| set_in_use.set(false));
    use_listener(ev::keydown, move |event| {
        set_in_use.set(true);
        let (key, (stage, count)) = (event.key(), driver.peek(|view| (view.stage, view.settings.pads)));
        let is_activation = key == "Enter" || key == " ";
        let is_character = key.chars().count() == 1 && !is_activation;
        let focused = count
            .pads()
            .iter()
            .position(|&pad| device::find(&format!("#{}:focus", words::pad(pad))).is_some());
        let is_for_something_else = event.ctrl_key()
            || event.alt_key()
            || event.meta_key()
            || device::find("dialog[open], .pause-panel").is_some()
            || is_character && !preferences.current().shortcuts
            || is_activation && focused.is_none() && device::find("a:focus, button:focus").is_some();
        if is_for_something_else {
            return;
        }

        if stage.is_between_games() {
            if is_character || is_activation || key.starts_with("Arrow") || key == "Backspace" {
                event.prevent_default();
                if !event.repeat() {
                    start.run(());
                }
            }
        } else if let Some(pad) =
            focused.filter(|_| is_activation).map(|place| count.pads()[place]).or(pad_for(&key, count))
        {
            event.prevent_default();
            if !event.repeat() && driver.act(Action::Press(pad)) {
                held.set_value(Some((event.code(), pad)));
            }
        } else if let Some(place) = grid_neighbour((count.pads().len() / 2, 2), focused.unwrap_or(0), &key) {
            event.prevent_default();
            device::focus(&format!("#{}", words::pad(count.pads()[place])));
        }
    });
    use_listener(ev::keyup, move |event| {
        if let Some((_, pad)) = held.get_value().filter(|(code, _)| *code == event.code()) {
            held.set_value(None);
            driver.act(Action::Release(pad));
        }
    });
    in_use
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_in_either_case_and_digits_follow_the_layout() {
        let four = ["q", "W", "3", "s", "e", "0", "5"].map(|key| pad_for(key, PadCount::Four));
        assert_eq!(
            four,
            [Some(Pad::Red), Some(Pad::Yellow), Some(Pad::Green), Some(Pad::Purple), None, None, None]
        );
        assert_eq!(["w", "6"].map(|key| pad_for(key, PadCount::Six)), [Some(Pad::Blue), Some(Pad::Purple)]);
    }
}
