//! The one place where a game meets the wall clock, storage and the page.

use games::records::Report;
use games::save::LoadError;
use games::{Millis, Score, Seed, Session};
use leptos::ev;
use leptos::prelude::*;

use super::keeper::{Conflict, Keeper};
use super::{Link, Playable, Query, abandon, words};
use crate::platform::timer::Timer;
use crate::platform::{address, audio, device};
use crate::ui::{PreferenceStore, memo, on_mount, use_listener};

/// Something that the player must settle before play goes on.
#[derive(Clone, PartialEq)]
pub(super) enum Question {
    UnreadableSave(LoadError),
    BadLink(String),
    /// A link asks for one game while another is saved.
    LinkOrSave,
    /// Another tab has saved over this game.
    ThisOrSave,
    EndedElsewhere,
}

struct Run<G: Playable> {
    session: Session<G>,
    timer: Option<Timer>,
    keeper: Keeper,
    /// A restart that is waiting for the player to give up another tab's save.
    wanted: Option<Link<G>>,
}

pub struct Driver<G: Playable> {
    run: StoredValue<Run<G>>,
    view: RwSignal<G::View>,
    paused: RwSignal<bool>,
    deals: RwSignal<u32>,
    pub(super) question: RwSignal<Option<Question>>,
    on_events: StoredValue<Option<Callback<Vec<G::Event>>>>,
    occasion: RwSignal<Option<String>>,
    preferences: PreferenceStore,
}

impl<G: Playable> Clone for Driver<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Driver<G> {}

impl<G: Playable> Driver<G> {
    /// Shows a stand-in deal, the same for everyone, until the page is in the browser. Then opens
    /// the game that the address and the save call for.
    pub fn new() -> Self {
        let stand_in = G::start(G::Settings::default(), Seed::default());
        let driver = Self {
            view: RwSignal::new(stand_in.view()),
            run: StoredValue::new(Run {
                session: Session::paused(stand_in),
                timer: None,
                keeper: Keeper::default(),
                wanted: None,
            }),
            paused: RwSignal::new(false),
            deals: RwSignal::new(0),
            question: RwSignal::new(None),
            on_events: StoredValue::new(None),
            occasion: RwSignal::new(None),
            preferences: PreferenceStore::get(),
        };
        on_mount(move || {
            driver.open();
            on_cleanup(move || driver.leave());
        });
        use_listener(ev::visibilitychange, move |_| {
            if device::is_hidden() {
                driver.interrupt();
            }
        });
        use_listener(ev::pagehide, move |_| driver.interrupt());
        use_listener(ev::keydown, move |event| {
            if event.key() == "Escape" && !event.repeat() {
                if driver.paused.get_untracked() { driver.resume() } else { driver.interrupt() }
            }
        });
        driver
    }

    /// Hands over what happens, a moment's events at a time, once the view shows them.
    pub fn on_events(self, handler: impl Fn(Vec<G::Event>) + Send + Sync + 'static) {
        self.on_events.set_value(Some(Callback::new(handler)));
    }

