//! The guided hand: one line at a time, with a pointer at the thing that it is about.

use games::model::Logged;
use games::uno::lesson::{self, Step, Topic};
use games::uno::{Action, Move, UnoState};
use icondata_bs::BsXLg;

use crate::catalogue::t;
use crate::platform::device;
use crate::platform::paint::after_paint;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::table::{BotsMay, Controls, side_table};
use crate::ui::{DockLink, Page, after_render, announcer, effect, on_mount};
use crate::uno::LISTING;
use crate::uno::board::dialogs::PauseMenu;
use crate::uno::board::firsts;
use crate::uno::board::stage::{Stage, Surroundings};
use crate::uno::board_state::BoardState;
use crate::uno::motion::flights::{Flights, control_selector};
use crate::uno::narration::words;

const LESSON: Slot<Logged<UnoState>> = Slot::new("parlour.scratch.lesson");
const POINTED: &str = "data-pointed";

#[component]
pub fn LessonPage() -> impl IntoView {
    let (table, controls) = side_table(|| LESSON, BotsMay::Wait, || Some(lesson::deal()));
    let state = BoardState::new(table, Some(controls));
    let step = table
        .select(move |view| lesson::step(view).filter(|_| table.deal_number() > 0 && !controls.is_paused()));
    on_mount(firsts::note_offer);
    table.screen(move |&action| {
        let wanted = step.get_untracked().filter(|_| table.peek(|view| lesson::strays(view, action)));
        wanted.inspect(|&step| state.refuse(None, instead(step))).is_none()
    });
    effect(move || {
        let step = step.get();
        state.reason.set(None);
        point_at(step);
    });
    // The latest, so that the count stands while the bots play.
    let number = Memo::new(move |last| step.get().map(Step::number).or(last.copied()).unwrap_or(1));
    let progress = move || {
        let (number, count) = (number.get(), Step::COUNT);
        view! { <p class="progress" role="img" aria-label=t!(coach::step, number, count)>{format!("{number}/{count}")}</p> }
    };
    let surroundings = Surroundings {
        buttons: [
            (|| view! { <DockLink label=t!(uno::leave) icon=BsXLg href=LISTING.path("") /> }).into(),
            (move || changing(progress)).into(),
        ],
        aside: Signal::derive(move || {
            state.reason.get().or_else(|| step.get().map(|step| line(step.topic).into()))
        }),
        without_hand: ViewFn::default(),
        after_match: (move || graduation(controls)).into(),
        after_round: ViewFn::default(),
        open_menu: Callback::new(move |()| controls.pause()),
        dialogs: (move || view! { <PauseMenu table controls history_open=RwSignal::new(false) /> }).into(),
    };
    view! {
        <Page title=t!(coach::learn_title) description=t!(coach::learn_description) class="uno play lesson" footer=false>
            <Stage table state surroundings />
            {table.for_each_deal(move || view! { <Flights flights=state.flights /> })}
        </Page>
    }
}

fn line(topic: Topic) -> &'static str {
    match topic {
        Topic::Colour => t!(coach::colour),
        Topic::Number => t!(coach::number),
        Topic::Draw => t!(coach::draw),
        Topic::Wild => t!(coach::wild),
        Topic::NameColour => t!(coach::name_colour),
        Topic::Skip => t!(coach::skip),
        Topic::Reverse => t!(coach::reverse),
        Topic::DrawTwo => t!(coach::draw_two),
        Topic::Call => t!(coach::call),
        Topic::WildDrawFour => t!(coach::wild_draw_four),
        Topic::NameLastColour => t!(coach::name_last_colour),
        Topic::LastCard => t!(coach::last_card),
    }
}

/// For a move that the rules allow.
fn instead(step: Step) -> String {
    match (step.topic, step.action) {
        (Topic::NameColour | Topic::NameLastColour, Action::Move(Move::Play { colour, .. })) => {
            t!(coach::choose_instead, colour = words::colour(colour))
        }
        (_, Action::Move(Move::Play { card, .. }) | Action::Choose(card)) => {
            t!(coach::play_instead, card = words::card(card))
        }
        _ => t!(coach::call_instead).into(),
    }
}

fn point_at(step: Option<Step>) {
    device::find(&format!("[{POINTED}]")).inspect(|control| _ = control.remove_attribute(POINTED));
    let Some(step) = step else { return };
    let is_picking = matches!(step.topic, Topic::NameColour | Topic::NameLastColour);
    let Some(control) = control_selector(step.action, is_picking) else { return };
    // A new hand has its cards only once it has been measured, and the opening is announced first.
    after_render(move || {
        after_paint(move || {
            if device::find(&format!("[{POINTED}]")).is_none() {
                device::find(&control).inspect(|control| _ = control.set_attribute(POINTED, ""));
                announcer::add(line(step.topic));
            }
        })
    });
}

fn graduation(controls: Controls) -> AnyView {
    view! {
        <p>{t!(coach::graduation)}</p>
        <div class="stack">
            <a class="button primary whole" autofocus href=local(&LISTING.path("/play"))>{t!(coach::play_for_real)}</a>
            <button type="button" class="button" on:click=move |_| controls.restart()>{t!(coach::once_more)}</button>
            <a class="button" href=local(&LISTING.path("/rules"))>{t!(common::rules)}</a>
        </div>
    }
}
