//! Simon Says as a table sees it: its links and records.

use games::backup::BackupError;
use games::model::{Logged, Rules};
use games::records::{Finished, Report};
use games::simon::{Sequences, Settings, SimonState, TableCategory, run};

use super::LISTING;
use super::palette::PALETTE;
use super::{links, slugs, words};
use crate::catalogue::{side_by_side, t};
use crate::importing::Planner;
use crate::platform::storage::Slot;
use crate::table::{Listing, Parameters, Playable, Query};

pub const SEQUENCES: Slot<Sequences> = Slot::new("parlour.simon.sequences");

impl Playable for SimonState {
    type LastGame = Finished<Self>;

    const LISTING: &'static Listing = &LISTING;

    fn read_link(query: &Query) -> Result<Settings, String> {
        links::read(query)
    }

    fn write_link(settings: &Settings) -> Parameters {
        links::write(settings)
    }

    fn category_name(TableCategory { mode, pads, speed, goal, untimed, group }: TableCategory) -> String {
        let mode = goal.map_or(words::mode(mode).into(), |goal| t!(lobby::simon_goal, goal = goal.signals()));
        let labels = [
            Some(t!(common::simon_category, mode, count = pads.pads().len())),
            speed.map(|speed| t!(lobby::simon_speed, speed = slugs::speed(speed))),
            untimed.then(|| t!(lobby::simon_untimed).into()),
            group.map(|group| t!(lobby::simon_players, count = group.count())),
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

    fn run(game: &Logged<Self>) -> Option<String> {
        run::write(game)
    }

    fn keep_extras(&self) {
        SEQUENCES.update(|sequences| sequences.enter(self.settings().category(), self.sequence().to_vec()));
    }

    fn import_extras(planner: &mut Planner, given_up: Option<&Self>) -> Result<(), BackupError> {
        planner.single(PALETTE, t!(common::simon_palette))?;
        if let Some(game) = given_up {
            planner.update(SEQUENCES, |own| own.enter(game.settings().category(), game.sequence().to_vec()));
        }
        planner.merged(SEQUENCES, |own, other, _| {
            own.merge(other);
            t!(common::simon_sequences).into()
        })
    }
}
