use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::Seed;
use crate::contract::seeded;
use crate::match_me::{Action::Flip, Event, Face, MatchMeState, Players};
use crate::model::{Logged, Rules};
use crate::save;

fn text(words: &str) -> Side {
    Side::Text(words.into())
}

/// From `a=b c=d`.
fn deck(pairs: &str) -> Deck {
    let pair = |pair: &str| <[&str; 2]>::from(pair.split_once('=').unwrap()).map(text);
    Deck { pairs: pairs.split(' ').map(pair).collect(), ..Deck::default() }
}

fn numbered(pairs: usize) -> Deck {
    deck(&(0..pairs).map(|pair| format!("q{pair}=a{pair}")).collect::<Vec<_>>().join(" "))
}

struct Game {
    spread: Spread,
    game: Logged<MatchMeState>,
}

impl Game {
    fn of(deck: &Deck, count: usize, seed: &str) -> Self {
        let spread = Memory::default().choose(deck, count, &Seed::new(seed));
        Self { game: spread.deal(Players::default(), false, Seed::new(seed)), spread }
    }

    fn words_at(&self, place: usize) -> &str {
        let number = self.game.state().cards[place].in_deck().unwrap();
        self.spread.pairs()[number / 2][number % 2].words()
    }

    fn left(&self) -> Vec<usize> {
        (0..2 * self.game.state().pairs()).filter(|&place| !self.game.state().is_found(place)).collect()
    }

    fn places_of(&self, words: &str) -> Vec<usize> {
        self.left().into_iter().filter(|&place| self.words_at(place) == words).collect()
    }

    /// Returns whether they matched.
    fn turn(&mut self, first: usize, second: usize) -> bool {
        self.game.act(0, Flip(first)).unwrap();
        !self.game.act(0, Flip(second)).unwrap().seen_by(None).contains(&Event::Missed)
    }

    fn turn_words(&mut self, first: &str, second: &str) -> bool {
        self.turn(self.places_of(first)[0], *self.places_of(second).last().unwrap())
    }
}

#[test]
fn either_of_two_like_answers_fits_either_sum() {
    for four in 0..2 {
        let mut game = Game::of(&deck("2+2=4 1+3=4 1+1=2"), 3, "sums");
        assert!(!game.turn_words("2+2", "1+3") && !game.turn_words("4", "4") && !game.turn_words("1+3", "2"));
        assert!(game.turn(game.places_of("2+2")[0], game.places_of("4")[four]));
        assert!(game.turn_words("4", "1+3") && game.turn_words("1+1", "2"));
        assert!(game.game.state().outcome().is_some());
    }
}

#[test]
fn letter_case_tells_cards_apart() {
    let mut game = Game::of(&deck("A=a B=b"), 2, "letters");
    assert!(!game.turn_words("A", "b") && game.turn_words("a", "A"));
}

#[test]
fn pairs_that_could_strand_two_cards_take_turns() {
    let (deck, mut memory) = (deck("bank=orilla bank=banco bench=banco"), Memory::default());
    let games: Vec<_> = ["a", "b", "c"].map(|seed| memory.choose(&deck, 3, &Seed::new(seed))).into();
    assert!(games.iter().all(|spread| spread.pairs().len() == 2));
    assert!(deck.pairs.iter().all(|pair| games.iter().any(|spread| spread.pairs().contains(pair))));
}

#[test]
fn a_large_deck_goes_through_all_its_pairs_before_it_repeats_one() {
    let (deck, mut memory) = (numbered(24), Memory::default());
    let games = ["a", "b", "c", "d"].map(|seed| memory.choose(&deck, 6, &Seed::new(seed)));
    let dealt: BTreeSet<_> = games.iter().flat_map(Spread::pairs).map(|pair| pair[0].words()).collect();
    assert_eq!(dealt.len(), 24);
}

#[test]
fn missed_pairs_come_back_until_they_are_known_but_never_fill_the_board() {
    let (deck, mut memory) = (numbered(30), Memory::default());
    let first = memory.choose(&deck, 6, &Seed::new("a"));
    let again = |memory: &mut Memory| {
        let next = memory.choose(&deck, 6, &Seed::new("b"));
        first.pairs().iter().filter(|pair| next.pairs().contains(pair)).count()
    };
    first.pairs()[..2].iter().for_each(|pair| memory.note_result(pair, true));
    assert_eq!(again(&mut memory), 2);
    memory.note_result(&first.pairs()[0], false);
    assert_eq!(again(&mut memory), 1);
    first.pairs().iter().for_each(|pair| memory.note_result(pair, true));
    assert_eq!(again(&mut memory), 5);
}

