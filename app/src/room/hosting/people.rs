//! What the host can do about each person, each bot and each screen.

use icondata_bs::{BsPencilFill, BsXLg};
use leptos::{ev, html};
use rooms::{Command, Kind, MemberId, TurnClock};

use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::people::{Bots, People, Row};
use crate::room::settings::OnTheLine;
use crate::room::wire::RoomView;
use crate::room::words;
use crate::ui::{Chip, Chips, Confirm, Dialog, FieldError, Icon, after_render};

/// The ways for a watcher into the game that is under way: each one's label, and its command.
fn ways_in(view: &RoomView, to: MemberId) -> Vec<(String, Command)> {
    let is_here = view.member(to).is_some_and(|member| !member.away);
    let game =
        view.game.as_ref().filter(|game| is_here && game.winners.is_none() && game.seat_of(to).is_none());
    let Some(game) = game else { return Vec::new() };
    let has_boards = game.kind == Kind::Race && game.seats.len() < game.kind.most_seats();
    let vacant = game.seats.iter().enumerate().filter(|(_, seat)| seat.vacant);
    let seats = vacant.filter_map(|(seat, view)| {
        Some((t!(hosting::give_seat, holder = view.name.clone()?), Command::GiveSeat { seat, to }))
    });
    has_boards
        .then(|| (t!(hosting::give_board).into(), Command::DealIn(to)))
        .into_iter()
        .chain(seats)
        .collect()
}

/// For a command that takes away the control that has the focus.
pub fn ask_and_focus(session: Session, command: Command, selector: &'static str) {
    session.ask(command);
    // Twice, to come after a dialog has closed.
    after_render(move || after_render(move || device::focus(selector)));
}

const LIST: &str = ".dialog[open] .people, .gathering .people";

pub fn managed(session: Session, bots: Bots) -> AnyView {
    let (chosen, editing, removing) = (RwSignal::new(0), RwSignal::new(false), RwSignal::new(false));
    let controls = move |row| match row {
        Row::Bot(id, name) => {
            remove_button(name.into(), move || ask_and_focus(session, Command::DismissBot(id), LIST))
        }
        Row::Person(id) => {
            let (name, ways_in) =
                (session.select(move |view| view.name_of(id)), session.select(move |view| ways_in(view, id)));
            let open = move |dialog: RwSignal<bool>| {
                chosen.set(id);
                session.name_problem.set(None);
                dialog.set(true);
            };
            let way_in = move |(label, command): (String, Command)| {
                view! {
                    <button type="button" class="button small costly" on:click=move |_| ask_and_focus(session, command.clone(), LIST)>{label}</button>
                }
            };
            view! {
                <button type="button" class="icon-button" aria-label=move || t!(hosting::settings_for, name = name.get()) on:click=move |_| open(editing)>
                    <Icon icon=BsPencilFill />
                </button>
                {session.peek(|view| view.you != id).then(|| remove_button(name.into(), move || open(removing)))}
                {move || ways_in.get().into_iter().map(way_in).collect_view()}
            }
        }
    };
    let name = session.select(move |view| view.name_of(chosen.get()));
    // They may leave while it is open.
    let while_here =
        move |open: RwSignal<bool>| Signal::derive(move || open.get() && !name.read().is_empty());
    view! {
        <People session bots controls />
        <Dialog title=name class="one-person" open=while_here(editing) on_dismiss=move || editing.set(false)>{person(session, chosen.get_untracked())}</Dialog>
        <Confirm
            title=Signal::derive(move || t!(hosting::remove_title, name = name.get()))
            cost=t!(hosting::remove_cost)
            asking=removing
            keep_label=t!(hosting::let_them_stay)
            go_label=t!(hosting::remove)
            on_go=move || ask_and_focus(session, Command::Remove(chosen.get_untracked()), LIST)
        />
    }
}

fn person(session: Session, member: MemberId) -> AnyView {
    let field = NodeRef::<html::Input>::new();
    let rename = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        session.name_problem.set(None);
        session.ask(Command::Rename {
            member,
            name: field.get().map(|field| field.value()).unwrap_or_default(),
        });
    };
    let clock = session.select(move |view| view.member(member)?.clock);
    let longer = TurnClock::ALL[1..].iter().map(|&clock| Chip::new(Some(clock), words::clock(clock)));
    let clocks: Vec<_> = [Chip::new(None, t!(hosting::like_everyone))].into_iter().chain(longer).collect();
    let may_host =
        session.select(move |view| member != view.you && view.member(member).is_some_and(|one| !one.away));
    let problem = Signal::derive(move || {
        session.name_problem.get().or_else(|| (!session.is_live.get()).then(|| session.aside()).flatten())
    });
    view! {
        <div class="dialog-scroll">
            <form class="field renaming" novalidate on:submit=rename>
                <label for="new-name">{t!(hosting::name)}</label>
                <input id="new-name" dir="auto" autocomplete="off" maxlength="200" value=session.peek(|view| view.name_of(member)) aria-describedby="new-name-problem" node_ref=field />
                <button type="submit" class="button small">{t!(hosting::rename)}</button>
                <FieldError id="new-name-problem" message=problem />
            </form>
            <OnTheLine session>
                <Chips name="own-clock" legend=t!(room::time_for_a_turn) choices=clocks chosen=move || clock.get() on_choose=move |clock| session.ask(Command::SetClock { member, clock }) />
            </OnTheLine>
            <Show when=may_host>{make_host_button(session, member)}</Show>
        </div>
    }
}

pub fn make_host_button(session: Session, member: MemberId) -> AnyView {
    view! { <button type="button" class="button small costly" on:click=move |_| session.ask(Command::MakeHost(member))>{t!(hosting::make_host)}</button> }
}

pub fn remove_button(name: Signal<String>, remove: impl Fn() + 'static + Send) -> AnyView {
    view! {
        <button type="button" class="icon-button costly" aria-label=move || t!(hosting::remove_named, name = name.get()) on:click=move |_| remove()>
            <Icon icon=BsXLg />
        </button>
    }
}
