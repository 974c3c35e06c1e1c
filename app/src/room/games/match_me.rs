//! Match Me in a room.

use games::match_me::{Action, Event, MatchMeState};
use games::model::Refusal;
use rooms::{Command, Kind};

use super::kit::Kit;
use crate::catalogue::{side_by_side, t};
use crate::match_me::board::Board;
use crate::match_me::board_state::BoardState;
use crate::match_me::instructions::instructions;
use crate::match_me::{responses, sounds, words};
use crate::platform::device;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::playing::afterwards::Figures;
use crate::room::playing::hold::Countdown;
use crate::room::playing::racers::Racers;
use crate::room::playing::standings::{Standings, figures_of_result, head_count, own_result};
use crate::room::playing::table::{Frame, Online, Remote};
use crate::room::rules::{Rule, Rulebook, kind_at_hand};
use crate::room::wire::{GameView, RoomView};
use crate::room::words::person;
use crate::table::Table;
use crate::ui::{Page, after_render, effect, on_mount};

const BOOK: Rulebook = Rulebook { in_force, instructions };
pub const KIT: Kit = Kit { book: BOOK, bot_name: None, table: |session, game| table(session, game, PLAIN) };
const PLAIN: Extras =
    Extras { lay_cards: |_, _, _| ().into_any(), in_menu: |_| ().into_any(), figures: figures_of_result };

/// What a deck adds to the table.
pub struct Extras {
    /// Returns what stands beside the board.
    pub lay_cards: fn(Session, Table<MatchMeState>, BoardState) -> AnyView,
    pub in_menu: fn(Session) -> AnyView,
    pub figures: Figures,
}

impl Online for MatchMeState {
    fn control_of(Action::Flip(card): &Action) -> Option<String> {
        Some(format!("#card-{card}"))
    }
}

fn in_force(view: &RoomView) -> Vec<Rule> {
    let options = view.choice.match_me;
    let (name, count) = match &view.deck {
        Some(deck) => (
            t!(room::deck_named, title = deck.title.clone(), titled = !deck.title.is_empty()),
            options.difficulty.pairs().min(deck.pairs),
        ),
        None => (
            side_by_side([words::difficulty(options.difficulty), words::card_set(options.card_set)]),
            options.difficulty.pairs(),
        ),
    };
    vec![Rule::new(name, t!(room::board_means, count, turns = kind_at_hand(view).has_turns()))]
}

pub fn table(
    session: Session,
    game: &GameView,
    Extras { lay_cards, in_menu, figures }: Extras,
) -> Option<AnyView> {
    let Remote { table, menu_open, .. } = Remote::<MatchMeState>::plain(session, game)?;
    let state = BoardState::default();
    let beside = lay_cards(session, table, state);
    let watches_race = game.kind == Kind::Race && game.seat.is_none();
    if watches_race {
        sound_the_lanes(session)
    } else {
        responses::connect(table, state)
    }
    table.on_refusal(move |(_, refusal)| {
        if refusal == Refusal::NotYourTurn {
            let is_held = session.peek(|view| view.game.as_ref().is_some_and(GameView::is_held));
            session.remark(if is_held { t!(room::get_ready) } else { t!(room::not_your_turn) }.into());
        }
    });
    // Once a racer's last pair has been seen. At the end they have their board back, behind the result.
    let shows_lanes = session.select_game(move |game| {
        watches_race || game.mark.is_some() && game.winners.is_none() && state.ending.get().is_none()
    });
    let turn = session.select_game(|game| {
        game.kind.has_turns() && game.seat == Some(game.scene.whose) && game.winners.is_none()
    });
    let whose = session.select_game(|game| {
        let is_under_way = game.kind.has_turns() && game.winners.is_none();
        is_under_way.then(|| t!(match_me::turn_passed, player = person(game, game.scene.whose)))
    });
    Some(view! {
        <Page title=t!(match_me::play_title) description=t!(room::description) class="match play in-room" footer=false>
            {match (session.is_screen, watches_race) {
                (false, _) => view! { <Racers session is_score=true /> },
                (true, false) => view! { <Standings session /> },
                (true, true) => ().into_any(),
            }}
            <div class="table" class:own-turn=move || turn.get()>
                <Show when=shows_lanes fallback=move || view! { <Board table state on_finale=move || state.ending.set(None) /> }>{lanes(session)}</Show>
                <Countdown session />
                {beside}
            </div>
            <Frame session menu_open book=BOOK turn=whose figures in_menu=move || in_menu(session) />
        </Page>
    })
}

/// In the place of a board, for those who have none to play on. Another's would only help that racer.
fn lanes(session: Session) -> AnyView {
    let count = session.select_game(head_count);
    let may_join = session.select_game(move |game| {
        !session.is_screen
            && game.seat.is_none()
            && game.winners.is_none()
            && game.seats.len() < game.kind.most_seats()
    });
    on_mount(|| {
        after_render(|| {
            if device::find(":focus").is_none() {
                device::focus(".race-so-far");
            }
        })
    });
    let join = move |_| session.ask(Command::DealIn(session.peek(|view| view.you)));
    view! {
        <div class="race-so-far" tabindex=(!session.is_screen).then_some("0") role="group" aria-label=t!(room::race)>
            {own_result(session)}
            <Show when=may_join><button type="button" class="button primary costly" on:click=join>{t!(room::join_this_race)}</button></Show>
            <p class="head-count" data-testid="head-count">{move || count.get()}</p>
            <Standings session />
        </div>
    }
}

/// A pair that anyone finds, and a board that anyone clears.
fn sound_the_lanes(session: Session) {
    let totals = |view: &RoomView| {
        let lanes = view.game.iter().flat_map(|game| &game.scene.progress);
        lanes.fold((0, 0), |(boards, pairs), lane| {
            (boards + usize::from(lane.done == lane.of), pairs + lane.done)
        })
    };
    let mut before = session.peek(totals);
    effect(move || {
        let (boards, pairs) = std::mem::replace(&mut before, session.read(totals));
        if before.0 > boards {
            sounds::play(Event::Won);
        } else if before.1 > pairs {
            sounds::play(Event::Matched { card: 0, points: None });
        }
    });
}
