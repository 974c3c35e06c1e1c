//! The game page, for a game on this device.

use games::uno::review::Record;
use games::uno::{Action, UnoState};
use icondata_bs::BsMortarboardFill;

use super::stars;
use crate::catalogue::{side_by_side, t};
use crate::frames::{among_own, daily_offer};
use crate::links::ShareButton;
use crate::prelude::*;
use crate::stored::Storable;
use crate::table::{Controls, LocalTable, Stakes};
use crate::table::{Table, local_table};
use crate::ui::{DockLink, Page, on_mount};
use crate::uno::LISTING;
use crate::uno::board::caption::HintButton;
use crate::uno::board::curtain::Curtain;
use crate::uno::board::dialogs::{History, HistoryButton, PauseMenu};
use crate::uno::board::result::{rating, tally, together};
use crate::uno::board::stage::{Stage, Surroundings};
use crate::uno::board::{firsts, warming};
use crate::uno::board_state::BoardState;
use crate::uno::motion::flights::Flights;
use crate::uno::narration::{recap, words};
use crate::uno::reviewed::review_link;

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
    let LocalTable { table, controls, stakes, dialogs } = local_table::<UnoState>();
    let (state, history_open) = (BoardState::new(table, Some(controls)), RwSignal::new(false));
    on_mount(move || warming::rehearse_a_play(state));
    // There is no history to speak of before the first move, so the offer has its place.
    let offers_lesson =
        table.select(move |view| is_newcomer.get() && table.deal_number() == 1 && !recap::has_moved(view));
    let first_button = move || {
        view! {
            <Show when=offers_lesson fallback=move || view! { <HistoryButton controls open=history_open /> }>
                <DockLink label=t!(uno::learn) icon=BsMortarboardFill href=LISTING.path("/learn") />
            </Show>
        }
    };
    let surroundings = Surroundings {
        buttons: [first_button.into(), (move || view! { <HintButton table state /> }).into()],
        aside: Signal::default(),
        without_hand: (move || view! { <Curtain table controls /> }).into(),
        after_match: (move || after_match(table, controls, stakes)).into(),
        after_round: (move || after_round(table)).into(),
        open_menu: Callback::new(move |()| controls.pause()),
        dialogs: (move || view! { <History table open=history_open on_close=move || controls.resume() /> <PauseMenu table controls history_open occasion=Signal::derive(move || stakes.occasion()) /> })
            .into(),
    };
    let toast = move || {
        let settings = table.peek(|view| view.settings);
        let occasion = stakes.occasion().map(|occasion| side_by_side([occasion, words::settings(settings)]));
        let offer = offers_lesson.get().then(|| t!(uno::new_to_uno).into());
        words::dropped_rule(settings)
            .map(String::from)
            .or(occasion)
            .or_else(|| partner(table))
            .or(offer)
            .filter(|_| stakes.ended().is_none())
    };
    view! {
        <Page title=t!(uno::play_title) description=t!(uno::play_description) class="uno play" footer=false>
            <Stage table state surroundings />
            {move || toast().map(|toast| view! { <p class="toast">{toast}</p> })}
            {table.for_each_deal(move || view! { <Flights flights=state.flights /> })}
            {dialogs}
        </Page>
    }
}

/// Of a player who is alone at the device.
fn partner(table: Table<UnoState>) -> Option<String> {
    let seat =
        table.peek(|view| view.table.partner_of(view.viewer.filter(|_| !view.settings.shares_device())?))?;
    Some(t!(uno::your_partner, name = untrack(|| table.person(seat)).name))
}

fn after_round(table: Table<UnoState>) -> AnyView {
    view! {
        <div class="stack">
            <button type="button" class="button primary whole" autofocus on:click=move |_| table.send(Action::Continue)>
                {t!(uno::next_round)}
            </button>
            {review_link(UnoState::SAVE.read().as_ref().and_then(Record::of), table.names())}
            <a class="button" href=local(&LISTING.path(""))>{t!(uno::leave)}</a>
        </div>
    }
}

fn after_match(table: Table<UnoState>, controls: Controls, stakes: Stakes<UnoState>) -> AnyView {
    let view = table.peek(Clone::clone);
    view! {
        {stakes.occasion().map(|verdict| view! { <p class="occasion" data-testid="occasion">{verdict}</p> })}
        {stars::earned()}
        {stakes.ended().and_then(|(link, _)| rating(link.seed.as_ref()?))}
        {stakes.ended().map(|(_, report)| among_own::<UnoState>(report))}
        <p class="hint tally-line">{tally(&view)}</p>
        <div class="stack">
            {stakes.ended().map(|(_, report)| daily_offer(&LISTING, report))}
            {match stakes.next_daily() {
                Some((label, href)) => view! { <a class="button primary" autofocus href=local(&href)>{label}</a> },
                None => view! {
                    <button type="button" class="button primary" autofocus on:click=move |_| controls.restart()>
                        {t!(common::play_again)}
                    </button>
                },
            }}
            {review_link(UnoState::LAST_GAME.read().and_then(|last| Record::of(&last.game)), table.names())}
            {stakes.ended().map(|(link, report)| {
                let together = together(&view, &link, &report, &table.names());
                view! { <ShareButton link report class="button" with_hints=view.hinted together /> }
            })}
            <a class="button" href=local(&LISTING.path(""))>{t!(uno::leave)}</a>
        </div>
    }
}
