//! What an import would change, and of what.

use games::records::Device;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// Texts to store or remove, by key.
    pub writes: Vec<(&'static str, Option<String>)>,
    pub additions: Vec<String>,
    /// What this device has, and will lose.
    pub replaced: Vec<String>,
    /// What differs in the file, and stays as it is on this device.
    pub kept: Vec<String>,
    pub clashes: Vec<Clash>,
}

impl Plan {
    pub fn changes_anything(&self) -> bool {
        !(self.additions.is_empty() && self.replaced.is_empty())
    }
}

/// The device and the file each have a game under way, and only one can stay.
#[derive(Clone, Debug, PartialEq)]
pub struct Clash {
    /// The game's id.
    pub game: &'static str,
    pub name: &'static str,
    pub here: String,
    pub in_file: String,
    /// What the choice does to a daily attempt.
    pub warnings: Vec<&'static str>,
}

/// The device that a file is imported on.
pub struct Destination<'a> {
    /// Gives its text for a key.
    pub stored: &'a dyn Fn(&str) -> Option<String>,
    /// The ids of the games whose clash the player has settled for the file.
    pub takes_from_file: &'a [&'static str],
    /// For records that have none yet.
    pub new_device: Device,
}
