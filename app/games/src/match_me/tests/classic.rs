use super::*;
use crate::contract::chi_square;

/// A game five seconds in, with the bonus just switched on and one card open.
fn with_bonus() -> MatchMeState {
    let at_five_seconds = |seed: u32| {
        let mut game = classic(&seed.to_string());
        let first = pairs(&game)[0][0];
        flip(&mut game, [first]);
        game.advance(5_000);
        game
    };
    (0..).map(at_five_seconds).find(|game| game.view(None).bonus).unwrap()
}

#[test]
fn the_deal_is_eight_pairs_face_down_with_thirty_seconds() {
    let game = classic("deal");
    let view = game.view(None);
    assert_eq!(view.cards, [Face::Down; 16]);
    assert_eq!((view.seconds_left, view.score, view.bonus), (Some(30), 0, false));
    let mut symbols = layout(&game);
    symbols.sort();
    assert!(symbols.chunks(2).all(|pair| pair[0] == pair[1]));
    symbols.dedup();
    assert_eq!(symbols.len(), 8);
}

#[test]
fn any_symbol_is_as_likely_at_any_place_and_its_twin_anywhere_else() {
    let mut symbol_at = [0; 16 * Pictures::SYMBOLS];
    let mut twin_at = [0; 15];
    for seed in 0..6_000 {
        let cards = layout(&classic(&seed.to_string()));
        for (place, symbol) in cards.iter().enumerate() {
            symbol_at[place * Pictures::SYMBOLS + symbol.index()] += 1;
        }
        twin_at[cards[1..].iter().position(|&symbol| symbol == cards[0]).unwrap()] += 1;
    }
    // The 99.9th percentiles for 272 and 14 degrees of freedom.
    assert!(chi_square(&symbol_at) < 350.0);
    assert!(chi_square(&twin_at) < 36.1);
}

#[test]
fn the_timer_starts_at_the_first_flip_and_rounds_up() {
    let mut game = classic("timer");
    assert_eq!(game.next_deadline(), None);
    assert_eq!(game.advance(60_250), []);
    assert!(!game.is_under_way());
    flip(&mut game, [0]);
    assert!(game.is_under_way());
    game.advance(61_249);
    assert_eq!(game.view(None).seconds_left, Some(30));
    game.advance(61_250);
    assert_eq!(game.view(None).seconds_left, Some(29));
}

#[test]
fn a_match_at_thirty_seconds_gives_3000_and_forty_seconds() {
    let mut game = classic("match");
    let [first, second] = pairs(&game)[0];
    flip(&mut game, [first]);
    game.advance(999);
    let events = flip(&mut game, [second]);
    assert_eq!(events[1], Event::Matched { card: second, points: Some(3_000) });
    assert_eq!((game.view(None).score, game.view(None).seconds_left), (3_000, Some(40)));
    game.advance(20_000);
    assert!(matches!(game.view(None).cards[first], Face::Matched(_)));
    assert!(matches!(game.view(None).cards[second], Face::Matched(_)));
}

#[test]
fn every_match_earns_its_time_with_no_cap_and_the_last_one_wins() {
    let mut game = classic("sprint");
    let order = pairs(&game).concat();
    assert_eq!(flip(&mut game, order).last(), Some(&Event::Won));
    game.advance(500_000);
    let outcome = game.outcome().map(|_| game.summary()).unwrap();
    assert!(outcome.won);
    assert_eq!(outcome.score, 100 * (30 + 40 + 50 + 60 + 70 + 80 + 90 + 100));
    assert_eq!((outcome.moves, outcome.seconds_left), (8, Some(110)));
    assert_eq!(game.next_deadline(), None);
}

#[test]
fn the_bonus_doubles_a_match() {
    let mut game = with_bonus();
    let twin = pairs(&game)[0][1];
    flip(&mut game, [twin]);
    assert_eq!((game.view(None).score, game.view(None).seconds_left), (25 * 200, Some(35)));
}

#[test]
fn a_mismatch_closes_700_ms_after_the_second_flip() {
    let mut game = classic("miss");
    let pairs = pairs(&game);
    flip(&mut game, [pairs[0][0]]);
    game.advance(2_100);
    assert_eq!(flip(&mut game, [pairs[1][0]])[1], Event::Missed);
    game.advance(2_799);
    assert_eq!(open_cards(&game).len(), 2);
    game.advance(2_800);
    assert!(open_cards(&game).is_empty());
    assert_eq!((game.view(None).score, game.view(None).moves), (0, 1));
}

