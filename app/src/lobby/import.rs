//! What importing a backup would change. It only ever adds: whatever this device has, it keeps.

use games::backup::{self, BackupError, Values};
use games::match_me::MatchMe;
use games::records::Records;
use games::save::{self, LoadError, Saved};
use games::simon::Simon;
use games::uno::Uno;

use crate::driver::{Playable, words};
use crate::platform::storage::{PREFIX, Slot};
use crate::{feedback, match_me, simon, ui};

#[derive(Clone, Default)]
pub struct Plan {
    /// Texts to store, by key.
    pub writes: Vec<(&'static str, String)>,
    pub additions: Vec<String>,
    /// What differs in the file, and stays as it is on this device.
    pub kept: Vec<String>,
}

struct Planner<'a> {
    incoming: Values,
    stored: &'a dyn Fn(&str) -> Option<String>,
    plan: Plan,
}

impl Plan {
    /// `stored` gives this device's text for a key.
    pub fn new(incoming: Values, stored: &dyn Fn(&str) -> Option<String>) -> Result<Self, BackupError> {
        let mut planner = Planner { incoming, stored, plan: Self::default() };
        planner.game::<MatchMe>()?;
        planner.game::<Simon>()?;
        planner.game::<Uno>()?;
        planner.single(match_me::LAST_GAME, "Match Me: the last result")?;
        planner.single(simon::PALETTE, "Simon Says: the palette")?;
        planner.merged(simon::SEQUENCES, |own, other| {
            own.merge(other);
            "Simon Says: sequences to replay".into()
        })?;
        planner.single(ui::PREFERENCES, "Preferences")?;
        planner.single(feedback::DRAFT, "A draft of feedback")?;
        planner.merged(feedback::WAITING, |own, other| {
            other.0.into_iter().for_each(|draft| _ = own.add(draft));
            "Feedback that is waiting to be sent".into()
        })?;
        // What is left is something that this release has never heard of.
        if planner.incoming.is_empty() { Ok(planner.plan) } else { Err(BackupError::Newer) }
    }
}

/// A backup of these keys and texts. What no import would take is set apart, so as not to spoil it.
pub fn export(stored: Vec<(String, String)>) -> String {
    let (mut values, mut unreadable) = (Values::new(), Values::new());
    for (key, text) in stored {
        let name = key.trim_start_matches(PREFIX).to_owned();
        let is_readable = Plan::new([(name.clone(), text.clone())].into(), &|_| None).is_ok();
        if is_readable { &mut values } else { &mut unreadable }.insert(name, text);
    }
    backup::write(values, unreadable)
}

impl Planner<'_> {
    fn take<T: Saved>(&mut self, slot: &Slot<T>) -> Result<Option<T>, BackupError> {
        let name = slot.key.trim_start_matches(PREFIX);
        self.incoming.remove(name).map(|text| save::decode(&text)).transpose().map_err(|error| match error {
            LoadError::Newer => BackupError::Newer,
            LoadError::Damaged => BackupError::DamagedValue(name.into()),
        })
    }

    fn add(&mut self, key: &'static str, text: String, description: String) {
        self.plan.writes.push((key, text));
        self.plan.additions.push(description);
    }

    /// Adds the text if this device has none. Returns whether it did.
    fn offer(&mut self, key: &'static str, text: String, name: String) -> bool {
        let stored = (self.stored)(key);
        match &stored {
            None => self.add(key, text, name),
            Some(stored) if *stored != text => self.plan.kept.push(name),
            Some(_) => {}
        }
        stored.is_none()
    }

    fn single<T: Saved>(&mut self, slot: Slot<T>, name: &str) -> Result<(), BackupError> {
        if let Some(value) = self.take(&slot)? {
            self.offer(slot.key, save::encode(&value), name.into());
        }
        Ok(())
    }

    /// `merge` describes what it added. Returns the merged value.
    fn merged<T: Saved + Default>(
        &mut self,
        slot: Slot<T>,
        merge: impl FnOnce(&mut T, T) -> String,
    ) -> Result<T, BackupError> {
        let stored = (self.stored)(slot.key).map_or_else(|| Ok(T::default()), |text| save::decode(&text));
        match (self.take(&slot)?, stored) {
            (Some(incoming), Ok(mut own)) => {
                let before = save::encode(&own);
                let (description, after) = (merge(&mut own, incoming), save::encode(&own));
                if after != before {
                    self.add(slot.key, after, description);
                }
                Ok(own)
            }
            (Some(_), Err(_)) => {
                self.plan.kept.push(format!("Unreadable data ({})", slot.key));
                Ok(T::default())
            }
            (None, own) => Ok(own.unwrap_or_default()),
        }
    }

    fn game<G: Playable>(&mut self) -> Result<(), BackupError> {
        let name = G::LISTING.name;
        let game = self.take(&G::SAVE)?;
        let finishes =
            |records: &Records<G::Category>| game.as_ref().map_or(0, |game| records.finishes_of(game));
        let mut finishes_in_file = 0;
        let records = self.merged(G::RECORDS, |own, other| {
            finishes_in_file = finishes(&other);
            let (played, days) = (own.played(), own.attempts().len());
            own.merge(other);
            records_added(name, own.played() - played, own.attempts().len().saturating_sub(days) as u32)
        })?;
        self.single(G::SETTINGS, &format!("{name}: options"))?;

        let challenge = self.take(&G::CHALLENGE)?;
        // A game that has been finished since would be counted again.
        let is_finished = finishes(&records) > finishes_in_file;
        if let Some(game) = game.filter(|_| !is_finished)
            && self.offer(G::SAVE.key, save::encode(&game), format!("{name}: a game under way"))
        {
            self.plan.writes.extend(challenge.map(|challenge| (G::CHALLENGE.key, save::encode(&challenge))));
        }
        Ok(())
    }
}

fn records_added(name: &str, games: u32, days: u32) -> String {
    let (game_count, day_count) = (words::count(games, "game"), words::count(days, "daily deal"));
    match (games, days) {
        (0, 0) => format!("{name}: newer records"),
        (_, 0) => format!("{name}: {game_count}"),
        (0, _) => format!("{name}: {day_count}"),
        _ => format!("{name}: {game_count} and {day_count}"),
    }
}
