//! Who is in the room, and what the host can do about them.

use icondata_bs::{BsRobot, BsTrophyFill, BsXLg};
use rooms::{Command, MemberId};

use super::connection::session::Session;
use super::wire::RoomView;
use crate::catalogue::{side_by_side, t};
use crate::prelude::*;
use crate::ui::{Confirm, Icon, memo};

/// So many tints take turns.
const TINTS: u32 = 8;
/// More than any bot's number.
const BOT_IDS: usize = 100;

fn standing(view: &RoomView, id: MemberId) -> String {
    let Some(member) = view.member(id) else { return String::new() };
    let is_watching = match &view.game {
        Some(game) => game.winners.is_none() && game.seat_of(id).is_none(),
        None => !member.plays_next && !member.away,
    };
    let labels = [
        (id == view.you, t!(room::is_you)),
        (id == view.host, t!(room::is_host)),
        (member.away, t!(room::is_away)),
        (is_watching, t!(room::is_watching)),
        (member.wants_rematch, t!(room::wants_rematch)),
    ];
    side_by_side(labels.into_iter().filter_map(|(holds, label)| holds.then_some(label)))
}

/// The seats of people who are away, if this member could take one over.
fn open_seats(view: &RoomView, id: MemberId) -> Vec<(usize, String)> {
    let is_here = view.member(id).is_some_and(|member| !member.away);
    let game = view.game.iter().filter(|game| view.is_host() && is_here && game.seat_of(id).is_none());
    let seats = game.flat_map(|game| game.seats.iter().enumerate()).filter(|(_, seat)| seat.vacant);
    seats.filter_map(|(seat, view)| Some((seat, view.name.clone()?))).collect()
}

/// `bots` are the numbers and names of those that will play.
#[component]
pub fn People(
    session: Session,
    #[prop(optional, into)] bots: Signal<Vec<(usize, String)>>,
    #[prop(optional)] is_managed: bool,
) -> impl IntoView {
    let ids = session.select(|view| view.members.iter().map(|member| member.id).collect::<Vec<_>>());
    let may_manage = session.select(move |view| is_managed && view.is_host());
    let (unwanted, asking) = (RwSignal::new(0), RwSignal::new(false));
    let person = move |id: MemberId| {
        let name = session.select(move |view| view.name_of(id));
        let initial = session.peek(|view| view.member(id).map(|member| member.initial.clone()));
        let wins = session.select(move |view| view.member(id).map_or(0, |member| member.wins));
        let (standing, seats) = (
            session.select(move |view| standing(view, id)),
            session.select(move |view| open_seats(view, id)),
        );
        let may_remove = memo(move || may_manage.get() && id != session.peek(|view| view.you));
        let give = move |(seat, holder): (usize, String)| {
            view! {
                <button type="button" class="button small costly" on:click=move |_| session.ask(Command::GiveSeat { seat, to: id })>
                    {t!(room::give_seat, holder)}
                </button>
            }
        };
        view! {
            <li data-member=id.to_string() style=("--wins", move || wins.get().to_string())>
                <span class="initial" aria-hidden="true" data-tint={(id % TINTS).to_string()} data-initial=initial></span>
                <div><b dir="auto" translate="no">{move || name.get()}</b> " " <small>{move || standing.get()}</small></div>
                {move || (wins.get() > 0).then(|| view! {
                    <span class="wins" role="img" aria-label=t!(room::win_count, count = wins.get())><Icon icon=BsTrophyFill />{wins.get().to_string()}</span>
                })}
                {move || may_remove.get().then(|| remove_button(name.get(), move || {
                    unwanted.set(id);
                    asking.set(true);
                }))}
                {move || seats.get().into_iter().map(give).collect_view()}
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
                <span class="initial" aria-hidden="true"><Icon icon=BsRobot /></span>
                <div><b>{name}</b> " " <small>{t!(room::is_bot)}</small></div>
                {move || may_manage.get().then(|| remove_button(name(), move || session.ask(Command::DismissBot(id))))}
            </li>
        }
    };
    view! {
        <ul class="people" data-testid="seats" aria-label=t!(common::players)>
            <For keys=ids item=person />
            <For keys=bot_keys item=bot />
        </ul>
        {is_managed.then(|| view! {
            <Confirm
                title=Signal::derive(move || t!(room::remove_title, name = session.peek(|view| view.name_of(unwanted.get()))))
                cost=t!(room::remove_cost)
                asking
                keep_label=t!(room::let_them_stay)
                go_label=t!(room::remove)
                on_go=move || session.ask(Command::Remove(unwanted.get_untracked()))
            />
        })}
    }
}

fn remove_button(name: String, remove: impl Fn() + 'static + Send) -> AnyView {
    view! {
        <button type="button" class="icon-button costly" aria-label=t!(room::remove_named, name) on:click=move |_| remove()>
            <Icon icon=BsXLg />
        </button>
    }
}
