//! Simon Says in a room.

use games::simon::{SimonState, Stage, View};
use rooms::Kind;

use super::kit::Kit;
use super::simon_presenter::{present, speaks_to_all};
use crate::catalogue::{side_by_side, t};
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::playing::hold::Countdown;
use crate::room::playing::racers::Racers;
use crate::room::playing::standings::{Standings, head_count};
use crate::room::playing::table::{Frame, Online, Remote};
use crate::room::rules::{Rule, Rulebook};
use crate::room::waiting::{is_viewer_awaited, others_awaited};
use crate::room::wire::{GameView, RoomView};
use crate::room::words as room_words;
use crate::simon::board::Board;
use crate::simon::board_state::BoardState;
use crate::simon::flash::flash;
use crate::simon::hud::status_line;
use crate::simon::instructions::instructions;
use crate::simon::{keys, responses, words};
use crate::table::Names;
use crate::ui::{Page, ShortcutsToggle, Stat};

const BOOK: Rulebook = Rulebook { in_force, instructions };
pub const KIT: Kit = Kit { book: BOOK, bot_name: None, table };

impl Online for SimonState {}

fn in_force(RoomView { choice, .. }: &RoomView) -> Vec<Rule> {
    let pads = t!(room::pad_count, count = choice.simon.pads.pads().len());
    vec![Rule::new(side_by_side([words::speed(choice.simon.speed).into(), pads]), t!(room::pads_mean))]
}

/// `watched` is the seat whose toy this is, if it isn't the viewer's. One who has a seat sees another's when they are `out`.
fn status(view: &View, names: &Names, kind: Kind, watched: Option<usize>, out: bool) -> String {
    match (view.stage, watched) {
        (Stage::Idle, _) => t!(room::get_ready).into(),
        (_, Some(seat)) if kind == Kind::LastOneStanding => {
            t!(room::watching_player, out, name = names.of(seat).name)
        }
        (Stage::Input { done }, _) if done == view.level => t!(room::waiting_for_the_others).into(),
        _ => status_line(view, names, false),
    }
}

fn table(session: Session, game: &GameView) -> Option<AnyView> {
    let remote = Remote::<SimonState>::new(session, game)?;
    let (table, state, kind) = (remote.table, BoardState::default(), game.kind);
    // No score is a record here.
    responses::connect(table, state, u32::MAX.into(), None);
    let is_shut = present(remote);
    let keyboard = keys::connect(table, Callback::new(|()| ()));
    let watched = session.select_game(move |game| {
        Some(game.scene.whose).filter(|&seat| game.seat != Some(seat) && !speaks_to_all(session, game))
    });
    let has_a_seat = game.seat.is_some();
    let is_anothers = move || kind == Kind::LastOneStanding && watched.get().is_some();
    let score = table.select(move |view| if is_anothers() { "–".into() } else { view.score.to_string() });
    let is_to_all = session.select_game(move |game| speaks_to_all(session, game));
    let result = session.select_game(|game| game.winners.is_some().then(|| room_words::result(game)));
    let line = table.select(move |view| match result.get() {
        Some(result) => result,
        None if !session.is_live.get() => t!(room::reconnecting).into(),
        None if is_shut.get() => t!(room::get_ready).into(),
        None if is_to_all.get() && view.stage.awaits_a_press() => {
            t!(room::repeat_on_phones, level = view.level)
        }
        None => status(view, &table.names(), kind, watched.get(), has_a_seat),
    });
    let awaited = session.select_game(|game| others_awaited(game).filter(|_| !is_viewer_awaited(game)));
    let still_in = session.select_game(head_count);
    let is_turn = table.select(move |view| {
        watched.get().is_none()
            && !is_shut.get()
            && view.stage.awaits_a_press()
            && view.stage != Stage::Input { done: view.level }
    });
    Some(view! {
        <Page title=t!(simon::play_title) description=t!(room::description) class="simon play in-room" footer=false>
            {match session.is_screen {
                true => view! { <p class="head-count" data-testid="head-count">{move || still_in.get()}</p> },
                false => view! { <dl class="scores"><Stat label=t!(common::score) test_id="score" value=score /></dl> },
            }}
            <p class="status" class:your-turn=move || is_turn.get() data-testid="status"><span>{move || line.get()}</span></p>
            <div class="table" class:shut=move || is_shut.get()><Board table state keyboard /><Countdown session /></div>
            {if session.is_screen { view! { <Standings session /> } } else { view! { <Racers session /> } }}
            <Frame session menu_open=remote.menu_open book=BOOK in_menu=ShortcutsToggle turn=awaited />
            {flash("red-flash", state.mistakes.into())}
        </Page>
    })
}
