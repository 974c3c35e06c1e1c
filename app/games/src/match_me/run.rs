//! A solo game as a challenge link carries it: which pair was found when.

use super::{Action::Flip, Event, Face, MatchMeState, Mode, SECONDS_PER_MATCH, Settings, View};
use crate::Seed;
use crate::model::{LONGEST_GAME, Logged, Rules};

const RADIX: u32 = 36;

/// When each pair was found: in whole seconds since the first flip, which is all that a score depends on, or with
/// no clock, in moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run(Vec<u32>);

/// How far a game has come, in a run's measure.
fn progress(view: &View) -> u32 {
    match (view.settings.mode(), view.seconds_left) {
        (Mode::Timed(start), Some(left)) => start.seconds() + view.pairs[0] * SECONDS_PER_MATCH - left,
        _ => view.moves,
    }
}

impl Run {
    /// Three letters or digits for each pair: the place of one of its cards, and then when.
    pub fn write(game: &Logged<MatchMeState>) -> Option<String> {
        let mut digits = Vec::new();
        let mut note = |state: &MatchMeState, events: &[Event]| {
            if let Some(&Event::Matched { card, .. }) = events.get(1) {
                let when = progress(&state.view(None));
                digits.extend([card as u32, when / RADIX, when % RADIX]);
            }
        };
        game.log().walk(game.state().now(), &mut note).ok()?;
        let text =
            digits.into_iter().map(|digit| char::from_digit(digit, RADIX)).collect::<Option<String>>()?;
        let state = game.state();
        Self::read(&text, *state.settings(), state.seed(), state.score(0).mark).map(|_| text)
    }

    /// None unless playing it on this deal really comes to `mark`.
    pub fn read(text: &str, settings: Settings, seed: &Seed, mark: u32) -> Option<Self> {
        let digits: Vec<u32> = text.chars().map(|digit| digit.to_digit(RADIX)).collect::<Option<_>>()?;
        let (finds @ [_, ..], []) = digits.as_chunks() else { return None };
        let (mut game, mut times) = (MatchMeState::deal(settings, seed.clone()), Vec::new());
        let cards = game.cards.clone();
        for &[card, high, low] in finds {
            let (card, when) = (card as usize, high * RADIX + low);
            let twin =
                (0..cards.len()).find(|&other| other != card && cards.get(card) == Some(&cards[other]))?;
            if settings.relaxed {
                let faces = game.view(None).cards;
                let stranger =
                    (0..cards.len()).find(|&other| faces[other] == Face::Down && cards[other] != cards[card]);
                for _ in progress(&game.view(None)) + 1..when {
                    game.act(0, Flip(card)).and(game.act(0, Flip(stranger?))).ok()?;
                }
            }
            game.act(0, Flip(card)).ok()?;
            game.advance(u64::from(when) * 1_000);
            game.act(0, Flip(twin)).ok().filter(|_| progress(&game.view(None)) == when)?;
            times.push(when);
        }
        game.advance(LONGEST_GAME);
        (settings.players.count() == 1 && game.outcome().is_some() && game.score(0).mark == mark)
            .then_some(Self(times))
    }

    /// How many pairs it had found by this point of another game.
    pub fn pairs_by(&self, view: &View) -> usize {
        let now = progress(view);
        self.0.iter().filter(|&&when| when <= now && now > 0).count()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::contract::seeded;
    use crate::match_me::Difficulty;
    use crate::random::{Random, Stream};

    /// By someone who remembers a twin half the time.
    fn played(settings: Settings, seed: &Seed, slowness: u32) -> Logged<MatchMeState> {
        let (mut game, mut random) =
            (Logged::<MatchMeState>::deal(settings, seed.clone()), Random::new(seed, Stream::Bots));
        let cards = game.state().cards.clone();
        while game.state().outcome().is_none() {
            let first = random.below(cards.len() as u32) as usize;
            let twin =
                (0..cards.len()).find(|&other| other != first && cards[other] == cards[first]).unwrap();
            for card in
                [first, if random.below(2) == 0 { twin } else { random.below(cards.len() as u32) as usize }]
            {
                if game.act(0, Flip(card)).is_ok() {
                    game.advance(game.state().now() + u64::from(random.below(slowness)), &());
                }
            }
        }
        game
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_run_reads_back_only_with_its_own_mark(size in 0..4usize, relaxed: bool, seed in "[a-z]{6}", slowness in 1..6_000u32) {
            let (settings, seed) = (Settings { difficulty: Difficulty::ALL[size], relaxed, ..Settings::default() }, Seed::new(&seed));
            let game = played(settings, &seed, slowness);
            let (mark, view) = (game.state().score(0).mark, game.view(None));
            prop_assume!(mark > 0);
            let text = Run::write(&game).unwrap();
            prop_assert!(text.len() <= 54);
            let run = Run::read(&text.to_uppercase(), settings, &seed, mark).unwrap();
            prop_assert_eq!(run.0.len(), view.pairs[0] as usize);
            prop_assert_eq!(Run::read(&text, settings, &seed, mark + 1), None);
            prop_assert_eq!(Run::read(&text[3..], settings, &seed, mark), None);
        }

        #[test]
        fn any_text_is_read_or_refused(text in "[0-9a-z]{0,60}|\\PC{0,9}", relaxed: bool) {
            prop_assert_eq!(Run::read(&text, Settings { relaxed, ..Settings::default() }, &Seed::new("picnic"), 1), None);
        }
    }
}
