//! UNO in a room.

use games::uno::{Action, Length, Stacking, UnoState, View};
use rooms::SeatView;

use super::kit::Kit;
use super::uno_result::{after_match, after_round, keep_reviews_told, scores};
use crate::catalogue::{Person, t};
use crate::platform::device;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::playing::afterwards::ResultDialog;
use crate::room::playing::clock::Clock;
use crate::room::playing::hold::Pause;
use crate::room::playing::menu::Menu;
use crate::room::playing::table::{Online, Remote};
use crate::room::reactions::{Bubble, ReactButton};
use crate::room::rules::{Rule, Rulebook};
use crate::room::wire::{GameView, RoomView};
use crate::room::words::watching;
use crate::table::{Names, told_apart};
use crate::ui::{AutoCallToggle, Page, effect};
use crate::uno::board::dialogs::History;
use crate::uno::board::stage::{Stage, Surroundings};
use crate::uno::board_state::BoardState;
use crate::uno::instructions;
use crate::uno::motion::flights::{Flights, control_selector};
use crate::uno::narration::words;
use crate::uno::seating::cast;
use crate::uno::seating::people::People;
use crate::uno::setup::links::{SWITCHES, Switch};
use crate::uno::setup::options::stacking_name;
use crate::uno::slugs;

const BOOK: Rulebook = Rulebook { in_force, instructions };
pub const KIT: Kit = Kit { book: BOOK, bot_name: Some(cast::bot_name), table };

/// Whether the room has ended a game that the table itself would go on with.
fn is_broken_off(game: &GameView) -> bool {
    game.cut_short || game.ended_early
}

impl Online for UnoState {
    fn view_in(game: &GameView) -> Option<View> {
        let view: View = game.scene.board.read()?;
        // The room's result stands in the place of whatever the table was asking for.
        Some(if is_broken_off(game) {
            View {
                moves: Vec::new(),
                result: None,
                reveal: None,
                choosing: None,
                exposed: None,
                may_call: false,
                ..view
            }
        } else {
            view
        })
    }

    fn names_in(game: &GameView) -> Names {
        // Whoever has left wins nothing, though their bot may. Whoever is only away has the result.
        let is_bots = |seat: &SeatView| seat.stood_in && (seat.member.is_none() || game.winners.is_none());
        let names = game.seats.iter().map(|seat| match seat.name.clone() {
            Some(name) if is_bots(seat) => t!(uno_room::bot_of, name),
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

fn in_force(view: &RoomView) -> Vec<Rule> {
    let (rules, seats, level) = match view.game.as_ref().and_then(UnoState::view_in) {
        Some(View { settings, .. }) => (settings.rules_in_play(), settings.seats().len(), settings.level()),
        None => (view.choice.uno.rules, view.next_seats(), (view.bots > 0).then_some(view.choice.uno.level)),
    };
    let mut in_play = rules.at_a_table_of(seats);
    let length = words::length(rules.match_length());
    let length_means = match rules.match_length() {
        None if in_play.play_on => t!(uno_room::one_round_of_places_means).into(),
        None => t!(uno_room::one_round_means).into(),
        Some(Length::Points(points)) => t!(uno_room::to_points_means, points = u32::from(points)),
        Some(Length::Rounds(_)) => t!(uno_room::rounds_mean).into(),
    };
    let stacking =
        t!(room::option_is, option = t!(uno_setup::stacking), value = stacking_name(rules.stacking));
    let stacking_means = match rules.stacking {
        Stacking::Off => t!(uno_room::no_stacking_means),
        Stacking::SameType => t!(uno_room::same_stacking_means),
        Stacking::Mixed => t!(uno_room::mixed_stacking_means),
    };
    let switches = SWITCHES.into_iter().filter_map(|Switch { parameter, label, meaning, field }| {
        let line = match parameter {
            _ if *field(&mut in_play) => meaning(),
            // One that this table is too small for is listed with what it needs.
            "teams" if rules.teams => t!(uno::partners_need_seats),
            "play-on" if rules.play_on && !in_play.teams => t!(uno::play_on_needs_seats),
            _ => return None,
        };
        Some(Rule::new(label(), line))
    });
    let bots = level.map(|level| {
        let name = t!(room::option_is, option = t!(room::bots_level), value = words::level(level));
        Rule::new(name, t!(uno_room::level_means, level = slugs::level(level)))
    });
    [Rule::new(length, length_means), Rule::new(stacking, stacking_means)]
        .into_iter()
        .chain(switches)
        .chain(bots)
        .collect()
}

fn table(session: Session, game: &GameView) -> Option<AnyView> {
    let Remote { table, menu_open, .. } = Remote::<UnoState>::plain(session, game)?;
    provide_context(People::with_faces(game.seats.iter().filter_map(|seat| Some(seat.face?.index()))));
    let (state, history_open) = (BoardState::new(table, None), RwSignal::new(false));
    keep_reviews_told(session, table);
    // Only the server can put a challenged hand away, and its dialog would bar the way to the menu.
    effect(move || {
        if !session.is_live.get() {
            table.view.write().reveal = None;
        }
    });
    let is_hand_only = session.select(move |view| {
        session.wants_hand_only.get()
            && view.has_a_screen()
            && view.game.as_ref().is_some_and(|game| game.seat.is_some())
    });
    effect(move || _ = device::mark_document("data-hand-only", is_hand_only.get()));
    on_cleanup(|| _ = device::mark_document("data-hand-only", false));
    let is_broken_off = session.select_game(is_broken_off);
    let dialogs = move || {
        view! {
            <Menu session open=menu_open book=BOOK>
                {(!session.is_screen).then(AutoCallToggle)}
                <button type="button" class="button" on:click=move |_| history_open.set(true)>{t!(uno::history)}</button>
            </Menu>
            <History table open=history_open on_close=move || menu_open.set(false) />
            // The table itself knows of no ending then, and has no button to bring a result back.
            <Show when=is_broken_off><ResultDialog session figures=scores /></Show>
            <Pause session menu_open />
        }
    };
    let surroundings = Surroundings {
        buttons: [
            (move || view! { <Clock session /> }).into(),
            (move || view! { <ReactButton session /> }).into(),
        ],
        aside: Signal::derive(move || session.aside()),
        without_hand:
            (move || view! { <p class="curtain">{move || (!session.is_screen).then(|| session.read(watching).to_owned())}</p> })
                .into(),
        after_match: (move || after_match(session, table)).into(),
        after_round: (move || after_round(session, table, menu_open)).into(),
        open_menu: Callback::new(move |()| menu_open.set(true)),
        dialogs: dialogs.into(),
    };
    Some(view! {
        <Page title=t!(uno::play_title) description=t!(room::description) class="uno play in-room" footer=false>
            <Stage table state surroundings is_wide=session.is_screen />
            <Flights flights=state.flights />
            <Bubble session />
        </Page>
    })
}
