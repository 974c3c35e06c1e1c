//! Simon's lights on this device's own clock, since a network would stretch and squeeze them. The server
//! says what to show and judges the presses.

use games::Millis;
use games::simon::{Action, Event, Mode, Pad, Playback, SimonState, Stage, View};
use leptos::ev;
use leptos::prelude::*;
use rooms::{Command, Kind, Showing};

use crate::platform::device;
use crate::platform::timer::Timer;
use crate::room::connection::session::Session;
use crate::room::playing::table::Remote;
use crate::room::wire::GameView;
use crate::ui::{effect, memo, on_mount, set_if_changed, use_listener};

/// How long someone else's press stays lit.
const OTHERS_PRESS: Millis = 250;

struct Show {
    playback: Playback,
    /// One moment, by the playback's clock and by the device's.
    began: (Millis, Millis),
    /// Of the last flash that was sounded.
    flash_ends: Option<Millis>,
    is_done: bool,
}

impl Show {
    fn new(Showing { playback, starts_in }: Showing) -> Self {
        Self {
            began: (playback.from.saturating_sub(starts_in), device::now()),
            playback,
            flash_ends: None,
            is_done: false,
        }
    }

    fn time(&self) -> Millis {
        self.began.0 + device::now() - self.began.1
    }
}

struct State {
    /// As the server has it.
    judged: View,
    is_own: bool,
    show: Option<Show>,
    /// The last that a big screen has shown.
    level_shown: usize,
    held: Option<Pad>,
    timer: Option<Timer>,
}

impl State {
    /// One player's presses, their mistake, or a sequence that is shown to them again would give it away to the rest.
    /// So a big screen has only each round's first show.
    fn keep_to_what_all_may_see(
        &mut self,
        view: &mut View,
        showing: &mut Option<Showing>,
        events: &mut Vec<Event>,
    ) {
        showing.take_if(|_| view.level <= self.level_shown);
        if showing.is_some() {
            self.level_shown = view.level;
        }
        events.retain(|event| matches!(event, Event::Playback(_)) && showing.is_some());
        (view.stage, view.lit, view.missed) = (Stage::Input { done: 0 }, None, None);
    }

    fn is_showing_own(&self) -> bool {
        self.is_own && self.show.as_ref().is_some_and(|show| !show.is_done)
    }

    /// How many more presses the viewer's turn has, by what the server has heard.
    fn presses_left(&self) -> usize {
        let View { level, stage, ref settings, .. } = self.judged;
        let in_all = level + usize::from(settings.mode == Mode::AddOne);
        match stage {
            _ if !self.is_own => 0,
            Stage::Showing => in_all,
            Stage::Input { done } if done < level => in_all - done,
            Stage::Adding => 1,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy)]
struct Presenter {
    remote: Remote<SimonState>,
    state: StoredValue<State>,
    /// A press or a flash went astray, so the player and the server may be at different places in the sequence.
    has_lost_place: RwSignal<bool>,
    is_shut: Memo<bool>,
}

/// Whether this is a big screen before players who are all repeating the same sequence.
pub fn speaks_to_all(session: Session, game: &GameView) -> bool {
    session.is_screen && game.kind == Kind::LastOneStanding && game.winners.is_none()
}

/// Returns whether the pads take no press: while the game is held, for want of a line, or until the sequence has been shown again.
pub fn present(remote: Remote<SimonState>) -> Memo<bool> {
    let state = StoredValue::new(State {
        judged: remote.table.peek(Clone::clone),
        is_own: false,
        show: None,
        level_shown: 0,
        held: None,
        timer: None,
    });
    let (session, has_lost_place) = (remote.session, RwSignal::new(false));
    let is_held = session.select_game(GameView::is_held);
    let is_shut = memo(move || {
        let has_asked = session.unanswered.read().commands().any(|command| *command == Command::ShowAgain);
        !session.is_live.get() || has_lost_place.get() || has_asked || is_held.get()
    });
    let this = Presenter { remote, state, has_lost_place, is_shut };
    effect(move || {
        if remote.unsaved.get() > 0 {
            has_lost_place.set(true);
        }
    });
    use_listener(ev::visibilitychange, move |_| {
        if device::is_hidden() && state.read_value().is_showing_own() {
            has_lost_place.set(true);
        }
        this.find_place();
    });
    remote.connect(move |action| this.act(action), move |game, view, events| this.update(game, view, events));
    on_mount(move || {
        let Some((view, game)) = remote.game().and_then(|game| Some((game.scene.board.read()?, game))) else {
            return;
        };
        // A page that comes in mid-show has had no event for it.
        let playback =
            game.scene.showing.iter().map(|showing| Event::Playback(showing.playback.pads.clone()));
        this.update(&game, view, playback.collect());
    });
    is_shut
}

impl Presenter {
    fn update(self, game: &GameView, mut view: View, mut events: Vec<Event>) {
        let mut showing = game.scene.showing.clone();
        self.state.update_value(|state| {
            if game.is_held() {
                (state.show, state.level_shown) = (None, 0);
            } else if speaks_to_all(self.remote.session, game) {
                state.keep_to_what_all_may_see(&mut view, &mut showing, &mut events);
            }
        });
        let is_own = game.seat == Some(game.scene.whose);
        let was_own = self.state.with_value(|state| state.is_own);
        // A room's time stands in an outage, so a show that begins again can equal the one before.
        let begins = events.iter().any(|event| matches!(event, Event::Playback(_)));
        self.state.update_value(|state| {
            match &showing {
                Some(showing)
                    if !begins
                        && state.show.as_ref().is_some_and(|show| show.playback == showing.playback) => {}
                Some(showing) => state.show = Some(Show::new(showing.clone())),
                // This device may still be showing what the server has finished.
                None if view.stage == (Stage::Input { done: 0 }) && game.winners.is_none() => {}
                None => state.show = None,
            }
            (state.judged, state.is_own) = (view, is_own && game.winners.is_none());
        });
        if begins || !is_own {
            set_if_changed(self.has_lost_place, is_own && device::is_hidden());
        }
        self.find_place();
        // The viewer's own presses were heard as they were made, and the turn begins when the show ends here.
        events.retain(|event| match event {
            Event::Pressed(_) | Event::PressedWrong(_) => !was_own,
            Event::Released | Event::TurnBegan => false,
            _ => true,
        });
        for event in &events {
            if let &(Event::Pressed(pad) | Event::PressedWrong(pad)) = event {
                self.state.write_value().held = Some(pad);
                Timer::after(OTHERS_PRESS, move || self.release(pad));
            }
        }
        self.draw(events);
    }

