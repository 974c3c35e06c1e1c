//! Simon Says as a table sees it: its links and records.

use games::backup::BackupError;
use games::model::{Logged, Rules};
use games::records::{Finished, Report};
use games::simon::{Category, Sequences, Settings, SimonState, run};

use super::LISTING;
use super::palette::PALETTE;
use super::{links, words};
use crate::catalogue::t;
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

    fn category_name(Category { mode, pads }: Category) -> String {
        t!(common::simon_category, mode = words::mode(mode), count = pads.pads().len())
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
        SEQUENCES.update(|sequences| sequences.enter(self.category(), self.sequence().to_vec()));
    }

    fn import_extras(planner: &mut Planner, given_up: Option<&Self>) -> Result<(), BackupError> {
        planner.single(PALETTE, t!(common::simon_palette))?;
        if let Some(game) = given_up {
            planner.update(SEQUENCES, |own| own.enter(game.category(), game.sequence().to_vec()));
        }
        planner.merged(SEQUENCES, |own, other, _| {
            own.merge(other);
            t!(common::simon_sequences).into()
        })
    }
}
