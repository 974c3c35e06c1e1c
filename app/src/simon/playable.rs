//! Simon Says as the rest of the app sees it.

use games::backup::BackupError;
use games::model::{Logged, Rules};
use games::records::{Finished, Report};
use games::simon::{Category, Sequences, Settings, SimonState, run};

use super::palette::PALETTE;
use super::{LISTING, links, slugs, words};
use crate::backup::Importable;
use crate::backup::Planner;
use crate::catalogue::{side_by_side, t};
use crate::links::Linkable;
use crate::links::{Parameters, Query};
use crate::platform::storage::Slot;
use crate::stored::Listing;
use crate::stored::Storable;
use crate::table::Curtained;
use crate::table::Playable;

pub const SEQUENCES: Slot<Sequences> = Slot::new("parlour.simon.sequences");

impl Storable for SimonState {
    type LastGame = Finished<Self>;

    const LISTING: &'static Listing = &LISTING;

    fn category_name(Category { mode, pads, speed, goal, untimed, group }: Category) -> String {
        let mode =
            goal.map_or(words::mode(mode).into(), |goal| t!(player::simon_goal, goal = goal.signals()));
        let labels = [
            Some(t!(common::simon_category, mode, count = pads.pads().len())),
            speed.map(|speed| t!(player::simon_speed, speed = slugs::speed(speed))),
            untimed.then(|| t!(player::simon_untimed).into()),
            group.map(|group| t!(player::simon_players, count = group.count())),
        ];
        side_by_side(labels.into_iter().flatten())
    }

    fn progress(game: &Logged<Self>) -> String {
        let category = Self::category_name(game.state().category());
        t!(common::simon_progress, category, level = game.view(None).level)
    }

    fn last_game(game: &Logged<Self>, report: Report) -> Finished<Self> {
        Finished::new(game.clone(), report)
    }

    fn stars(last: &Finished<Self>) -> Option<u8> {
        last.game.state().settings().stars(last.report.score.mark)
    }

    fn keep_extras(&self) {
        SEQUENCES.update(|sequences| sequences.enter(self.settings(), self.sequence().to_vec()));
    }
}

impl Linkable for SimonState {
    fn read_link(query: &Query) -> Result<Settings, String> {
        links::read(query)
    }

    fn write_link(settings: &Settings) -> Parameters {
        links::write(settings)
    }

    fn run(game: &Logged<Self>) -> Option<String> {
        run::write(game)
    }
}

impl Importable for SimonState {
    fn import_extras(planner: &mut Planner, given_up: Option<&Self>) -> Result<(), BackupError> {
        planner.single(PALETTE, t!(common::simon_palette))?;
        if let Some(game) = given_up {
            planner.update(SEQUENCES, |own| own.enter(game.settings(), game.sequence().to_vec()));
        }
        planner.merged(SEQUENCES, |own, other, _| {
            own.merge(other);
            t!(common::simon_sequences).into()
        })
    }
}

impl Playable for SimonState {}

impl Curtained for SimonState {}
