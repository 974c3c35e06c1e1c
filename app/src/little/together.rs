//! A grown-up and the child, in turns. The child has the first seat.

use games::model::Seat;
use games::save::Saved;
use serde::{Deserialize, Serialize};

use crate::catalogue::{Person, t};
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::table::Names;
use crate::ui::faces::{CALM, face};
use crate::ui::{Markup, changing_markup, markup, on_storage_change};

const TOGETHER: Slot<Together> = Slot::new("parlour.scratch.little-together");
const FACES: [usize; 2] = [8, 9];

#[derive(Default, Serialize, Deserialize)]
struct Together(bool);

impl Saved for Together {
    const VERSION: u32 = 1;
}

pub fn is_on() -> bool {
    TOGETHER.read().unwrap_or_default().0
}

pub fn names() -> Names {
    Names(
        [t!(little::child), t!(little::grown_up)]
            .map(|name| Person { name: name.into(), is_reader: false })
            .into(),
    )
}

fn portrait(seat: Seat) -> AnyView {
    view! { <span class="one-of-two" data-seat=seat.to_string() aria-hidden="true" {..markup(face(FACES[seat], CALM.map(Into::into)))}></span> }
}

pub fn switch() -> AnyView {
    let is_set = RwSignal::new(false);
    on_storage_change(move || is_set.set(is_on()));
    let turn = move |_| {
        is_set.update(|is_set| *is_set = !*is_set);
        TOGETHER.replace(Some(&Together(is_set.get_untracked())));
    };
    view! {
        <button type="button" class="together" role="switch" aria-checked=move || is_set.get().to_string() on:click=turn>
            {portrait(0)}
            {portrait(1)}
            <span>{t!(little::with_a_grown_up)}</span>
            <i></i>
        </button>
    }
}

/// Whose turn it is, and a piece for each thing that they have. `in_words` says how many that is.
pub fn both(turn: Memo<Seat>, counts: Memo<[usize; 2]>, in_words: fn(usize) -> String) -> AnyView {
    let one = |seat: Seat| {
        let label = move || t!(little::one_of_two, child = seat == 0, has = in_words(counts.get()[seat]));
        view! {
            <div role="img" aria-label=label aria-current=move || (turn.get() == seat).then_some("true") data-seat=seat.to_string()>
                {portrait(seat)}
                <span {..changing_markup(move || Markup::from("<i></i>").repeat(counts.get()[seat]))} class="pieces"></span>
            </div>
        }
    };
    view! { <div class="the-two" data-testid="players">{one(0)}{one(1)}</div> }
}
