//! Who is in the room.

use icondata_bs::{BsRobot, BsTrophyFill};
use rooms::{Face, MemberId, Sitter};

use super::connection::session::Session;
use super::wire::RoomView;
use super::words;
use crate::catalogue::{side_by_side, t};
use crate::prelude::*;
use crate::table::told_apart;
use crate::ui::faces::{CALM, FACES, face};
use crate::ui::{Icon, markup};

const _: () = assert!(FACES.len() == Face::COUNT);
/// More than any bot's number.
const BOT_IDS: usize = 100;

/// The numbers and names of those that will play.
pub type Bots = Signal<Vec<(usize, String)>>;

pub enum Row {
    Person(MemberId),
    Bot(usize, String),
}

pub fn portrait(chosen: Face) -> AnyView {
    view! { <span class="avatar" aria-hidden="true" data-avatar=chosen.index().to_string() {..markup(face(chosen.index(), CALM.map(Into::into)))}></span> }
}

/// The numbers and names of the bots that will play, told apart from the people's.
pub fn bots_named(view: &RoomView, name: fn(usize) -> String) -> Vec<(usize, String)> {
    let people = view.members.iter().map(|member| member.name.clone());
    let names = told_apart(people.chain(view.bot_ids.iter().copied().map(name)));
    view.bot_ids.iter().copied().zip(names.into_iter().skip(view.members.len())).collect()
}

pub fn name_of(view: &RoomView, bots: &[(usize, String)], sitter: Sitter) -> String {
    match sitter {
        Sitter::Member(id) => view.name_of(id),
        Sitter::Bot(id) => bots.iter().find(|bot| bot.0 == id).map(|bot| bot.1.clone()).unwrap_or_default(),
    }
}

/// Between games, if the next one has partners.
fn partner(view: &RoomView, bots: &[(usize, String)], sitter: Sitter) -> Option<String> {
    let seat = view.seating.iter().position(|&other| other == sitter).filter(|_| view.game.is_none())?;
    let partner = view.seating[(seat + view.seating.len() / 2) % view.seating.len()];
    Some(t!(room::plays_with, name = name_of(view, bots, partner)))
}

fn standing(view: &RoomView, bots: &[(usize, String)], id: MemberId) -> String {
    let Some(member) = view.member(id) else { return String::new() };
    let is_watching = match &view.game {
        Some(game) if game.winners.is_none() => game.seat_of(id).is_none(),
        Some(_) => member.only_watches,
        None => !member.plays_next && !member.away,
    };
    let labels = [
        (id == view.you, t!(room::is_you)),
        (id == view.host, t!(room::is_host)),
        (member.away, t!(room::is_away)),
        (is_watching, t!(room::is_watching)),
        (member.wants_rematch, t!(room::wants_rematch)),
    ];
    let labels = labels.into_iter().filter(|label| label.0).map(|label| label.1.to_owned());
    // Not on a screen, where everyone would read it.
    let clock = member.clock.filter(|_| id == view.you || view.is_host() && view.member(view.you).is_some());
    side_by_side(labels.chain(partner(view, bots, Sitter::Member(id))).chain(
        clock.map(|clock| {
            t!(room::option_is, option = t!(room::time_for_a_turn), value = words::clock(clock))
        }),
    ))
}

#[component]
pub fn People(
    session: Session,
    #[prop(optional)] bots: Bots,
    /// At the end of each row.
    #[prop(optional, into)]
    controls: Option<Callback<Row, AnyView>>,
) -> impl IntoView {
    let ids = session.select(|view| view.members.iter().map(|member| member.id).collect::<Vec<_>>());
    let controls = move |row| controls.map(|controls| controls.run(row)).into_any();
    let person = move |id: MemberId| {
        let (name, standing) = (
            session.select(move |view| view.name_of(id)),
            session.select(move |view| standing(view, &bots.read(), id)),
        );
        let face = session.peek(|view| view.member(id).map(|member| member.face)).unwrap_or_default();
        let wins = session.select(move |view| view.member(id).map_or(0, |member| member.wins));
        let is_away = session.select(move |view| view.member(id).is_some_and(|member| member.away));
        view! {
            <li data-member=id.to_string() class:away=move || is_away.get() style=("--wins", move || wins.get().to_string())>
                {portrait(face)}
                <div><b dir="auto" translate="no">{move || name.get()}</b> " " <small>{move || standing.get()}</small></div>
                {move || (wins.get() > 0).then(|| view! {
                    <span class="wins" role="img" aria-label=t!(room::win_count, count = wins.get())><Icon icon=BsTrophyFill />{wins.get().to_string()}</span>
                })}
                {controls(Row::Person(id))}
            </li>
        }
    };
    // The rows move when their number changes. So each is then made anew, with a button that isn't ready at once.
    let bot_keys = move || {
        let bots = bots.read();
        bots.iter().map(|bot| (bots.len() * BOT_IDS + bot.0) as u32).collect::<Vec<_>>()
    };
    let bot = move |key: u32| {
        let id = key as usize % BOT_IDS;
        let name = move || bots.get().into_iter().find(|bot| bot.0 == id).unwrap_or_default().1;
        view! {
            <li>
                <span class="avatar" aria-hidden="true"><Icon icon=BsRobot /></span>
                <div><b>{name}</b> " " <small>{move || side_by_side([t!(room::is_bot).into()].into_iter().chain(session.read(|view| partner(view, &bots.read(), Sitter::Bot(id)))))}</small></div>
                {changing(move || controls(Row::Bot(id, name())))}
            </li>
        }
    };
    view! {
        <ul class="people" data-testid="seats" aria-label=t!(common::players)>
            <For keys=ids item=person />
            <For keys=bot_keys item=bot />
        </ul>
    }
}
