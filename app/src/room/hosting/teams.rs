//! Arranging who plays UNO with whom.

use rooms::{Command, Sitter};

use crate::catalogue::t;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::people::{bots_named, name_of};
use crate::ui::memo;
use crate::uno::seating::cast;

/// Each team is a row of two. Pressing one name and then another has those two change seats.
pub fn arrangement(session: Session) -> AnyView {
    let (seating, taken_up) = (session.select(|view| view.seating.clone()), RwSignal::new(None::<Sitter>));
    let press = move |sitter: Sitter| {
        let mut seating = seating.get();
        let seat_of = |sitter| seating.iter().position(|&other| other == sitter);
        match taken_up.get().and_then(seat_of).zip(seat_of(sitter)) {
            Some((one, other)) => {
                seating.swap(one, other);
                taken_up.set(None);
                session.ask(Command::Arrange(seating));
            }
            None => taken_up.set(Some(sitter)),
        }
    };
    let button = move |seat: usize| {
        let sitter = memo(move || seating.read().get(seat).copied());
        let name =
            session.select(move |view| Some(name_of(view, &bots_named(view, cast::bot_name), sitter.get()?)));
        view! {
            <button type="button" class="button" aria-pressed=move || (taken_up.get() == sitter.get()).to_string() on:click=move |_| sitter.get().into_iter().for_each(press)>
                <bdi translate="no">{move || name.get()}</bdi>
            </button>
        }
    };
    let pairs = memo(move || seating.read().len() / 2);
    let teams = move || {
        let pairs = pairs.get();
        let team = move |team: usize| view! { <div class="row" role="group" aria-label=t!(hosting::team, number = team + 1)>{button(team)}{button(team + pairs)}</div> };
        changing(move || untrack(|| (0..pairs).map(team).collect_view().into_any()))
    };
    view! {
        <fieldset class="chips whole-row teams" data-testid="teams">
            <legend>{t!(hosting::teams)}</legend>
            <p class="hint">{move || if pairs.get() > 0 { t!(hosting::how_to_arrange) } else { t!(uno::partners_need_seats) }}</p>
            {changing(teams)}
        </fieldset>
    }
}
