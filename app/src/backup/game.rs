//! One game's part of an import: its records, its options, and which game is under way afterwards.

use games::backup::BackupError;
use games::model::Logged;
use games::records::{DailyResult, Records, Standing};
use games::save;

use super::{Clash, Plan, Planner};
use crate::catalogue::{side_by_side, t};
use crate::links::today;
use crate::platform::dates;
use crate::stored::Storable;
use crate::stored::past_results;

pub trait Importable: Storable {
    /// Takes whatever else the game stores. `_given_up` is this device's game, if the player has chosen the file's over it.
    fn import_extras(_planner: &mut Planner, _given_up: Option<&Self>) -> Result<(), BackupError> {
        Ok(())
    }
}

impl Planner<'_> {
    pub(super) fn game<G: Importable>(&mut self) -> Result<(), BackupError> {
        let name = G::LISTING.name();
        let own_records = |planner: &Self| planner.own(&G::RECORDS).ok().flatten().unwrap_or_default();
        let (records_here, mut records_in_file) = (own_records(self), Records::default());
        self.merged(G::RECORDS, |own, other, plan| {
            records_in_file = other.clone();
            own.merge(other);
            let [here, in_file, merged] = [&records_here, &records_in_file, own].map(Records::daily_results);
            name_lost_dailies(name, [&here, &in_file], &merged, plan);
            let games = own.played().saturating_sub(records_here.played());
            records_added(name, games, merged.len().saturating_sub(here.len()) as u32)
        })?;
        self.single(G::SETTINGS, &t!(player::game_options, game = name))?;
        self.single(G::INVITATION, &t!(player::game_challenge, game = name))?;
        self.single(G::LAST_GAME, &t!(player::last_result, game = name))?;
        let given_up = self.game_under_way(&own_records(self), &records_here, &records_in_file)?;
        G::import_extras(self, given_up.as_ref().map(Logged::state))
    }

    /// Returns this device's game, if the player has given it up for the file's.
    fn game_under_way<G: Importable>(
        &mut self,
        merged: &Records<G::Category>,
        records_here: &Records<G::Category>,
        records_in_file: &Records<G::Category>,
    ) -> Result<Option<Logged<G>>, BackupError> {
        let name = G::LISTING.name();
        let (challenge, identity) = (self.take(&G::CHALLENGE)?, self.take(&G::IDENTITY)?);
        let mut in_file = self.take(&G::SAVE)?;
        let id_in_file = |game: &Logged<G>| identity.as_ref()?.of(game.state().seed());
        if in_file
            .take_if(|game| {
                merged.has_finished(&Standing::of(game.state()), id_in_file(game), records_in_file)
            })
            .is_some()
        {
            self.plan.kept.push(t!(player::result_of_files_game, game = name));
        }
        let under_way = t!(player::game_under_way, game = name);
        let Ok(mut here) = self.own(&G::SAVE) else {
            self.plan.kept.extend(in_file.map(|_| under_way));
            return Ok(None);
        };

        let own_identity = self.own(&G::IDENTITY).ok().flatten();
        let finished = here.take_if(|game| {
            merged.has_finished(
                &Standing::of(game.state()),
                own_identity.as_ref().and_then(|identity| identity.of(game.state().seed())),
                records_here,
            )
        });
        if finished.is_some() {
            self.plan.replaced.push(t!(player::finished_in_file, game = name));
            self.put(&G::SAVE, None);
            self.put(&G::CHALLENGE, None);
            self.put(&G::IDENTITY, None);
        }

        let Some(in_file) = in_file else { return Ok(None) };
        let own_standing = here.as_ref().map(|here| today::standing(here, own_identity.as_ref()));
        let files_standing = today::standing(&in_file, identity.as_ref());
        let own_is_daily = own_standing.as_ref().is_some_and(|own| merged.is_attempt(own));
        let files_is_daily = merged.is_attempt(&files_standing);
        // Then the same deal goes on in either game, and so does a daily attempt at it.
        let goes_on = own_is_daily == files_is_daily
            && own_standing.as_ref().is_some_and(|own| own.seed == files_standing.seed);
        match &here {
            None => {}
            Some(here) if save::encode(here) == save::encode(&in_file) || in_file.state().is_untouched() => {
                return Ok(None);
            }
            Some(here) if here.state().is_untouched() => {
                self.plan.replaced.push(t!(player::untouched_deal, game = name));
            }
            Some(here) => {
                let warnings = [
                    own_is_daily.then_some(t!(player::own_is_daily)),
                    files_is_daily.then_some(t!(player::files_is_daily)),
                ];
                self.plan.clashes.push(Clash {
                    game: G::LISTING.id,
                    name,
                    here: progress(here, own_is_daily),
                    in_file: progress(&in_file, files_is_daily),
                    warnings: warnings.into_iter().flatten().filter(|_| !goes_on).collect(),
                });
                if !self.destination.takes_from_file.contains(&G::LISTING.id) {
                    return Ok(None);
                }
                self.plan.replaced.push(t!(player::own_game_under_way, game = name));
            }
        }
        self.plan.additions.push(under_way);
        self.put(&G::SAVE, Some(&in_file));
        self.put(&G::CHALLENGE, challenge.as_ref());
        self.put(&G::IDENTITY, identity.as_ref());

        let given_up = here.filter(|here| !here.state().is_untouched() && !goes_on);
        if let Some(standing) = own_standing.filter(|_| given_up.is_some()) {
            let new_device = self.destination.new_device;
            self.update(G::RECORDS, |records| records.give_up(&standing, new_device));
        }
        Ok(given_up)
    }
}

fn progress<G: Importable>(game: &Logged<G>, is_daily: bool) -> String {
    side_by_side(is_daily.then(|| t!(common::daily_deal).into()).into_iter().chain([G::progress(game)]))
}

/// A day has one attempt, so the later of two is lost.
fn name_lost_dailies(
    name: &str,
    [here, in_file]: [&[DailyResult]; 2],
    merged: &[DailyResult],
    plan: &mut Plan,
) {
    let instead_of = |lost: &DailyResult| {
        let place = merged.binary_search_by_key(&lost.day(), DailyResult::day).ok()?;
        past_results::daily_label(merged[place]).filter(|_| merged[place] != *lost)
    };
    for lost in here {
        let Some(standing) = instead_of(lost) else { continue };
        let own = past_results::daily_label(*lost).unwrap_or_else(|| t!(player::no_result_yet).into());
        plan.replaced.push(t!(
            player::daily_replaced,
            game = name,
            date = dates::day(lost.day()),
            own,
            standing
        ));
    }
    for lost in in_file.iter().filter(|lost| lost.attempt.score.is_some()) {
        let line =
            |standing: String| t!(player::daily_kept, game = name, date = dates::day(lost.day()), standing);
        plan.kept.extend(instead_of(lost).map(line));
    }
}

fn records_added(name: &str, games: u32, days: u32) -> String {
    match (games, days) {
        (0, 0) => t!(player::newer_records, game = name),
        (_, 0) => t!(player::added_games, game = name, games),
        (0, _) => t!(player::added_dailies, game = name, days),
        _ => t!(player::added_both, game = name, games, days),
    }
}
