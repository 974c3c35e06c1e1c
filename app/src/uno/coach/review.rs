//! The review page: a round's replay at once, and what it comes to when that has been worked out.

use games::model::Control;
use games::uno::review::{Record, Replay, Review, turning_points};
use games::uno::{Seat, UnoState};
use leptos::task::spawn_local;

use super::board::Board;
use super::goes_on::GoesOn;
use super::study::Study;
use super::verdict::verdict;
use crate::catalogue::{Person, t};
use crate::platform::paint::between_frames;
use crate::prelude::*;
use crate::stored::Storable;
use crate::table::Names;
use crate::ui::{BackLink, Chip, Chips, Page, on_mount};
use crate::uno::LISTING;
use crate::uno::hard;
use crate::uno::reviewed::{REVIEWED, Reviewed};
use crate::uno::seating::cast;

fn last_game() -> Option<Reviewed> {
    let last = UnoState::LAST_GAME.read()?;
    let record = Record::of(&last.game)?;
    let names = cast::names_of(&record.settings(), &last.people());
    Some(Reviewed::new(record, &names, LISTING.path("/over")))
}

#[component]
pub fn ReviewPage() -> impl IntoView {
    // The outer `None` is the page before it has looked.
    let found = RwSignal::new(None::<Option<Reviewed>>);
    on_mount(move || found.set(Some(REVIEWED.read().or_else(last_game))));
    let back = move || {
        let href = found.get().flatten().map_or_else(|| LISTING.path(""), |reviewed| reviewed.from);
        // A room is still open in the tab that led here.
        match href.starts_with("/room/") {
            true => {
                view! { <button type="button" class="button small" on:click=|_| _ = window().close()>{t!(common::close)}</button> }
            }
            false => view! { <BackLink label=t!(common::back) href /> },
        }
    };
    let room =
        move || found.get().flatten().map(|reviewed| reviewed.from).filter(|from| from.starts_with("/room/"));
    let content = move || match found.get() {
        None => view! { <p class="hint">{t!(coach::review_description)}</p> },
        Some(None) => without_a_round(t!(coach::nothing_to_review)),
        Some(Some(reviewed)) => {
            untrack(|| round(reviewed)).unwrap_or_else(|| without_a_round(t!(coach::cannot_replay)))
        }
    };
    view! {
        <Page title=t!(coach::review_title) description=t!(coach::review_description) class="uno review" footer=false>
            <header>{changing(back)} <h1>{t!(uno::review)}</h1></header>
            {move || room().map(|path| view! { <GoesOn path /> })}
            {changing(content)}
        </Page>
    }
}

fn without_a_round(reason: &'static str) -> AnyView {
    view! { <div class="stack"><p>{reason}</p> <a class="button primary" href=local(&LISTING.path("/play"))>{t!(common::play)}</a></div> }
}

fn round(Reviewed { record, names, people, seat: own, .. }: Reviewed) -> Option<AnyView> {
    people.into_iter().for_each(provide_context);
    let replay = Replay::new(&record)?;
    let seats = replay.settings().seats().to_vec();
    let people: Vec<Seat> = (0..seats.len()).filter(|&seat| seats[seat] == Control::Person).collect();
    let chosen = RwSignal::new(own.filter(|own| people.contains(own)).unwrap_or(people[0]));
    let names = (names.len() == seats.len()).then_some(names)?;
    let choices: Vec<_> = people.iter().map(|&seat| Chip::new(seat, names[seat].clone())).collect();
    let replay = StoredValue::new(replay);
    let of_seat = move || {
        let seat = chosen.get();
        let person = |(place, name): (Seat, &String)| Person { name: name.clone(), is_reader: place == seat };
        let names = StoredValue::new(Names(names.iter().enumerate().map(person).collect()));
        changing(move || untrack(|| study(Study { replay, names, seat, frame: RwSignal::new(0) })))
    };
    Some(view! {
        {own.is_none().then(|| view! {
            <Chips name="whose" legend=t!(coach::whose_round) choices chosen=move || chosen.get() on_choose=move |seat| chosen.set(seat) />
        })}
        {changing(of_seat)}
    })
}

fn study(study: Study) -> AnyView {
    let ((review, done), replay) = (signal(None), study.replay.get_value());
    let finish = move |review: Review| {
        // Unless the reader has gone ahead by themselves.
        if let (Some(0), Some(lesson)) =
            (study.frame.try_get_untracked(), turning_points(&review.moves).first())
        {
            study.frame.set(lesson.0);
        }
        done.try_set(Some(review));
    };
    spawn_local(async move {
        if let Some(hard) = hard::needed().await {
            between_frames((hard.review)(replay, study.seat), finish);
        }
    });
    let findings = move || match review.get() {
        Some(review) => untrack(|| verdict(study, &review)),
        None => view! { <p class="hint">{t!(coach::working)}</p> },
    };
    view! {
        <div class="study">
            <section class="replay" aria-label=t!(coach::replay)>
                <Board study review />
            </section>
            <section class="findings" aria-label=t!(coach::findings) aria-busy=move || review.read().is_none().to_string()>
                {changing(findings)}
                <button type="button" class="button primary" on:click=move |_| study.try_again(0)>{t!(coach::try_again)}</button>
                <p class="hint">{t!(coach::assumption)}</p>
            </section>
        </div>
    }
}
