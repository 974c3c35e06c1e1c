//! What is stored beside a saved game. Each names its deal, so that it is never taken for another game's.

use games::Seed;
use games::records::GameId;
use games::save::{self, LoadError, Saved};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The mark and the run in the link that began the saved game, for when the game is continued without it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The seed's fingerprint.
    deal: u32,
    pub mark: u32,
    /// Version 1 left it to the invitation.
    pub run: Option<String>,
}

impl Challenge {
    pub fn new(seed: &Seed, mark: u32, run: Option<String>) -> Self {
        Self { deal: seed.fingerprint(), mark, run }
    }

    pub fn is_for(&self, seed: &Seed) -> bool {
        self.deal == seed.fingerprint() && self.mark > 0
    }
}

impl Saved for Challenge {
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        save::read(data)
    }
}

/// Goes with the saved game into a backup, so that the game counts once wherever it ends.
#[derive(Serialize, Deserialize)]
pub struct Identity {
    /// The seed's fingerprint.
    deal: u32,
    id: GameId,
    /// Its deal's daily attempt had begun in another game.
    #[serde(default)]
    is_practice: bool,
}

impl Identity {
    pub fn new(seed: &Seed, id: GameId, is_practice: bool) -> Self {
        Self { deal: seed.fingerprint(), id, is_practice }
    }

    pub fn of(&self, seed: &Seed) -> Option<GameId> {
        (self.deal == seed.fingerprint()).then_some(self.id)
    }

    pub fn is_practice_at(&self, seed: &Seed) -> bool {
        self.is_practice && self.of(seed).is_some()
    }
}

impl Saved for Identity {
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        save::read(data)
    }
}

/// The parameters of a challenge link that has been opened.
#[derive(Serialize, Deserialize)]
pub struct Invitation(pub Vec<(String, String)>);

impl Saved for Invitation {
    const VERSION: u32 = 1;
}

#[cfg(test)]
mod tests {
    use super::*;

    macro_rules! fixture {
        ($name:literal) => {
            save::decode(include_str!(concat!("../../games/tests/fixtures/match.", $name, ".json"))).unwrap()
        };
    }

    #[test]
    fn each_version_opens() {
        let seed = Seed::new("picnic");
        let challenges: [Challenge; 2] = [fixture!("challenge-1"), fixture!("challenge-2")];
        let read =
            challenges.map(|challenge| (challenge.is_for(&seed), challenge.mark, challenge.run.is_some()));
        assert_eq!(read, [(true, 45_000, false), (true, 45_000, true)]);
        let identities: [Identity; 2] = [fixture!("identity-1"), fixture!("identity-2")];
        let read = identities.map(|identity| (identity.of(&seed), identity.is_practice_at(&seed)));
        assert_eq!(read, [(Some(3_141_592_653), false), (Some(3_141_592_653), true)]);
    }
}
