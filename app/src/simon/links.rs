//! A game's settings as the parameters of a link.

use games::simon::{Goal, Group, Mode, PadCount, Settings, Speed};

use super::slugs;
use crate::links::{Parameters, Query};

pub fn read(query: &Query) -> Result<Settings, String> {
    Ok(Settings {
        mode: query.choice("mode", &Mode::ALL, slugs::mode)?.unwrap_or_default(),
        speed: query.choice("speed", &Speed::ALL, slugs::speed)?.unwrap_or_default(),
        pads: query.choice("pads", &PadCount::ALL, slugs::pad_count)?.unwrap_or_default(),
        goal: query.choice("goal", &Goal::ALL, |goal| goal.signals().to_string())?.unwrap_or_default(),
        untimed: query.switch("limit")? == Some(false),
        group: query.choice("players", &Group::ALL, |group| group.count().to_string())?.unwrap_or_default(),
    })
}

pub fn write(settings: &Settings) -> Parameters {
    let (Settings { mode, speed, pads, goal, untimed, group }, usual) = (*settings, Settings::default());
    let mut parameters = vec![("mode", slugs::mode(mode).into())];
    parameters.extend((speed != usual.speed).then(|| ("speed", slugs::speed(speed).into())));
    parameters.extend((pads != usual.pads).then(|| ("pads", slugs::pad_count(pads))));
    parameters.extend((goal != usual.goal).then(|| ("goal", goal.signals().to_string())));
    parameters.extend(untimed.then(|| ("limit", "off".into())));
    parameters.extend((group != usual.group).then(|| ("players", group.count().to_string())));
    parameters
}