#[test]
fn a_pair_is_missed_only_once_its_other_card_has_been_seen() {
    let mut game = Game::of(&deck("dog=perro cat=gato fox=zorro"), 3, "pets");
    for (first, second) in [("dog", "cat"), ("perro", "fox"), ("perro", "cat")] {
        assert!(!game.turn_words(first, second));
    }
    let misses = game.spread.pairs().iter().map(|pair| pair[0].words()).zip(game.spread.misses(&game.game));
    assert_eq!(misses.collect::<BTreeSet<_>>(), [("cat", 0), ("dog", 2), ("fox", 0)].into());
}

#[test]
fn a_long_card_stays_up_for_long_enough_to_be_read() {
    let shown_for = |words: &str| {
        let mut game = Game::of(&deck(&format!("{words}=b c=d")), 2, "slow");
        game.turn_words("b", "c");
        game.game.next_deadline().unwrap()
    };
    assert_eq!(
        [shown_for("a"), shown_for(&"a".repeat(20)), shown_for(&"a".repeat(120))],
        [760, 1_900, 6_700]
    );
}

#[test]
fn only_what_is_finished_is_played() {
    let photo = Side::Photo { id: "p".into(), description: " Gran ".into() };
    let mut draft = deck("a= =b c=d");
    assert_eq!(draft.playable(), None);
    draft.pairs.extend([
        [photo.clone(), text(" ")],
        [text(&"é".repeat(121)), text("e")],
        [text(" f\n g "), text("h")],
    ]);
    let gran = photo.with_words("Gran".into());
    assert_eq!(
        draft.playable().unwrap().pairs,
        [[text("c"), text("d")], [gran.clone(), gran], [text("f g"), text("h")]]
    );
}

#[test]
fn merged_practice_keeps_both_sides_misses_and_merging_again_changes_nothing() {
    let (deck, mut own, mut other) = (numbered(30), Practice::default(), Practice::default());
    own.of(1).note_result(&deck.pairs[0], true);
    other.of(1).note_result(&deck.pairs[1], true);
    other.of(2).note_result(&deck.pairs[2], true);
    own.merge(other.clone());
    let once = own.clone();
    own.merge(other);
    assert_eq!(own, once);
    assert_eq!(
        own.of(1)
            .choose(&deck, 3, &Seed::new("a"))
            .pairs()
            .iter()
            .filter(|pair| deck.pairs[..2].contains(pair))
            .count(),
        2
    );
    assert_eq!(own.of(2).choose(&deck, 2, &Seed::new("a")).pairs()[0], deck.pairs[2]);
}

proptest! {
    #![proptest_config(seeded())]

    /// With so few words, most pairs share one with another.
    #[test]
    fn just_the_decks_pairs_match_and_the_board_can_always_be_cleared(
        pairs in prop::collection::vec("[a-h]=[a-l]", 2..30),
        count in 2..=MOST_DEALT,
        two_backs: bool,
        seed in "[a-z]{6}",
        picks in prop::collection::vec(0..1_000usize, 60),
    ) {
        let deck = Deck { two_backs, ..deck(&pairs.join(" ")) };
        let is_pair = |one: &str, other: &str| [format!("{one}={other}"), format!("{other}={one}")].iter().any(|pair| pairs.contains(pair));
        let (mut game, mut picks) = (Game::of(&deck, count, &seed), picks.into_iter().cycle());
        for attempt in 0.. {
            let mut left = game.left();
            if left.is_empty() {
                break;
            }
            let first = left.remove(picks.next().unwrap() % left.len());
            if attempt % 2 == 1 {
                left.retain(|&place| is_pair(game.words_at(first), game.words_at(place)));
                prop_assert!(!left.is_empty());
            }
            let second = left[picks.next().unwrap() % left.len()];
            let is_right = is_pair(game.words_at(first), game.words_at(second));
            prop_assert_eq!(game.turn(first, second), is_right);

            let shown = game.spread.shown(game.game.state());
            for (card, face) in shown.cards.iter().zip(game.game.view(None).cards) {
                prop_assert_eq!(card.side.is_none(), face == Face::Down);
                prop_assert!(two_backs || card.side.is_some() || !card.second);
            }
        }
        let (state, saved) = (game.game.state(), save::encode(&game.game));
        prop_assert!(state.outcome().is_some() && game.spread.is_valid_for(state));
        prop_assert_eq!(&game.game.log().replay(state.now()).unwrap(), state);
        prop_assert_eq!(&save::decode::<Logged<MatchMeState>>(&saved).unwrap(), &game.game);
        prop_assert!((state.pairs()..2 * state.pairs()).contains(&(state.par(std::iter::empty()).0 as usize)));
    }
}
