//! UNO in a room.

use games::uno::{Level, SeatAction, UnoState};
use rooms::GameView;

use super::kit::Kit;
use crate::catalogue::{Person, side_by_side, t};
use crate::platform::device;
use crate::prelude::*;
use crate::room::afterwards::WhatNext;
use crate::room::clock::Clock;
use crate::room::menu::Menu;
use crate::room::reactions::{Bubble, ReactButton};
use crate::room::session::Session;
use crate::room::table::{Online, Remote};
use crate::room::words::person;
use crate::table::Names;
use crate::ui::{AutoCallToggle, Chips, Choice, Page, memo};
use crate::uno::board::{Stage, Surroundings};
use crate::uno::dialogs::History;
use crate::uno::effects::Effects;
use crate::uno::motion::{Flights, control_selector};
use crate::uno::options::{Presets, RuleSwitches, switched_on};
use crate::uno::reviewed::review_link;
use crate::uno::{cast, words};

pub const KIT: Kit = Kit { options, summary, bot_name: Some(cast::bot_name), table };

impl Online for UnoState {
    fn names_in(game: &GameView) -> Names {
        let people = game.seats.iter().filter(|seat| seat.name.is_some()).count();
        let bot = |bot| Person { name: cast::bot_name(bot), is_reader: false };
        Names(
            (0..people)
                .map(|seat| person(game, seat))
                .chain((0..game.seats.len() - people).map(bot))
                .collect(),
        )
    }

    fn control_of(action: &SeatAction) -> Option<String> {
        control_selector(*action, device::find(".picker").is_some())
    }
}

fn summary(choice: &rooms::Choice) -> String {
    side_by_side([words::preset(choice.rules)].into_iter().chain(switched_on(choice.rules)))
}

fn options(session: Session) -> AnyView {
    let rules = Signal::from(memo(move || session.choice().rules));
    let on_change = Callback::new(move |rules| session.choose(|choice| choice.rules = rules));
    view! {
        <Presets rules on_change />
        <Show when={session.select(|view| view.bots > 0)}>
            <Chips
                name="level"
                legend=t!(room::bots_level)
                choices=Level::ALL.map(|level| Choice::new(level, words::level(level)))
                chosen=move || session.choice().level
                on_choose=move |level| session.choose(|choice| choice.level = level)
            />
        </Show>
        <RuleSwitches rules on_change />
    }
}

fn table(session: Session, game: &GameView) -> AnyView {
    let Remote { table, menu_open, .. } = Remote::<UnoState>::plain(session, game);
    let (effects, history_open) = (Effects::new(table), RwSignal::new(false));
    let dialogs = move || {
        view! {
            <Menu session open=menu_open>
                <AutoCallToggle />
                <button type="button" class="button" on:click=move |_| history_open.set(true)>{t!(uno::history)}</button>
            </Menu>
            <History table open=history_open />
        }
    };
    let surroundings = Surroundings {
        buttons: [
            (move || view! { <Clock session /> }).into(),
            (move || view! { <ReactButton session /> }).into(),
        ],
        aside: Signal::derive(move || session.aside()),
        without_hand: (|| view! { <p class="curtain">{t!(room::watching)}</p> }).into(),
        after_match: (move || view! { <WhatNext session also=move || review_link(table.peek(Clone::clone), table.names()) /> }).into(),
        dialogs: dialogs.into(),
    };
    view! {
        <Page title=t!(uno::play_title) description=t!(room::description) class="uno play in-room" footer=false>
            <Stage table effects surroundings />
            <Flights motion=effects.motion />
            <Bubble session />
        </Page>
    }
}
