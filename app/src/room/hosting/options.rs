//! Choosing the next game, and starting it.

use std::num::NonZeroU8;

use rooms::{Command, Game, Kind, Ranking, TurnClock};

use super::{decks, game_options};
use crate::catalogue::t;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::settings::OnTheLine;
use crate::room::words;
use crate::ui::{Chip, Chips, Toggle, memo};

/// In minutes. 0 is none.
const TIME_LIMITS: [u8; 5] = [1, 2, 3, 5, 0];

pub fn start_buttons(session: Session) -> AnyView {
    decks::bring_waiting(session);
    let (kind, seats) = (memo(move || session.choice().kind), session.select(|view| view.next_seats()));
    // As after a game, when Start comes where the result's buttons were.
    let may_start_at_once = seats.get_untracked() >= 2;
    view! {
        <div class="row" class:costly=may_start_at_once>
            <Show when=move || kind.get().has_bots()>
                <button
                    type="button"
                    class="button"
                    aria-disabled=move || (seats.get() >= kind.get().most_seats()).then_some("true")
                    on:click=move |_| session.ask(Command::AddBot)
                >
                    {t!(hosting::add_bot)}
                </button>
            </Show>
            <button
                type="button"
                class="button primary"
                aria-disabled=move || (seats.get() < 2).then_some("true")
                on:click=move |_| session.ask(Command::Start)
            >
                {t!(room::start_game)}
            </button>
        </div>
    }
}

pub fn options(session: Session, game: Memo<Option<Game>>) -> AnyView {
    let own = changing(move || {
        let game = game.get();
        changing(move || untrack(|| game.map(|game| game_options::of(game, session))).into_any())
    });
    let kind = memo(move || session.choice().kind);
    let games = Kind::ALL.map(|kind| match words::way(kind) {
        Some(way) => Chip::new(kind, words::game(kind)).with_detail(way),
        None => Chip::new(kind, words::game(kind)),
    });
    view! {
        <OnTheLine session>
            <div class="whole-row">
                <Chips name="game" legend=t!(hosting::game) choices=games chosen=move || kind.get() on_choose=move |kind| session.choose(|choice| choice.kind = kind) />
            </div>
            {own}
            <Show when=move || kind.get().has_turns() fallback=move || race_options(session)>{clock_chips(session)}</Show>
            <Show when=move || kind.get().is_for_all()>
                <Toggle label=t!(room::podium) on=Signal::derive(move || session.choice().podium) on_change=move |on| session.choose(|choice| choice.podium = on) />
            </Show>
        </OnTheLine>
    }
}

pub fn clock_chips(session: Session) -> AnyView {
    view! {
        <Chips
            name="clock"
            legend=t!(room::time_for_a_turn)
            choices=TurnClock::ALL.map(|clock| Chip::new(clock, words::clock(clock)))
            chosen=move || session.choice().clock
            on_choose=move |clock| session.choose(|choice| choice.clock = clock)
        />
    }
}

fn race_options(session: Session) -> AnyView {
    view! {
        <Chips
            name="ranking"
            legend=t!(room::ranking)
            choices=[Ranking::Time, Ranking::Moves].map(|ranking| Chip::new(ranking, words::ranking(ranking)))
            chosen=move || session.choice().race.ranking
            on_choose=move |ranking| session.choose(|choice| choice.race.ranking = ranking)
        />
        <Chips
            name="time-limit"
            legend=t!(room::time_limit)
            choices=TIME_LIMITS.map(NonZeroU8::new).map(|limit| Chip::new(limit, words::time_limit(limit)))
            chosen=move || session.choice().race.time_limit
            on_choose=move |limit| session.choose(|choice| choice.race.time_limit = limit)
        />
    }
}