#[test]
fn a_third_card_closes_the_mismatch_and_outlives_its_deadline() {
    let mut game = classic("third");
    let pairs = pairs(&game);
    flip(&mut game, [pairs[0][0], pairs[1][0], pairs[0][1]]);
    assert_eq!(open_cards(&game), [pairs[0][1]]);
    game.advance(3_000);
    assert_eq!(open_cards(&game), [pairs[0][1]]);
}

#[test]
fn open_matched_and_missing_cards_cannot_be_flipped() {
    let mut game = classic("open");
    let pairs = pairs(&game);
    flip(&mut game, [pairs[0][0], pairs[0][1], pairs[1][0]]);
    assert_eq!(game.play(Flip(pairs[1][0])), Err(Refusal::Rules(WhyNot::AlreadyFaceUp)));
    flip(&mut game, [pairs[2][0]]);
    for (card, why_not) in [(pairs[0][0], WhyNot::AlreadyFaceUp), (16, WhyNot::NoSuchCard)] {
        assert_eq!(game.play(Flip(card)), Err(Refusal::Rules(why_not)));
    }
}

#[test]
fn either_card_of_a_missed_pair_can_open_the_next_move() {
    for again in [0, 1] {
        let mut game = classic("quick");
        let pairs = pairs(&game);
        flip(&mut game, [pairs[0][0], pairs[1][0], pairs[again][0]]);
        game.advance(900);
        assert_eq!(open_cards(&game), [pairs[again][0]]);
        flip(&mut game, [pairs[again][1]]);
        assert_eq!((game.view(None).score, game.view(None).moves), (3_000, 2));
    }
}

#[test]
fn the_bonus_toggles_only_every_five_seconds_and_half_of_the_time() {
    let settings = Settings { own_time: 600.try_into().ok(), ..Settings::default() };
    // Successive chances taken in twos, so that a pattern would show as well as a bias.
    let mut patterns = [0; 4];
    for seed in 0..100 {
        let mut game = deal(settings, &seed.to_string());
        flip(&mut game, [0]);
        let toggles: Vec<usize> = (1..=100)
            .map(|period| {
                let before = game.view(None).bonus;
                assert_eq!(game.advance(period * 5_000 - 1), []);
                let events = game.advance(period * 5_000);
                assert!(events.iter().all(|event| *event == Event::Bonus { on: !before }));
                assert_eq!(game.view(None).bonus != before, events.len() == 1);
                events.len()
            })
            .collect();
        toggles.chunks(2).for_each(|two| patterns[two[0] * 2 + two[1]] += 1);
    }
    // The 99.9th percentile for 3 degrees of freedom.
    assert!(chi_square(&patterns) < 16.3);
}

#[test]
fn the_last_five_seconds_tick_and_zero_is_a_loss() {
    let mut game = classic("loss");
    flip(&mut game, [0]);
    let mut events = game.advance(29_999);
    events.retain(|event| !matches!(event, Event::Bonus { .. }));
    assert_eq!(events, [5, 4, 3, 2, 1].map(|seconds_left| Event::Tick { seconds_left }));
    assert_eq!(game.outcome(), None);
    assert_eq!(game.advance(30_000), [Event::Lost]);
    let outcome = game.outcome().map(|_| game.summary()).unwrap();
    assert_eq!((outcome.won, outcome.seconds_left), (false, Some(0)));
    assert_eq!(game.play(Flip(1)), Err(Refusal::GameOver));
}

#[test]
fn a_match_in_the_last_millisecond_scores_and_saves_the_game() {
    let mut game = classic("close");
    let [first, second] = pairs(&game)[0];
    flip(&mut game, [first]);
    game.advance(29_999);
    let rate = if game.view(None).bonus { 200 } else { 100 };
    flip(&mut game, [second]);
    assert_eq!((game.view(None).score, game.view(None).seconds_left), (rate, Some(11)));
    game.advance(39_999);
    assert_eq!(game.outcome(), None);
}

#[test]
fn another_seed_deals_other_cards() {
    assert_eq!(layout(&classic("one")), layout(&classic(" ONE ")));
    assert_ne!(layout(&classic("one")), layout(&classic("two")));
}