    /// One part of the view, which notifies only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&G::View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move || part(&self.view.read()))
    }

    pub fn peek<T>(self, part: impl FnOnce(&G::View) -> T) -> T {
        part(&self.view.read_untracked())
    }

    pub fn is_paused(self) -> bool {
        self.paused.get()
    }

    /// Changes with every new game, for dropping whatever the page still shows of the old one.
    pub fn deal_number(self) -> u32 {
        self.deals.get()
    }

    /// Builds a list afresh for each game: Leptos's `For` keeps a trace of every item that it ever had.
    pub fn for_each_deal(self, list: impl Fn() -> AnyView + Send + 'static) -> impl IntoView {
        move || {
            self.deals.track();
            untrack(&list)
        }
    }

    /// For a daily deal or a score to beat: what is at stake, and afterwards how it went.
    pub fn occasion(self) -> Option<String> {
        self.occasion.get()
    }

    /// Once the game has ended: a link to it, and its result.
    pub fn ended(self) -> Option<(Link<G>, Report)> {
        let run = self.run.read_value();
        let game = run.session.game();
        Some((Link::new(Some(game.seed().clone()), game.settings().clone()), run.keeper.report?))
    }

    /// Whether the rules accepted the action.
    pub fn act(self, action: G::Action) -> bool {
        let mut accepted = false;
        self.step(|session, now| {
            let (events, verdict) = session.act(action, now);
            accepted = verdict.is_ok();
            events
        });
        accepted
    }

    pub fn pause(self) {
        self.step(Session::pause);
    }

    pub fn resume(self) {
        self.step(Session::resume);
    }

    /// A fresh deal with the same settings.
    pub fn restart(self) {
        let mut run = self.run.write_value();
        run.wanted = Some(Link::new(None, run.session.game().settings().clone()));
        let would_replace_foreign_save = run.keeper.has_foreign_save::<G>();
        drop(run);
        if would_replace_foreign_save {
            self.question.set(Some(Question::LinkOrSave));
        } else {
            self.deal_as_asked();
        }
    }

    fn read_link() -> Result<Option<Link<G>>, String> {
        let parameters = address::parameters();
        Link::read(&Query::new(parameters.iter().map(|(name, value)| (name.as_str(), value.as_str()))))
    }

    fn link() -> Option<Link<G>> {
        Self::read_link().ok().flatten()
    }

    fn open(self) {
        let question = match (Self::read_link(), G::SAVE.try_read()) {
            (_, Err(error)) => Question::UnreadableSave(error),
            (Err(problem), _) => Question::BadLink(problem),
            (Ok(Some(link)), Ok(Some(saved))) if !link.is_for(&saved) => {
                if saved.is_untouched() {
                    return self.deal_as_asked();
                }
                Question::LinkOrSave
            }
            (Ok(link), Ok(Some(saved))) => {
                return self.begin(Session::paused(saved), link.and_then(|link| link.to_beat));
            }
            (Ok(_), Ok(None)) => return self.deal_as_asked(),
        };
        self.question.set(Some(question));
    }

    /// Deals what the link asks for, or else a fresh game with the remembered settings.
    pub(super) fn deal_as_asked(self) {
        let link = self.run.write_value().wanted.take().or_else(Self::link);
        self.deal(link.unwrap_or_else(Self::as_remembered));
    }

    fn as_remembered() -> Link<G> {
        Link::new(None, G::SETTINGS.read().unwrap_or_default())
    }

    /// Sets the link aside, and opens the saved game if there is one.
    pub(super) fn open_without_link(self) {
        match G::SAVE.read() {
            Some(saved) => {
                Self::drop_query();
                self.begin(Session::paused(saved), None);
            }
            None => self.deal(Self::as_remembered()),
        }
    }

    /// Goes on with this tab's game, in place of the one that another tab saved.
    pub(super) fn keep_this_game(self) {
        let (game, to_beat) = self.run.with_value(|run| (run.session.game().clone(), run.keeper.to_beat));
        self.begin(Session::paused(game), to_beat);
    }

    fn deal(self, link: Link<G>) {
        let seed = link.seed.unwrap_or_else(|| {
            // A reload mustn't deal the link's game again.
            if Self::link().is_none_or(|link| link.seed.is_some()) {
                Self::drop_query();
            }
            device::fresh_seed()
        });
        abandon::<G>();
        self.begin(Session::running(G::start(link.settings, seed), device::now()), link.to_beat);
        if device::is_hidden() {
            self.interrupt();
        }
    }

    fn drop_query() {
        address::show(&G::LISTING.path("/play"));
    }

    fn begin(self, session: Session<G>, to_beat: Option<u32>) {
        let keeper = Keeper::new(session.game(), to_beat);
        let to_beat = keeper.to_beat.map(|mark| Score { mark, ..session.game().score() });
        self.occasion.set(words::stakes(keeper.daily, to_beat));
        self.run.update_value(|run| (run.session, run.keeper, run.wanted) = (session, keeper, None));
        self.question.set(None);
        self.deals.update(|deals| *deals += 1);
        self.step(Session::catch_up);
    }

    /// Pauses, if there is anything to pause.
    fn interrupt(self) {
        let run = self.run.read_value();
        let is_playing = run.session.game().is_under_way() && !run.session.is_paused();
        drop(run);
        if is_playing {
            self.pause();
        }
    }

    /// The page is going: keep the game, and touch no signal.
    fn leave(self) {
        self.run.try_update_value(|run| {
            run.cancel_timer();
            if !run.session.is_paused() && run.keeper.conflict(run.session.game()).is_none() {
                run.session.pause(device::now());
                run.keeper.keep(run.session.game());
            }
        });
    }

    /// Every change goes through here: make it, save it, set the timer, show it, tell of it.
    fn step(self, change: impl FnOnce(&mut Session<G>, Millis) -> Vec<G::Event>) {
        if self.question.try_with_untracked(Option::is_none) != Some(true) {
            return;
        }
        let mut guard = self.run.write_value();
        let run = &mut *guard;
        run.cancel_timer();
        let (had_save, had_ended) = (run.keeper.has_save(), run.keeper.report.is_some());
        let mut events = Vec::new();
        if let Some(conflict) = run.keeper.conflict(run.session.game()) {
            run.session = Session::paused(run.session.game().clone());
            self.question.set(Some(match conflict {
                Conflict::Replaced => Question::ThisOrSave,
                Conflict::Ended => Question::EndedElsewhere,
            }));
        } else {
            events = change(&mut run.session, device::now());
            run.keeper.keep(run.session.game());
            run.session.pace = untrack(|| self.preferences.current().pace);
            run.timer =
                run.session.wait().map(|wait| Timer::after(wait, move || self.step(Session::catch_up)));
        }
        let (view, paused) = (run.session.game().view(), run.session.is_paused());
        let is_first_save = !had_save && run.keeper.has_save();
        if let Some(report) = run.keeper.report.filter(|_| !had_ended) {
            self.occasion.set(words::verdict(&report));
        }
        drop(guard);

        // A link with only settings has done its work. From here on, a reload must find the save.
        if is_first_save && Self::link().is_some_and(|link| link.seed.is_none()) {
            Self::drop_query();
        }
        self.view.set(view);
        audio::prepare();
        if paused != self.paused.get_untracked() {
            self.paused.set(paused);
        }
        if let Some(handler) = self.on_events.get_value().filter(|_| !events.is_empty()) {
            handler.run(events);
        }
    }
}

impl<G: Playable> Run<G> {
    fn cancel_timer(&mut self) {
        if let Some(timer) = self.timer.take() {
            timer.cancel();
        }
    }
}
