//! Backs a table with a game in a room.

use icondata_bs::{BsList, BsTrophyFill};
use leptos::ev;
use rooms::{AnyAction, AnyWhyNot, Command, Refusal};
use serde::de::DeserializeOwned;

use super::afterwards::{Figures, ResultDialog};
use super::attention::call_when_hidden;
use super::clock::Clock;
use super::hold::Pause;
use super::menu::Menu;
use super::standings::figures_of_result;
use crate::catalogue::t;
use crate::platform::{audio, device};
use crate::prelude::*;
use crate::room::connection::session::{Session, Word};
use crate::room::reactions::{Bubble, ReactButton};
use crate::room::rules::Rulebook;
use crate::room::wire::GameView;
use crate::room::wire::Unread;
use crate::room::words;
use crate::table::Tabled;
use crate::table::{Names, Table};
use crate::ui::{DockButton, MuteButton, effect, set_if_changed, use_listener};

/// A game whose messages a page can read.
pub trait Online:
    Tabled<
        View: DeserializeOwned,
        Event: DeserializeOwned,
        Action: Into<AnyAction> + TryFrom<AnyAction>,
        WhyNot: TryFrom<AnyWhyNot>,
    >
{
    /// `None` if this page can't read it.
    fn view_in(game: &GameView) -> Option<Self::View> {
        game.scene.board.read()
    }

    fn names_in(game: &GameView) -> Names {
        Names((0..game.seats.len()).map(|seat| words::person(game, seat)).collect())
    }

    /// Selects the control that looks pressed until this action is answered.
    fn control_of(_action: &Self::Action) -> Option<String> {
        None
    }
}

pub struct Remote<G: Online> {
    pub table: Table<G>,
    pub menu_open: RwSignal<bool>,
    pub session: Session,
    /// Counts the actions that the server couldn't save.
    pub unsaved: RwSignal<u32>,
    number: u32,
}

impl<G: Online> Clone for Remote<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Online> Copy for Remote<G> {}

impl<G: Online> Remote<G> {
    /// The table shows just what the server says, and passes every action on.
    pub fn plain(session: Session, game: &GameView) -> Option<Self> {
        let this = Self::new(session, game)?;
        this.connect(
            move |action| this.send(action),
            move |_, view, events| {
                this.table.view.set(view);
                this.table.tell(events);
            },
        );
        Some(this)
    }

    pub fn new(session: Session, game: &GameView) -> Option<Self> {
        let table = Table::new(G::view_in(game)?, G::names_in(game));
        table.deals.set(1);
        let menu_open = RwSignal::new(false);
        use_listener(ev::keydown, move |event| {
            if event.key() == "Escape" && !event.repeat() {
                // Or the browser would close the menu with the same press.
                event.prevent_default();
                // An open menu takes the key itself, unless the control that had the focus has gone.
                menu_open.update(|is_open| *is_open = !*is_open);
            }
        });
        let is_over = session.select_game(|game| game.winners.is_some());
        effect(move || {
            if is_over.get() {
                menu_open.set(false);
            }
        });
        call_when_hidden(session);
        show_what_is_sent(session, |action| G::control_of(&action.clone().try_into().ok()?));
        Some(Self { table, menu_open, session, unsaved: RwSignal::new(0), number: game.number })
    }

    pub fn connect(
        self,
        on_action: impl Fn(G::Action) + Send + Sync + 'static,
        on_update: impl Fn(&GameView, G::View, Vec<G::Event>) + Send + Sync + 'static,
    ) {
        let Self { table, session, .. } = self;
        table.on_action(on_action);
        session.on_word(move |word| match word {
            Word::Events(events) => {
                let Some(game) = self.game() else { return };
                audio::prepare();
                set_if_changed(table.names, G::names_in(&game));
                match G::view_in(&game).zip(events.iter().map(Unread::read).collect()) {
                    Some((view, events)) => on_update(&game, view, events),
                    None => session.close_as_outdated(),
                }
            }
            Word::Refused(Command::Act { game, action, .. }, Refusal::Rules(reason))
                if game == self.number =>
            {
                if let (Ok(action), Ok(reason)) = (action.try_into(), reason.convert()) {
                    table.refuse((action, reason));
                }
            }
            Word::Refused(Command::Act { .. } | Command::ShowAgain, Refusal::NotSaved) => {
                *self.unsaved.write() += 1
            }
            Word::Refused(..) => {}
        });
    }

    /// `None` once the room has gone on to another.
    pub fn game(self) -> Option<GameView> {
        self.session.peek(|view| view.game.clone()).filter(|game| game.number == self.number)
    }

    pub fn send(self, action: G::Action) {
        send(self.session, self.number, action.into());
    }
}

fn send(session: Session, number: u32, action: AnyAction) {
    let game = session.peek(|view| view.game.as_ref().map(|game| (game.step, game.is_viewer_stood_in())));
    let Some((seen, is_stood_in)) = game.filter(|_| session.check_line()) else { return };
    if is_stood_in {
        session.ask(Command::Return);
    }
    session.ask(Command::Act { game: number, seen, action });
}

fn show_what_is_sent(session: Session, control_of: fn(&AnyAction) -> Option<String>) {
    effect(move || {
        while let Some(control) = device::find("[data-sent]") {
            let _ = control.remove_attribute("data-sent");
        }
        for command in session.unanswered.read().commands() {
            if let Command::Act { action, .. } = command
                && let Some(control) = control_of(action).and_then(|selector| device::find(&selector))
            {
                let _ = control.set_attribute("data-sent", "");
            }
        }
    });
}

/// The title, dock and dialogs around a board that has none of its own.
#[component]
pub fn Frame(
    session: Session,
    menu_open: RwSignal<bool>,
    book: Rulebook,
    #[prop(optional, into)] in_menu: ViewFn,
    /// In the subtitle's place, for a board that has no line of its own to say whose turn it is.
    #[prop(optional, into)]
    turn: Signal<Option<String>>,
    #[prop(default = figures_of_result)] figures: Figures,
) -> impl IntoView {
    let game = session.select_game(|game| (game.kind, game.seat.is_none(), game.winners.is_some()));
    let (is_over, is_result_away) = (Signal::derive(move || game.get().2), RwSignal::new(false));
    let subtitle = move || match game.get() {
        (_, true, false) if !session.is_screen => session.read(words::watching).into(),
        (kind, ..) => turn.get().unwrap_or_else(|| words::way(kind).unwrap_or_default().into()),
    };
    view! {
        <header class="game-title">
            <h1>{move || words::game(game.get().0)}</h1>
            <p data-testid="aside">{move || session.aside().unwrap_or_else(subtitle)}</p>
        </header>
        <div class="dock">
            <DockButton label=t!(common::menu) icon=BsList on_press=move || menu_open.set(true) />
            <Show when=is_over fallback=move || view! { <Clock session /> }>
                <DockButton label=t!(room::result) icon=BsTrophyFill on_press=move || is_result_away.set(false) />
            </Show>
            <ReactButton session />
            <MuteButton />
        </div>
        <Menu session open=menu_open book>{in_menu.run()}</Menu>
        <ResultDialog session figures is_away=is_result_away />
        <Pause session menu_open />
        <Bubble session />
    }
}
