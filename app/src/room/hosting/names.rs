//! Made-up names, so that no child's own is typed or stored. They are in the host's language.

use rooms::Command;

use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::ui::Confirm;

fn made_up() -> Vec<String> {
    t!(hosting::made_up_names).split(',').map(|name| name.trim().to_owned()).collect()
}

pub fn button(session: Session) -> AnyView {
    let (are_made_up, asking) = (session.select(|view| view.made_up_names), RwSignal::new(false));
    let press = move |_| {
        if are_made_up.get_untracked() {
            session.ask(Command::MakeUpNames(Vec::new()))
        } else {
            asking.set(true)
        }
    };
    let make_up = move || {
        let mut names = made_up();
        // Or every class would begin with the same one.
        let first = device::random_number() as usize % names.len();
        names.rotate_left(first);
        session.ask(Command::MakeUpNames(names));
    };
    view! {
        <button type="button" class="button small" on:click=press>
            {move || if are_made_up.get() { t!(hosting::let_them_type) } else { t!(hosting::make_up_names) }}
        </button>
        <Confirm title=t!(hosting::make_up_title) cost=t!(hosting::make_up_cost) asking keep_label=t!(hosting::keep_names) go_label=t!(hosting::make_them_up) on_go=make_up />
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::collections::BTreeSet;

    use rooms::{LARGEST_MESSAGE, LONGEST_NAME, MOST_MEMBERS, Request};

    use super::*;
    use crate::Language;

    #[test]
    fn every_language_has_a_name_for_each_place_and_they_fit_in_a_message() {
        for language in Language::all() {
            let names = language.speak(made_up);
            assert_eq!(BTreeSet::from_iter(&names).len(), MOST_MEMBERS, "{}", language.code());
            assert!(names.iter().all(|name| (1..=LONGEST_NAME).contains(&name.chars().count())));
            let request = Request::Do { id: u32::MAX, command: Command::MakeUpNames(names) };
            assert!(serde_json::to_string(&request).unwrap().len() <= LARGEST_MESSAGE);
        }
    }
}
