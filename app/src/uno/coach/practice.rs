//! A reviewed deal, played again. It counts for nothing.

use games::model::Logged;
use games::uno::UnoState;

use crate::catalogue::t;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::table::{BotsMay, side_table};
use crate::ui::Page;
use crate::uno::LISTING;
use crate::uno::board::{Stage, Surroundings};
use crate::uno::dialogs::{History, HistoryButton, PauseMenu};
use crate::uno::effects::Effects;
use crate::uno::motion::Flights;
use crate::uno::narration::HintButton;
use crate::uno::reviewed::review_link;

pub const PRACTICE: Slot<Logged<UnoState>> = Slot::new("parlour.scratch.practice");

#[component]
pub fn PracticePage() -> impl IntoView {
    let table = side_table(PRACTICE, BotsMay::Wait, || None);
    let (effects, open) = (Effects::new(table), RwSignal::new(false));
    let after_match = move || {
        view! {
            <p class="occasion" data-testid="occasion">{t!(common::practice)}</p>
            <p class="hint">{t!(coach::not_counted)}</p>
            <div class="stack">
                {review_link(table.peek(Clone::clone), table.names())}
                <a class="button" href=local(&LISTING.path(""))>{t!(uno::leave)}</a>
            </div>
        }
    };
    let surroundings = Surroundings {
        buttons: [
            (move || view! { <HistoryButton table open /> }).into(),
            (move || view! { <HintButton table effects /> }).into(),
        ],
        aside: Signal::default(),
        without_hand: ViewFn::default(),
        after_match: after_match.into(),
        after_round: None,
        dialogs: (move || view! { <History table open /> <PauseMenu table history_open=open /> }).into(),
    };
    let is_on = table.select(move |view| table.deal_number() > 0 && view.result.is_none());
    view! {
        <Page title=t!(coach::practice_title) description=t!(coach::practice_description) class="uno play" footer=false>
            <Stage table effects surroundings />
            <Show when=is_on><p class="toast">{t!(common::practice)}</p></Show>
            {table.for_each_deal(move || view! { <Flights motion=effects.motion /> })}
        </Page>
    }
}
