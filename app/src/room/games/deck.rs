//! Match Me in a room, with the deck that its host has brought.

use games::match_me::MatchMeState;
use rooms::{DeckScene, Missed};

use super::kit::Kit;
use super::match_me::{self, Extras};
use crate::catalogue::t;
use crate::decks::cards::{DeckCards, is_speech_on, speech_toggle};
use crate::decks::face::in_a_line;
use crate::match_me::board_state::BoardState;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::playing::standings::figures_of_result;
use crate::room::wire::GameView;
use crate::table::Table;

pub const KIT: Kit = Kit {
    table: |session, game| match_me::table(session, game, Extras { lay_cards, in_menu, figures }),
    ..match_me::KIT
};

fn scene(game: &GameView) -> Option<DeckScene> {
    game.deck.as_ref()?.read()
}

fn lay_cards(session: Session, table: Table<MatchMeState>, state: BoardState) -> AnyView {
    let shown = session.select_game(|game| scene(game).unwrap_or_default().shown);
    DeckCards::lay_on(state, shown.into(), is_speech_on).closer(table, state)
}

fn in_menu(session: Session) -> AnyView {
    speech_toggle(
        &session.peek(|view| view.game.as_ref().and_then(scene)).unwrap_or_default().shown.languages,
    )
}

/// With the pairs that were missed most.
fn figures(session: Session) -> AnyView {
    let found =
        session.peek(|view| view.game.as_ref().and_then(|game| Some((scene(game)?, game.kind.has_turns()))));
    let (DeckScene { shown, missed }, turns) = found.unwrap_or_default();
    let line = |Missed { pair, count }: &Missed| {
        view! {
            <li data-missed>
                {in_a_line(&pair[0], &shown.languages[0])} " " {in_a_line(&pair[1], &shown.languages[1])} " "
                <b>{t!(deck_cards::missed_by, turns, count = *count)}</b>
            </li>
        }
    };
    let lines: Vec<_> = missed.iter().map(line).collect();
    let most_missed = (!lines.is_empty()).then(|| view! {
        <section class="most-missed" data-testid="most-missed"><h3>{t!(deck_cards::most_missed)}</h3><ul class="pair-lines">{lines}</ul></section>
    });
    view! { {figures_of_result(session)} {most_missed} }
}