    fn find_place(self) {
        let session = self.remote.session;
        if self.has_lost_place.get_untracked() && session.is_live.get_untracked() && !device::is_hidden() {
            session.ask(Command::ShowAgain);
            self.has_lost_place.set(false);
        }
    }

    fn act(self, action: Action) {
        match action {
            Action::Press(_) if self.is_shut.get_untracked() => self.refuse(),
            Action::Press(pad) if self.takes(pad) => {
                self.state.write_value().held = Some(pad);
                self.remote.send(action);
                self.draw(vec![Event::Pressed(pad)]);
            }
            Action::Release(pad) => self.release(pad),
            _ => {}
        }
    }

    /// The player may not notice, and go on to the next pad.
    fn refuse(self) {
        if !self.remote.session.check_line() && self.state.read_value().presses_left() > 0 {
            self.has_lost_place.set(true);
        }
    }

    fn release(self, pad: Pad) {
        if self.state.try_update_value(|state| state.held.take_if(|held| *held == pad)).flatten().is_some() {
            self.draw(vec![Event::Released]);
        }
    }

    /// A quick player may answer while the last pad is lit, but not with that pad: it may only be an echo.
    fn takes(self, pad: Pad) -> bool {
        let mut state = self.state.write_value();
        let unanswered = self
            .remote
            .session
            .unanswered
            .read_untracked()
            .commands()
            .filter(|one| matches!(one, Command::Act { .. }))
            .count();
        let is_wanted = state.presses_left() > unanswered;
        let is_open = state.judged.stage.awaits_a_press();
        match state.show.as_mut() {
            _ if !is_wanted => false,
            Some(show) if !show.is_done => {
                let pads = &show.playback.pads;
                show.is_done = show.playback.is_all_seen(show.time())
                    && pads.first() == Some(&pad)
                    && pads.last() != Some(&pad);
                show.is_done
            }
            show => is_open || show.is_some(),
        }
    }

    fn draw(self, mut events: Vec<Event>) {
        let Some(mut state) = self.state.try_write_value() else { return };
        let State { judged, show, held, timer, .. } = &mut *state;
        let mut view = judged.clone();
        timer.take().into_iter().for_each(Timer::cancel);
        if let Some(show) = show {
            let (time, playback) = (show.time(), &show.playback);
            if !show.is_done && time >= playback.end() {
                show.is_done = true;
                events.push(Event::TurnBegan);
            }
            view.missed = view.missed.filter(|_| time < playback.from);
            view.stage = if show.is_done { Stage::Input { done: 0 } } else { Stage::Showing };
            if !show.is_done {
                let next = playback.next_change(time);
                view.lit = playback.lit(time);
                if let Some(pad) = view.lit.filter(|_| show.flash_ends.replace(next) != Some(next)) {
                    events.push(Event::Flashed { pad, length: playback.flash_length() });
                }
                *timer = Some(Timer::after(next - time, move || self.draw(Vec::new())));
            }
        }
        view.lit = view.lit.or(*held);
        drop(state);
        self.remote.table.view.set(view);
        self.remote.table.tell(events);
    }
}
