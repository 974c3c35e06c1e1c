//! The dialogs of a game on this device: its questions, and the one before a restart.

use super::Playable;
use super::backing::Backing;
use super::questions::{self, Answer, Question};
use super::running::Local;
use super::saving::Change;
use crate::catalogue::t;
use crate::links::{Link, invitation, today};
use crate::platform::address;
use crate::prelude::*;
use crate::ui::Confirm;

pub fn dialogs<G: Playable>(local: Local<G>) -> impl IntoView {
    let cost = Signal::derive(move || match local.run.read_value().recording.is_attempt() {
        true => t!(common::restart_daily_cost),
        false => t!(common::restart_cost),
    });
    let ends_daily = Callback::new(move |()| {
        let goes_on = *local.question.read() == Some(Question::ThisOrSave) && !local.is_another_game_saved();
        !goes_on && today::saved_attempt::<G>().is_some()
    });
    view! {
        {questions::dialog(local.question, G::LISTING, ends_daily, Callback::new(move |answer| local.answer(answer)))}
        <Confirm
            title=t!(common::restart_title)
            cost
            asking=local.is_asking_to_restart
            keep_label=t!(common::keep_playing)
            go_label=t!(common::restart)
            on_keep=move || if local.run.with_value(|run| run.was_running) { local.resume() }
            on_go=move || local.restart()
        />
    }
}

impl<G: Playable> Local<G> {
    /// Asks only if there is anything to lose, with the game paused meanwhile.
    pub fn restart_or_ask(self) {
        if !self.run.read_value().clock.game().state().is_under_way() {
            return self.restart();
        }
        self.run.update_value(|run| run.was_running = !run.clock.is_paused());
        self.interrupt();
        // The pause may have found the game over, or another tab's in its place.
        self.is_asking_to_restart.set(self.controls.is_paused() && self.question.read().is_none());
    }

    fn restart(self) {
        let mut run = self.run.write_value();
        run.wanted = Some(Link::new(None, run.clock.game().state().settings().clone()));
        let would_replace_another_tabs_save = run.autosave.change_elsewhere::<G>() == Some(Change::Replaced);
        drop(run);
        if would_replace_another_tabs_save {
            self.question.set(Some(Question::LinkOrSave));
        } else {
            self.deal_as_asked();
        }
    }

    fn answer(self, answer: Answer) {
        match answer {
            Answer::Proceed => self.open(),
            Answer::Follow(link) => {
                address::show(&link);
                self.open();
            }
            Answer::AsAsked => self.deal_as_asked(),
            Answer::WithoutChallenge => {
                invitation::forget::<G>();
                self.deal_as_asked();
            }
            Answer::WithoutLink => self.open_without_link(),
            Answer::KeepThis => self.keep_this_game(),
        }
    }
}
