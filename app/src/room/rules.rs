//! The rules in force, each explained in a line, and the way to the whole of them.

use rooms::{Kind, Ranking};

use super::connection::session::Session;
use super::wire::RoomView;
use super::words;
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{InstructionsDialog, Markup};

pub struct Rule {
    name: String,
    line: String,
}

impl Rule {
    pub fn new(name: impl Into<String>, line: impl Into<String>) -> Self {
        Self { name: name.into(), line: line.into() }
    }
}

/// What a game has to say of its rules.
#[derive(Clone, Copy)]
pub struct Rulebook {
    pub in_force: fn(&RoomView) -> Vec<Rule>,
    pub instructions: fn() -> Markup,
}

/// Of the game that is under way, or else the next.
pub fn kind_at_hand(view: &RoomView) -> Kind {
    view.game.as_ref().map_or(view.choice.kind, |game| game.kind)
}

fn the_rooms_own(view: &RoomView) -> Vec<Rule> {
    let (kind, choice, mut rules) = (kind_at_hand(view), view.choice, Vec::new());
    if kind == Kind::Race {
        let line = match choice.race.ranking {
            Ranking::Time => t!(room::by_time_means),
            Ranking::Moves => t!(room::by_moves_means),
        };
        rules.push(Rule::new(
            t!(room::option_is, option = t!(room::ranking), value = words::ranking(choice.race.ranking)),
            line,
        ));
        rules.extend(choice.race.time_limit.map(|limit| {
            let name =
                t!(room::option_is, option = t!(room::time_limit), value = words::time_limit(Some(limit)));
            Rule::new(name, t!(room::time_limit_means))
        }));
    }
    if kind.has_turns() {
        let own = view.member(view.you).and_then(|you| you.clock).filter(|&own| own > choice.clock);
        let clock = own.unwrap_or(choice.clock);
        let option = if own.is_some() { t!(room::your_time_for_a_turn) } else { t!(room::time_for_a_turn) };
        let line = clock
            .limit()
            .map_or(t!(room::no_clock_means).into(), |_| t!(room::clock_means, bot = kind.has_bots()));
        rules.push(Rule::new(t!(room::option_is, option, value = words::clock(clock)), line));
    }
    rules.extend(
        (choice.podium && kind.is_for_all()).then(|| Rule::new(t!(room::podium), t!(room::podium_means))),
    );
    rules
}

#[component]
pub fn Rules(session: Session, book: Rulebook) -> impl IntoView {
    let rules = move || session.read(|view| (book.in_force)(view).into_iter().chain(the_rooms_own(view)));
    let (game, open) = (untrack(|| session.choice().kind), RwSignal::new(false));
    let game = session.peek(|view| view.game.as_ref().map_or(game, |game| game.kind)).game().id();
    let rule = |Rule { name, line }| view! { <div><dt>{name}</dt> " " <dd>{line}</dd> " "</div> };
    view! {
        <div class="rules-in-force">
            <dl data-testid="choice">{move || rules().map(rule).collect_view()}</dl>
            <button type="button" class="button small" on:click=move |_| open.set(true)>{t!(common::how_to_play)}</button>
            // The pictures have their colours from the game's class.
            <div class=game><InstructionsDialog open instructions=book.instructions /></div>
        </div>
    }
}
