//! UNO in a room.

use games::uno::{Action, HouseRules, Level, UnoState};
use rooms::SeatView;

use super::kit::Kit;
use super::uno_result::{after_match, after_round, keep_reviews_told};
use crate::catalogue::{Person, side_by_side, t};
use crate::platform::device;
use crate::prelude::*;
use crate::room::afterwards::ResultDialog;
use crate::room::clock::Clock;
use crate::room::connection::session::Session;
use crate::room::menu::Menu;
use crate::room::reactions::{Bubble, ReactButton};
use crate::room::table::{Online, Remote};
use crate::room::wire::{GameView, RoomView};
use crate::table::{Names, told_apart};
use crate::ui::{AutoCallToggle, Chip, Chips, Page, effect, memo};
use crate::uno::board::dialogs::History;
use crate::uno::board::stage::{Stage, Surroundings};
use crate::uno::board_state::BoardState;
use crate::uno::motion::flights::{Flights, control_selector};
use crate::uno::narration::words;
use crate::uno::seating::cast;
use crate::uno::setup::options::{Presets, RuleSwitches, stacking_name, switched_on};

pub const KIT: Kit = Kit { options, summary, bot_name: Some(cast::bot_name), table };

impl Online for UnoState {
    fn names_in(game: &GameView) -> Names {
        // Whoever has left wins nothing, though their bot may. Whoever is only away has the result.
        let is_bots = |seat: &SeatView| seat.stood_in && (seat.member.is_none() || game.winners.is_none());
        let names = game.seats.iter().map(|seat| match seat.name.clone() {
            Some(name) if is_bots(seat) => t!(room::bot_of, name),
            Some(name) => name,
            None => cast::bot_name(seat.bot.unwrap_or_default()),
        });
        let person =
            |(seat, name)| Person { name, is_reader: game.seat == Some(seat) && !is_bots(&game.seats[seat]) };
        Names(told_apart(names).into_iter().enumerate().map(person).collect())
    }

    fn control_of(action: &Action) -> Option<String> {
        control_selector(*action, device::find(".picker").is_some())
    }
}

fn summary(view: &RoomView) -> String {
    describe(view.choice.uno.rules, (view.bots > 0).then_some(view.choice.uno.level))
}

/// `level` is the bots', if there are any.
fn describe(rules: HouseRules, level: Option<Level>) -> String {
    let stacking = t!(room::option_is, option = t!(uno::stacking), value = stacking_name(rules.stacking));
    let level =
        level.map(|level| t!(room::option_is, option = t!(room::bots_level), value = words::level(level)));
    let switches = switched_on(rules).map(String::from);
    side_by_side([words::preset(rules).into(), stacking].into_iter().chain(switches).chain(level))
}

fn options(session: Session) -> AnyView {
    let rules = Signal::from(memo(move || session.choice().uno.rules));
    let on_change = Callback::new(move |rules| session.choose(|choice| choice.uno.rules = rules));
    view! {
        <Presets rules on_change />
        <Show when={session.select(|view| view.bots > 0)}>
            <Chips
                name="level"
                legend=t!(room::bots_level)
                choices=Level::ALL.map(|level| Chip::new(level, words::level(level)))
                chosen=move || session.choice().uno.level
                on_choose=move |level| session.choose(|choice| choice.uno.level = level)
            />
        </Show>
        <RuleSwitches rules on_change />
    }
}

fn table(session: Session, game: &GameView) -> Option<AnyView> {
    let Remote { table, menu_open, .. } = Remote::<UnoState>::plain(session, game)?;
    let (state, history_open) = (BoardState::new(table, None), RwSignal::new(false));
    keep_reviews_told(session, table);
    // Only the server can put a challenged hand away, and its dialog would bar the way to the menu.
    effect(move || {
        if !session.is_live.get() {
            table.view.write().reveal = None;
        }
    });
    let rules = table.select(|view| describe(view.settings.rules, view.settings.level()));
    let is_cut_short = session.select_game(|game| game.cut_short);
    let dialogs = move || {
        view! {
            <Menu session open=menu_open>
                <p class="hint" data-testid="choice">{move || rules.get()}</p>
                <AutoCallToggle />
                <button type="button" class="button" on:click=move |_| history_open.set(true)>{t!(uno::history)}</button>
            </Menu>
            <History table open=history_open on_close=move || menu_open.set(false) />
            // The table itself knows of no ending then, and has no button to bring a result back.
            <Show when=is_cut_short><ResultDialog session /></Show>
        }
    };
    let surroundings = Surroundings {
        buttons: [
            (move || view! { <Clock session /> }).into(),
            (move || view! { <ReactButton session /> }).into(),
        ],
        aside: Signal::derive(move || session.aside()),
        without_hand: (|| view! { <p class="curtain">{t!(room::watching)}</p> }).into(),
        after_match: (move || after_match(session, table)).into(),
        after_round: (move || after_round(session, table, menu_open)).into(),
        open_menu: Callback::new(move |()| menu_open.set(true)),
        dialogs: dialogs.into(),
    };
    Some(view! {
        <Page title=t!(uno::play_title) description=t!(room::description) class="uno play in-room" footer=false>
            <Stage table state surroundings />
            <Flights flights=state.flights />
            <Bubble session />
        </Page>
    })
}
