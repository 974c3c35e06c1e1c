//! A browser compiles wasm only when it first runs it, which would be a fifth of the wait at a page's first play.

use std::hint::black_box;

use games::model::Logged;
use games::uno::{Action, UnoState};
use games::{Seed, save};

use super::felt::Felt;
use crate::platform::paint::after_paint;
use crate::prelude::*;
use crate::table::Table;
use crate::ui::after_render;
use crate::uno::board_state::BoardState;
use crate::uno::narration::words;
use crate::uno::seating::cast;

/// Makes a play at a table that nobody sees, while the real cards are dealt. Not for a room, whose guests
/// would download the rules only for this.
pub fn rehearse_a_play(state: BoardState) {
    let backstage = StoredValue::new(Owner::new());
    after_paint(move || {
        let Some(backstage) = backstage.try_get_value() else { return };
        let mut game = Logged::<UnoState>::deal(Default::default(), Seed::default());
        let seat = game.view(None).table.turn;
        let names = cast::names(&Default::default());
        let table = backstage.with(|| Table::<UnoState>::new(game.view(Some(seat)), names.clone()));
        let felt = backstage.with(|| view! { <Felt table state /> }.build());
        let action = Action::Move(table.peek(|view| view.moves[0]));
        let events = game.act(seat, action).map(|events| events.seen_by(Some(seat))).unwrap_or_default();
        black_box((save::encode(&game), words::events(&events, &names)));
        table.view.set(game.view(Some(seat)));
        after_render(move || {
            drop(felt);
            backstage.cleanup();
        });
    });
}
