//! What Hard makes of a solo game's deal, from the player's seat.

use crate::Score;
use crate::model::{Control, Level, Logged, Rules, Seat};
use crate::uno::UnoState;
use crate::uno::bots::Bots;

pub struct Rival {
    game: Logged<UnoState>,
    seat: Seat,
}

impl Rival {
    /// `None` for several people.
    pub fn new(played: &UnoState) -> Option<Self> {
        let settings = *played.settings();
        let seat = settings
            .seats()
            .iter()
            .position(|&seat| seat == Control::Person)
            .filter(|_| settings.people() == 1)?;
        let mut game = Logged::deal(settings, played.seed().clone());
        game.hand_over(seat, Control::Bot(Level::Hard)).ok()?;
        Some(Self { game, seat })
    }

    /// Makes one move. Gives Hard's score once there are none left.
    pub fn step(&mut self) -> Option<Score> {
        let Some(deadline) = self.game.next_deadline() else {
            return Some(self.game.state().score(self.seat));
        };
        self.game.advance(deadline, &Bots::default());
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::uno::{HouseRules, Length, Settings};

    #[test]
    fn it_plays_a_round_or_a_whole_match_from_the_same_cards() {
        for length in [None, Some(Length::Points(100)), Some(Length::Rounds(3))] {
            let settings =
                Settings::of(1, 2, Level::Medium, HouseRules::QUICK.with_match_length(length)).unwrap();
            let played = UnoState::deal(settings, Seed::new("evening"));
            let mut rival = Rival::new(&played).unwrap();
            assert_eq!(rival.game.view(Some(0)).hand, played.view(Some(0)).hand);
            let score = (0..5_000).find_map(|_| rival.step()).unwrap();
            assert_eq!(score.won, rival.game.state().outcome().unwrap().winners == [0]);
        }
    }
}
