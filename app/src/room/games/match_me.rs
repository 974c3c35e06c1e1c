//! Match Me in a room.

use games::match_me::{Action, MatchMeState};
use games::model::Refusal;

use super::kit::Kit;
use crate::catalogue::{side_by_side, t};
use crate::match_me::board::Board;
use crate::match_me::board_state::BoardState;
use crate::match_me::options::{CardSetChips, DifficultyChips};
use crate::match_me::{responses, words};
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::racers::Racers;
use crate::room::table::{Frame, Online, Remote};
use crate::room::wire::{GameView, RoomView};
use crate::room::words::person;
use crate::ui::Page;

pub const KIT: Kit = Kit { options, summary, bot_name: None, table };

impl Online for MatchMeState {
    fn control_of(Action::Flip(card): &Action) -> Option<String> {
        Some(format!("#card-{card}"))
    }
}

fn summary(RoomView { choice, .. }: &RoomView) -> String {
    side_by_side([words::difficulty(choice.match_me.difficulty), words::card_set(choice.match_me.card_set)])
}

fn options(session: Session) -> AnyView {
    view! {
        <DifficultyChips chosen=move || session.choice().match_me.difficulty on_choose=move |one| session.choose(|choice| choice.match_me.difficulty = one) />
        <CardSetChips chosen=move || session.choice().match_me.card_set on_choose=move |one| session.choose(|choice| choice.match_me.card_set = one) />
    }
}

fn table(session: Session, game: &GameView) -> Option<AnyView> {
    let Remote { table, menu_open, .. } = Remote::<MatchMeState>::plain(session, game)?;
    let state = BoardState::default();
    responses::connect(table, state);
    table.on_refusal(move |(_, refusal)| {
        if refusal == Refusal::NotYourTurn {
            session.remark(t!(room::not_your_turn).into());
        }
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
            <Racers session is_score=true />
            <div class="table" class:own-turn=move || turn.get()>
                <Board table state on_finale=move || state.ending.set(None) />
            </div>
            <Frame session menu_open turn=whose />
        </Page>
    })
}
