//! The ways in which one value of a file can meet this device's.

use games::backup::{BackupError, Values};
use games::save::{self, LoadError, Saved};

use super::{Destination, Plan};
use crate::catalogue::t;
use crate::platform::storage::{PREFIX, Slot};

pub struct Planner<'a> {
    /// What is yet to be dealt with.
    pub incoming: Values,
    pub destination: Destination<'a>,
    pub plan: Plan,
}

impl Planner<'_> {
    pub fn take<T: Saved>(&mut self, slot: &Slot<T>) -> Result<Option<T>, BackupError> {
        let name = slot.key.trim_start_matches(PREFIX);
        self.incoming.remove(name).map(|text| save::decode(&text)).transpose().map_err(|error| match error {
            LoadError::Newer => BackupError::Newer,
            LoadError::Damaged => BackupError::DamagedValue(name.into()),
        })
    }

    /// This device's text, as the plan so far leaves it.
    fn text(&self, key: &str) -> Option<String> {
        let planned = self.plan.writes.iter().find(|write| write.0 == key);
        planned.map_or_else(|| (self.destination.stored)(key), |write| write.1.clone())
    }

    pub fn own<T: Saved>(&self, slot: &Slot<T>) -> Result<Option<T>, LoadError> {
        self.text(slot.key).map(|text| save::decode(&text)).transpose()
    }

    /// An unreadable value stays where it is.
    pub fn put<T: Saved>(&mut self, slot: &Slot<T>, value: Option<&T>) {
        let text = value.map(save::encode);
        if self.own(slot).is_ok_and(|own| own.as_ref().map(save::encode) != text) {
            self.plan.writes.retain(|write| write.0 != slot.key);
            self.plan.writes.push((slot.key, text));
        }
    }

    pub fn update<T: Saved + Default>(&mut self, slot: Slot<T>, change: impl FnOnce(&mut T)) {
        let mut value = self.own(&slot).ok().flatten().unwrap_or_default();
        change(&mut value);
        self.put(&slot, Some(&value));
    }

    /// Adds the file's value if this device has none. Returns whether it did.
    pub fn single<T: Saved>(&mut self, slot: Slot<T>, name: &str) -> Result<bool, BackupError> {
        let Some(value) = self.take(&slot)? else { return Ok(false) };
        match self.own(&slot) {
            Ok(None) => {
                self.put(&slot, Some(&value));
                self.plan.additions.push(name.into());
                return Ok(true);
            }
            Ok(Some(own)) if save::encode(&own) == save::encode(&value) => {}
            _ => self.plan.kept.push(name.into()),
        }
        Ok(false)
    }

    /// For a value that means nothing to a player by itself.
    pub fn unannounced<T: Saved>(&mut self, slot: Slot<T>, is_wanted: bool) -> Result<(), BackupError> {
        if let Some(value) = self.take(&slot)?.filter(|_| is_wanted) {
            self.put(&slot, Some(&value));
        }
        Ok(())
    }

    /// `merge` describes what it added, and puts anything else in the plan.
    pub fn merged<T: Saved + Default>(
        &mut self,
        slot: Slot<T>,
        merge: impl FnOnce(&mut T, T, &mut Plan) -> String,
    ) -> Result<(), BackupError> {
        match (self.take(&slot)?, self.own(&slot).map(Option::unwrap_or_default)) {
            (Some(incoming), Ok(mut own)) => {
                let before = save::encode(&own);
                let description = merge(&mut own, incoming, &mut self.plan);
                if save::encode(&own) != before {
                    self.put(&slot, Some(&own));
                    self.plan.additions.push(description);
                }
            }
            (Some(_), Err(_)) => self.plan.kept.push(t!(player::unreadable_data, key = slot.key)),
            (None, _) => {}
        }
        Ok(())
    }
}
