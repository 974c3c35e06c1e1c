//! Match Me as the rest of the app sees it.

use games::match_me::{Category, Hindsight, MatchMeState, Settings};
use games::model::{Logged, Rules};
use games::records::Report;

use super::{LISTING, links, words};
use crate::backup::Importable;
use crate::catalogue::t;
use crate::links::Linkable;
use crate::links::{Parameters, Query};
use crate::stored::Listing;
use crate::stored::Storable;
use crate::table::Curtained;
use crate::table::Playable;

impl Storable for MatchMeState {
    type LastGame = Hindsight;

    const LISTING: &'static Listing = &LISTING;

    fn category_name(category: Category) -> String {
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

impl Linkable for MatchMeState {
    fn read_link(query: &Query) -> Result<Settings, String> {
        links::read(query)
    }

    fn write_link(settings: &Settings) -> Parameters {
        links::write(settings)
    }
}

impl Importable for MatchMeState {}

impl Playable for MatchMeState {}

impl Curtained for MatchMeState {}
