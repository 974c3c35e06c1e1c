//! What importing a backup would change. Nothing on this device goes unless the plan names it.

use games::backup::{self, BackupError, Values};
use games::each_game;

use super::{Destination, Plan, Planner};
use crate::catalogue::t;
use crate::platform::storage::{PREFIX, SCRATCH};
use crate::stored::STICKERS;
use crate::stored::decks::{self, bundle::Bundle};
use crate::stored::online::{ONLINE_RESULTS, SEATS_KEY};
use crate::{feedback, ui};

impl Plan {
    pub fn new(incoming: Values, destination: Destination) -> Result<Self, BackupError> {
        let mut planner = Planner { incoming, destination, plan: Self::default() };
        each_game!(G => planner.game::<G>()?);
        planner.merged(ONLINE_RESULTS, |own, other, _| {
            own.merge(other);
            t!(player::online_results).into()
        })?;
        planner.merged(STICKERS, |own, other, _| {
            own.merge(other);
            t!(player::stickers).into()
        })?;
        planner.merged(decks::RECORDS, |own, other, _| {
            own.merge(other);
            t!(player::deck_records).into()
        })?;
        planner.merged(decks::PRACTICE, |own, other, _| {
            own.merge(other);
            t!(player::deck_practice).into()
        })?;
        planner.single(decks::OPTIONS, t!(player::deck_options))?;
        planner.single(ui::PREFERENCES, t!(player::preferences))?;
        planner.unannounced(ui::TOLD_OF_SILENT_SWITCH, true)?;
        let takes_draft = planner.single(feedback::DRAFT, t!(player::feedback_draft))?;
        planner.unannounced(feedback::ORIGINAL, takes_draft)?;
        let mut withdrawn = planner.own(&feedback::WITHDRAWN).ok().flatten().unwrap_or_default();
        if let Some(in_file) = planner.take(&feedback::WITHDRAWN)? {
            withdrawn.merge(in_file);
            planner.put(&feedback::WITHDRAWN, Some(&withdrawn));
        }
        planner.merged(feedback::WAITING, |own, other, plan| {
            let wanted = other.0.into_iter().filter(|held| !withdrawn.contains(&held.draft));
            if wanted.filter(|held| !own.add(held.clone())).count() > 0 {
                plan.kept.push(t!(player::no_room_for_feedback).into());
            }
            t!(player::waiting_feedback).into()
        })?;
        // What is left is something that this release has never heard of.
        if planner.incoming.is_empty() { Ok(planner.plan) } else { Err(BackupError::Newer) }
    }
}

/// A backup of these keys and texts. What no import would take is set apart, so as not to spoil it.
pub fn export(stored: Vec<(String, String)>) -> String {
    let (mut values, mut unreadable) = (Values::new(), Values::new());
    for (key, text) in
        stored.into_iter().filter(|(key, _)| !key.starts_with(SEATS_KEY) && !key.starts_with(SCRATCH))
    {
        let name = key.trim_start_matches(PREFIX).to_owned();
        let empty = Destination { stored: &|_| None, takes_from_file: &[], new_device: 0 };
        let mut alone = [(name.clone(), text.clone())].into();
        let is_readable = Bundle::take_from(&mut alone).is_ok() && Plan::new(alone, empty).is_ok();
        if is_readable { &mut values } else { &mut unreadable }.insert(name, text);
    }
    backup::write(values, unreadable)
}
