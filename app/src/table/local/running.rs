//! The game in play, and the one way in which it changes.

use games::model::Events;
use games::records::{Category, Standing};
use games::{Millis, Score};
use leptos::prelude::*;

use super::Playable;
use super::backing::{Backing, show, stand_in};
use super::clock::Clock;
use super::questions::Question;
use super::recording::Recording;
use super::saving::{Autosave, Change, Notes};
use super::{Controls, Stakes};
use crate::links::{Link, today};
use crate::platform::timer::Timer;
use crate::platform::{address, audio, device};
use crate::stored::result_mark;
use crate::stored::words;
use crate::table::Table;
use crate::ui::PreferenceStore;

pub struct Run<G: Playable> {
    pub clock: Clock<G>,
    timer: Option<Timer>,
    pub autosave: Autosave,
    pub recording: Recording,
    /// A restart that is waiting for the player to give up another tab's save.
    pub wanted: Option<Link<G>>,
    /// Whether play goes on if the player decides against a restart.
    pub was_running: bool,
}

impl<G: Playable> Run<G> {
    fn new(clock: Clock<G>, autosave: Autosave, recording: Recording) -> Self {
        Self { clock, timer: None, autosave, recording, wanted: None, was_running: false }
    }

    fn cancel_timer(&mut self) {
        if let Some(timer) = self.timer.take() {
            timer.cancel();
        }
    }

    /// What the player must settle, if another tab has had a hand in this game's save.
    fn conflict(&self) -> Option<Question> {
        match self.autosave.change_elsewhere::<G>().filter(|_| self.recording.report.is_none())? {
            Change::Replaced if !self.recording.has_ended_elsewhere(self.clock.game()) => {
                Some(Question::ThisOrSave)
            }
            _ => Some(Question::EndedElsewhere),
        }
    }

    /// Saves a game that is under way, and moves a finished one from the save to the records.
    fn keep(&mut self) {
        let game = self.clock.game();
        if game.state().is_under_way() {
            self.autosave.save(game);
            self.recording.note_progress(game);
        } else if game.state().outcome().is_some() && self.recording.report.is_none() {
            // First, since the result needs the room.
            self.autosave.remove::<G>();
            self.recording.finish(game, &self.autosave.notes);
        }
    }
}

pub struct Local<G: Playable> {
    pub table: Table<G>,
    pub controls: Controls,
    pub stakes: Stakes<G>,
    pub run: StoredValue<Run<G>>,
    pub question: RwSignal<Option<Question>>,
    pub is_asking_to_restart: RwSignal<bool>,
    preferences: PreferenceStore,
}

impl<G: Playable> Clone for Local<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Local<G> {}

impl<G: Playable> Local<G> {
    pub fn new() -> Self {
        let (table, clock) = stand_in();
        Self {
            table,
            controls: Controls::default(),
            stakes: Stakes::none(),
            run: StoredValue::new(Run::new(clock, Autosave::default(), Recording::default())),
            question: RwSignal::new(None),
            is_asking_to_restart: RwSignal::new(false),
            preferences: PreferenceStore::get(),
        }
    }

    pub fn begin(self, clock: Clock<G>, mut notes: Notes) {
        let (table, game) = (self.table, clock.game());
        let recording = Recording::new(game, &mut notes);
        let to_beat = notes.to_beat.map(|mark| Score { mark, ..Standing::of(game.state()).score });
        self.stakes.occasion.set(words::stakes(recording.daily, to_beat));
        let deal = Link::new(Some(game.state().seed().clone()), game.state().settings().clone());
        self.stakes.challenge.set(to_beat.map(|_| Link {
            to_beat: notes.to_beat,
            run: notes.run.clone(),
            ..deal
        }));
        table.names.set(G::names(game));
        self.stakes.ended.set(None);
        self.run.update_value(|run| {
            run.cancel_timer();
            *run = Run::new(clock, Autosave::new::<G>(notes), recording);
        });
        self.question.set(None);
        table.deals.update(|deals| *deals += 1);
        self.step(&mut Clock::catch_up);
    }

    fn show(self, run: &Run<G>) {
        let game = run.clock.game();
        show(self.table, self.controls, &run.clock);
        if let Some(report) = run.recording.report.filter(|_| self.stakes.ended.read_untracked().is_none()) {
            self.stakes.occasion.set(today::verdict(
                game.state().seed(),
                &report,
                game.state().category().is_with_hints(),
            ));
            self.stakes.ended.set(Some((Link::to(game), report)));
            // The result stays on this screen, and a reload finds it on its own page.
            address::show(&G::LISTING.path("/over"));
            result_mark::leave(G::LISTING);
        }
    }
}

impl<G: Playable> Backing<G> for Local<G> {
    fn table(self) -> Table<G> {
        self.table
    }

    fn controls(self) -> Controls {
        self.controls
    }

    fn with_clock<T>(self, action: impl FnOnce(&mut Clock<G>) -> T) -> T {
        action(&mut self.run.write_value().clock)
    }

    fn open(self) {
        self.open_as_asked();
    }

    fn ask_to_restart(self) {
        self.restart_or_ask();
    }

    fn leave(self) {
        self.run.try_update_value(|run| {
            run.cancel_timer();
            if !run.clock.is_paused() && run.conflict().is_none() {
                run.clock.pause(device::now());
                run.keep();
            }
        });
    }

    fn step(self, change: &mut dyn FnMut(&mut Clock<G>, Millis) -> Events<G>) {
        if self.question.try_with_untracked(Option::is_none) != Some(true) {
            return;
        }
        let mut run = self.run.write_value();
        run.cancel_timer();
        let had_save = run.autosave.has_save();
        let mut events = Events::default();
        if let Some(question) = run.conflict() {
            run.clock.stop();
            self.question.set(Some(question));
        } else {
            let preferences = untrack(|| self.preferences.current());
            run.clock.holds_bots = preferences.wait_for_me;
            events = change(&mut run.clock, device::now());
            run.keep();
            run.clock.pace = preferences.pace;
            run.timer =
                run.clock.wait().map(|wait| Timer::after(wait, move || self.step(&mut Clock::catch_up)));
        }
        // A link with only settings has done its work. From here on, a reload must find the save.
        if !had_save
            && run.autosave.has_save()
            && Link::<G>::in_address().is_some_and(|link| link.seed.is_none())
        {
            address::show(&G::LISTING.path("/play"));
        }
        let events = events.seen_by(run.clock.viewer());
        self.show(&run);
        drop(run);
        audio::prepare();
        self.table.tell(events);
    }
}
