//! What a finished game's flips say of its player's memory.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Event, MatchMeState, Par, Run, Summary, Symbol};
use crate::model::{Logged, Rules};
use crate::records::Report;
use crate::save::{self, LoadError, Saved};

/// All that the game-over page shows. Version 1 had only the outcome and the report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindsight {
    pub outcome: Summary,
    pub report: Report,
    /// Each picture that was turned up and missed when its twin had been seen, with how often. In the order of play.
    #[serde(default)]
    pub missed: Vec<(Symbol, u32)>,
    /// For one player, whose every flip is known.
    pub par: Option<Par>,
    /// For a challenge link.
    pub run: Option<String>,
}

impl Hindsight {
    pub fn new(game: &Logged<MatchMeState>, report: Report) -> Self {
        let (seen, missed) = Self::flips_and_misses(game);
        let outcome = game.state().summary();
        let is_whole = outcome.pairs.len() == 1 && seen.len() / 2 == outcome.moves as usize;
        let par = is_whole.then(|| game.state().par(seen.into_iter()));
        Self { outcome, report, missed, par, run: Run::write(game) }
    }

    /// The place of each card that was turned, in order, and what [`Self::missed`] has.
    pub(crate) fn flips_and_misses(game: &Logged<MatchMeState>) -> (Vec<usize>, Vec<(Symbol, u32)>) {
        let (mut seen, mut missed) = (Vec::new(), Vec::<(Symbol, u32)>::new());
        let mut note = |state: &MatchMeState, events: &[Event]| {
            if let (Some(&first), true) = (seen.last(), events.contains(&Event::Missed))
                && seen.iter().any(|&card| card != first && state.fit(first, card) && !state.is_found(card))
            {
                let symbol = state.cards[first];
                match missed.iter_mut().find(|known| known.0 == symbol) {
                    Some((_, times)) => *times += 1,
                    None => missed.push((symbol, 1)),
                }
            }
            if let Some(&Event::Flipped { card, .. }) = events.first() {
                seen.push(card);
            }
        };
        // A log that no longer replays has nothing more to tell.
        let _ = game.log().walk(game.state().now(), &mut note);
        (seen, missed)
    }

    pub fn stars(&self) -> Option<u8> {
        Some(self.par?.stars(self.outcome.won, self.outcome.moves))
    }
}

impl Saved for Hindsight {
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        save::read(data)
    }

    fn is_valid(&self) -> bool {
        self.outcome.adds_up()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::match_me::{Action::Flip, Settings};

    #[test]
    fn only_a_miss_with_the_twin_already_seen_counts() {
        let mut game = Logged::<MatchMeState>::deal(Settings::default(), Seed::new("picnic"));
        let sailboat = game.state().cards[0];
        assert_eq!(game.state().cards[6], sailboat);
        let mut missed_after = |cards: &[usize]| {
            cards.iter().for_each(|&card| _ = game.act(0, Flip(card)).unwrap());
            let report =
                Report { score: game.state().score(0), previous_best: None, daily: None, to_beat: None };
            Hindsight::new(&game, report).missed
        };
        // The twin turns up second, which is luck, and then each is missed from the other.
        assert_eq!(missed_after(&[0, 1, 2, 6]), []);
        assert_eq!(missed_after(&[6, 1]), [(sailboat, 1)]);
        assert_eq!(missed_after(&[0, 2, 0, 6]), [(sailboat, 2)]);
    }
}
