//! A reviewed deal, played again. It counts for nothing.

use games::model::Logged;
use games::uno::UnoState;
use games::uno::review::Record;

use crate::catalogue::t;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::table::{BotsMay, side_table};
use crate::ui::Page;
use crate::uno::LISTING;
use crate::uno::board::caption::HintButton;
use crate::uno::board::dialogs::{History, HistoryButton, PauseMenu};
use crate::uno::board::stage::{Stage, Surroundings};
use crate::uno::board_state::BoardState;
use crate::uno::motion::flights::Flights;
use crate::uno::reviewed::review_link;

pub const PRACTICE: Slot<Logged<UnoState>> = Slot::new("parlour.scratch.practice");

#[component]
pub fn PracticePage() -> impl IntoView {
    let (table, controls) = side_table(|| PRACTICE, BotsMay::Wait, || None);
    let (state, open) = (BoardState::new(table, Some(controls)), RwSignal::new(false));
    let after_match = move || {
        view! {
            <p class="occasion" data-testid="occasion">{t!(common::practice)}</p>
            <p class="hint">{t!(coach::not_counted)}</p>
            <div class="stack">
                {review_link(PRACTICE.read().as_ref().and_then(Record::of), table.names())}
                <a class="button" href=local(&LISTING.path(""))>{t!(uno::leave)}</a>
            </div>
        }
    };
    let surroundings = Surroundings {
        buttons: [
            (move || view! { <HistoryButton controls open /> }).into(),
            (move || view! { <HintButton table state /> }).into(),
        ],
        aside: Signal::default(),
        without_hand: ViewFn::default(),
        after_match: after_match.into(),
        after_round: ViewFn::default(),
        open_menu: Callback::new(move |()| controls.pause()),
        dialogs: (move || view! { <History table open on_close=move || controls.resume() /> <PauseMenu table controls history_open=open occasion=Some(t!(common::practice).to_owned()) /> }).into(),
    };
    view! {
        <Page title=t!(coach::practice_title) description=t!(coach::practice_description) class="uno play" footer=false>
            <Stage table state surroundings />
            {table.for_each_deal(move || view! { <Flights flights=state.flights /> })}
        </Page>
    }
}
