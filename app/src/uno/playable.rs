//! UNO as the rest of the app sees it.

use games::backup::BackupError;
use games::model::{Control, Logged, Rules, Seat};
use games::records::{Records, Report};
use games::uno::bots::Bots;
use games::uno::{Action, Category, HouseRules, Level, Settings, Stacking, UnoState};

use super::LISTING;
use super::board::firsts::TOLD;
use super::hard::hard;
use super::last_game::LastGame;
use super::narration::words;
use super::reviewed::REVIEWED;
use super::seating::cast;
use super::seating::people::PEOPLE;
use super::setup::links;
use super::setup::saved_rules::SAVED_RULES;
use crate::backup::Importable;
use crate::backup::Planner;
use crate::catalogue::{side_by_side, t};
use crate::links::Linkable;
use crate::links::{Parameters, Query};
use crate::stored::{Ladder, Listing, Storable};
use crate::table::{Curtained, Names, Playable};

impl Storable for UnoState {
    type LastGame = LastGame;

    const LISTING: &'static Listing = &LISTING;

    fn category_name(category: Category) -> String {
        let Category { level, bots, people, is_match, hinted, rules, mix, .. } = category;
        let mut labels = Vec::from_iter((people > 1).then(|| t!(common::uno_people, count = people)));
        let lineup = match mix {
            Some(counts) => Level::ALL.map(Some).into_iter().zip(counts).collect(),
            None => vec![(level, bots)],
        };
        for (level, count) in lineup.into_iter().filter(|&(_, count)| count > 0) {
            labels.extend([words::levels(level).into(), t!(common::uno_bots, count)]);
        }
        labels.extend(is_match.then(|| words::length(Some(rules.unwrap_or_default().length))));
        labels.extend(rules.into_iter().flat_map(rule_labels).map(Into::into));
        labels.extend(hinted.then(|| t!(common::uno_with_hints).into()));
        side_by_side(labels)
    }

    fn progress(game: &Logged<Self>) -> String {
        let view = game.view(Some(game.state().seat_at_device()));
        let (category, count) = (Self::category_name(game.state().category()), view.hand.len());
        match view.own_score().filter(|_| view.settings.rules.is_match) {
            Some(score) => t!(common::uno_match_progress, category, round = view.round, score, count),
            None => t!(common::uno_progress, category, count),
        }
    }

    fn last_game(game: &Logged<Self>, report: Report) -> LastGame {
        LastGame::new(game.clone(), report)
    }

    fn ladder(records: &Records<Category>) -> Option<Ladder> {
        let rungs = Level::ALL.map(|level| (words::level(level), level.rating())).into();
        Some(Ladder { ratings: records.ratings(), rungs }).filter(|ladder| ladder.ratings.len() > 1)
    }

    fn keep_extras(&self) {
        REVIEWED.replace(None);
    }

    fn is_untouched(&self) -> bool {
        !self.is_touched()
    }
}

impl Linkable for UnoState {
    fn read_link(query: &Query) -> Result<Settings, String> {
        links::read(query)
    }

    fn write_link(settings: &Settings) -> Parameters {
        links::write(settings)
    }
}

impl Importable for UnoState {
    fn import_extras(planner: &mut Planner, _: Option<&Self>) -> Result<(), BackupError> {
        let told = planner.take(&TOLD)?;
        told.into_iter().for_each(|told| planner.update(TOLD, |own| own.merge(told)));
        planner.merged(SAVED_RULES, |own, incoming, _| {
            own.merge(incoming);
            t!(common::uno_saved_rules).into()
        })?;
        planner.single(PEOPLE, t!(common::uno_names_and_faces)).map(drop)
    }
}

impl Playable for UnoState {
    fn names(game: &Logged<Self>) -> Names {
        cast::names(game.state().settings())
    }

    fn bots(&self) -> Option<Bots> {
        match self.controls().contains(&Control::Bot(Level::Hard)) {
            true => hard().map(|hard| hard.bots),
            false => Some(Bots::WITHOUT_HARD),
        }
    }
}

impl Curtained for UnoState {
    fn has_secrets(&self) -> bool {
        // A child and a grown-up play with open hands.
        self.settings().shares_device() && !self.is_little()
    }

    fn awaited(&self) -> Option<Seat> {
        self.awaited_person()
    }

    fn open_to_all(&self, action: &Action) -> Vec<Seat> {
        let view = self.view(None);
        let is_person = |&seat: &Seat| view.seats[seat].control == Control::Person;
        let people = (0..view.seats.len()).filter(is_person);
        match action {
            Action::Continue if view.result.is_some() => people.collect(),
            Action::Catch => view.catcher().into_iter().collect(),
            Action::Hurry => people.take(1).collect(),
            _ => Vec::new(),
        }
    }
}

/// A preset's name, or else each way in which the rules differ from Quick's, besides a match's length.
fn rule_labels(rules: HouseRules) -> Vec<&'static str> {
    match rules {
        HouseRules::QUICK => return vec![t!(player::uno_quick)],
        HouseRules::OFFICIAL => return vec![t!(player::uno_official)],
        _ => {}
    }
    let labels = [
        (true, t!(player::uno_house_rules)),
        (rules.stacking == Stacking::Off, t!(player::uno_no_stacking)),
        (rules.stacking == Stacking::Mixed, t!(player::uno_mixed_stacking)),
        (rules.challenges, t!(player::uno_challenges)),
        (rules.seven_zero, t!(player::uno_seven_zero)),
        (rules.jump_in, t!(player::uno_jump_in)),
        (rules.draw_until_playable, t!(player::uno_draw_until)),
        (rules.must_play, t!(player::uno_must_play)),
        (rules.several, t!(player::uno_several)),
        (rules.play_on, t!(player::uno_play_on)),
        (rules.teams, t!(player::uno_partners)),
        (rules.open_hands, t!(player::uno_open_hands)),
    ];
    labels.into_iter().filter_map(|(applies, label)| applies.then_some(label)).collect()
}
