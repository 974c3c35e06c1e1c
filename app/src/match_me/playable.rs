//! Match Me as a table sees it: its links and records.

use games::match_me::{Hindsight, MatchMeState, Setup, TableCategory};
use games::model::{Logged, Rules};
use games::records::Report;

use super::LISTING;
use super::{links, words};
use crate::catalogue::t;
use crate::table::{Listing, Parameters, Playable, Query};

impl Playable for MatchMeState {
    type LastGame = Hindsight;

    const LISTING: &'static Listing = &LISTING;

    fn read_link(query: &Query) -> Result<Setup, String> {
        links::read(query)
    }

    fn write_link(settings: &Setup) -> Parameters {
        links::write(settings)
    }

    fn category_name(category: TableCategory) -> String {
        words::category(category)
    }

    fn progress(game: &Logged<Self>) -> String {
        let view = game.view(None);
        let (found, pairs) = (view.pairs.iter().sum::<u32>(), view.settings.difficulty.pairs());
        t!(
            common::match_progress,
            category = words::category(game.state().category()),
            found,
            pairs,
            count = view.moves
        )
    }

    fn last_game(game: &Logged<Self>, report: Report) -> Hindsight {
        Hindsight::new(game, report)
    }

    fn stars(last: &Hindsight) -> Option<u8> {
        last.stars()
    }
}
