//! UNO as a table sees it: its links and records.

use games::backup::BackupError;
use games::model::{Control, Logged, Rules, Seat};
use games::records::{Finished, Report};
use games::uno::bots::Bots;
use games::uno::{Level, SeatAction, Setup, TableCategory, UnoState};

use super::LISTING;
use super::firsts::TOLD;
use super::hard::hard;
use super::people::PEOPLE;
use super::reviewed::REVIEWED;
use super::{cast, links, words};
use crate::catalogue::{side_by_side, t};
use crate::importing::Planner;
use crate::table::{Listing, Names, Parameters, Playable, Query};

impl Playable for UnoState {
    type LastGame = Finished<Self>;

    const LISTING: &'static Listing = &LISTING;

    fn read_link(query: &Query) -> Result<Setup, String> {
        links::read(query)
    }

    fn write_link(setup: &Setup) -> Parameters {
        links::write(setup)
    }

    fn category_name(TableCategory { level, bots, people, to_500, hinted, .. }: TableCategory) -> String {
        let labels = [
            (people > 1).then(|| t!(common::uno_people, count = people)),
            (bots > 0).then(|| words::levels(level).into()),
            (bots > 0).then(|| t!(common::uno_bots, count = bots)),
            to_500.then(|| t!(common::uno_to_500).into()),
            hinted.then(|| t!(common::uno_with_hints).into()),
        ];
        side_by_side(labels.into_iter().flatten())
    }

    fn progress(game: &Logged<Self>) -> String {
        let view = game.view(Some(game.seat_at_device()));
        let (category, count) = (Self::category_name(game.state().category()), view.hand.len());
        match view.own_score().filter(|_| view.settings.rules.to_500) {
            Some(score) => t!(common::uno_match_progress, category, round = view.round, score, count),
            None => t!(common::uno_progress, category, count),
        }
    }

    fn last_game(game: &Logged<Self>, report: Report) -> Finished<Self> {
        Finished::new(game.clone(), report)
    }

    fn names(game: &Logged<Self>) -> Names {
        cast::names(game.state().settings())
    }

    fn bots(&self) -> Option<Bots> {
        match self.controls().contains(&Control::Bot(Level::Hard)) {
            true => hard().map(|hard| hard.bots),
            false => Some(Bots::WITHOUT_HARD),
        }
    }

    fn has_secrets(&self) -> bool {
        self.settings().shares_device()
    }

    fn awaited(&self) -> Option<Seat> {
        self.awaited_person()
    }

    fn open_to_all(&self, action: &SeatAction) -> Vec<Seat> {
        let view = self.view(None);
        let is_person = |&seat: &Seat| view.seats[seat].control == Control::Person;
        let people = (0..view.seats.len()).filter(is_person);
        match action {
            SeatAction::Continue if view.result.is_some() => people.collect(),
            // A person whose call is open hasn't had the device yet.
            SeatAction::Catch if !view.exposed.iter().any(is_person) => people.take(1).collect(),
            _ => Vec::new(),
        }
    }

    fn keep_extras(&self) {
        REVIEWED.replace(None);
    }

    fn import_extras(planner: &mut Planner, _: Option<&Self>) -> Result<(), BackupError> {
        let told = planner.take(&TOLD)?;
        told.into_iter().for_each(|told| planner.update(TOLD, |own| own.merge(told)));
        planner.single(PEOPLE, t!(common::uno_names_and_faces)).map(drop)
    }

    fn is_untouched(&self) -> bool {
        !self.is_touched()
    }
}
