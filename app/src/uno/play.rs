//! The game page, for a game on this device.

use games::uno::UnoState;
use icondata_bs::BsMortarboardFill;

use super::board::{Stage, Surroundings};
use super::curtain::Curtain;
use super::dialogs::{History, HistoryButton, PauseMenu};
use super::effects::Effects;
use super::motion::Flights;
use super::narration::HintButton;
use super::result::{tally, together};
use super::reviewed::review_link;
use super::{LISTING, firsts, recap, stars, words};
use crate::catalogue::{side_by_side, t};
use crate::prelude::*;
use crate::table::{ShareButton, Table, local_table};
use crate::ui::{DockLink, Page, on_mount};

#[component]
pub fn PlayPage() -> impl IntoView {
    // Asked before the deal, which leaves a save.
    let is_newcomer = RwSignal::new(false);
    on_mount(move || {
        if firsts::is_newcomer() {
            firsts::note_offer();
            is_newcomer.set(true);
        }
    });
    let (table, dialogs) = local_table::<UnoState>();
    let (effects, history_open) = (Effects::new(table), RwSignal::new(false));
    // There is no history to speak of before the first move, so the offer has its place.
    let offers_lesson =
        table.select(move |view| is_newcomer.get() && table.deal_number() == 1 && !recap::has_moved(view));
    let first_button = move || {
        view! {
            <Show when=offers_lesson fallback=move || view! { <HistoryButton table open=history_open /> }>
                <DockLink label=t!(uno::learn) icon=BsMortarboardFill href=LISTING.path("/learn") />
            </Show>
        }
    };
    let surroundings = Surroundings {
        buttons: [first_button.into(), (move || view! { <HintButton table effects /> }).into()],
        aside: Signal::default(),
        without_hand: (move || view! { <Curtain table /> }).into(),
        after_match: (move || after_match(table)).into(),
        after_round: None,
        dialogs: (move || view! { <History table open=history_open /> <PauseMenu table history_open /> })
            .into(),
    };
    let stakes = move || {
        let setup = table.peek(|view| view.settings);
        let stakes = table.occasion().map(|stakes| side_by_side([stakes, words::settings(setup)]));
        let offer = offers_lesson.get().then(|| t!(uno::new_to_uno).into());
        words::dropped_rule(setup).map(String::from).or(stakes).or(offer).filter(|_| table.ended().is_none())
    };
    view! {
        <Page title=t!(uno::play_title) description=t!(uno::play_description) class="uno play" footer=false>
            <Stage table effects surroundings />
            {move || stakes().map(|stakes| view! { <p class="toast">{stakes}</p> })}
            {table.for_each_deal(move || view! { <Flights motion=effects.motion /> })}
            {dialogs}
        </Page>
    }
}

fn after_match(table: Table<UnoState>) -> AnyView {
    let view = table.peek(Clone::clone);
    view! {
        {table.occasion().map(|verdict| view! { <p class="occasion" data-testid="occasion">{verdict}</p> })}
        {stars::earned()}
        <p class="hint tally-line">{tally(&view)}</p>
        <div class="stack">
            {match table.next_daily() {
                Some((label, href)) => view! { <a class="button primary" autofocus href=local(&href)>{label}</a> },
                None => view! {
                    <button type="button" class="button primary" autofocus on:click=move |_| table.restart()>
                        {t!(common::play_again)}
                    </button>
                },
            }}
            {review_link(view.clone(), table.names())}
            {table.ended().map(|(link, report)| {
                let together = together(&view, &link, &report, &table.names());
                view! { <ShareButton link report class="button" with_hints=view.hinted together /> }
            })}
            <a class="button" href=local(&LISTING.path(""))>{t!(uno::leave)}</a>
        </div>
    }
}
