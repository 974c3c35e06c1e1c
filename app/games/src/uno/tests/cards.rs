use super::*;
use crate::contract::chi_square;

const THREE: &str = "G1 G2 G3";

#[test]
fn the_deck_has_its_108_cards() {
    for colour in ["R", "Y", "G", "B"] {
        let counts = "0123456789SR+".chars().map(|rank| copies(&format!("{colour}{rank}")).len());
        assert!(counts.eq([1].into_iter().chain([2; 12])));
    }
    assert_eq!([copies("W").len(), copies("W4").len(), Cards::ALL.len()], [4, 4, 108]);
    assert!(Cards::ALL.iter().all(|card| Cards::of_rank(card.rank()).contains(card)));
    assert_eq!(Cards::ALL.points(), 4 * (90 + 6 * 20) + 8 * 50);
}

#[test]
fn every_card_is_dealt_equally_often() {
    let mut counts = [0; 108];
    for seed in 0..5_000 {
        let game = UnoState::deal(settings(QUICK, 4, Level::Easy), Seed::new(&seed.to_string()));
        assert_eq!(state(&game).1[1..], [7; 3]);
        game.round.hands[3].iter().for_each(|card| counts[usize::from(card.id())] += 1);
    }
    // The 99.9th percentile for 107 degrees of freedom.
    assert!(chi_square(&counts) < 158.0);
}

#[test]
fn a_card_matches_by_colour_number_or_symbol() {
    let game = table(QUICK, "R5", &["R1 B5 B6 BS W", THREE]);
    let verdicts = ["R1", "B5", "W", "B6", "BS"].map(|name| objection(&game, 0, name));
    assert_eq!(verdicts, [None, None, None, Some(Objection::DoesNotMatch), Some(Objection::DoesNotMatch)]);
    assert_eq!(objection(&table(QUICK, "RS", &["BS", THREE]), 0, "BS"), None);
    assert_eq!(objection(&table(QUICK, "G5", &["BS", THREE]), 1, "G1"), Some(Objection::NotYourTurn));
}

#[test]
fn the_opening_card_takes_effect_and_is_never_a_draw_four() {
    let mut seen = [0; 5];
    for seed in 0..600 {
        let mut game = UnoState::deal(settings(QUICK, 4, Level::Easy), Seed::new(&seed.to_string()));
        let table = game.round.table;
        let (kind, turn, cards) = match table.top.rank() {
            Rank::Number(_) => (0, 0, 7),
            Rank::Skip => (1, 1, 7),
            Rank::Reverse => (2, 3, 7),
            Rank::DrawTwo => (3, 1, 9),
            Rank::Wild => (4, 0, 7),
            Rank::WildDrawFour => panic!("seed {seed}"),
        };
        assert_eq!((state(&game), table.clockwise), ((turn, vec![cards, 7, 7, 7]), kind != 2));
        if kind == 4 {
            assert_eq!(game.view(Some(0)).moves, Colour::ALL.map(Move::Name));
            make(&mut game, 0, Move::Name(Colour::Green)).unwrap();
            assert_eq!((game.round.table.colour, state(&game).0), (Colour::Green, 0));
        }
        assert_eq!(game.round.table.phase, Phase::Turn);
        seen[kind] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0));
}

#[test]
fn skip_and_reverse_move_the_turn_and_with_two_seats_are_the_same() {
    for (name, others, turn) in [("RS", 3, 2), ("RR", 3, 3), ("RS", 1, 0), ("RR", 1, 0)] {
        let mut game = table(QUICK, "R5", &["RS RR R1", "G1", "G2", "G3"][..=others]);
        play(&mut game, 0, name).unwrap();
        assert_eq!(state(&game).0, turn, "{name} with {others}");
    }
}

#[test]
fn a_drawn_card_that_fits_may_be_played_or_kept_and_nothing_else() {
    let mut game = table(QUICK, "R5", &["R1 R2", THREE]);
    assert_eq!(make(&mut game, 0, Move::Pass), refused(WhyNot::NotOffered));
    stock(&mut game, &["B5"]);
    make(&mut game, 0, Move::Draw).unwrap();
    assert_eq!(objection(&game, 0, "R1"), Some(Objection::OnlyTheDrawnCard));
    assert_eq!(make(&mut game, 0, Move::Draw), refused(WhyNot::NotOffered));
    let mut kept = game.clone();
    make(&mut kept, 0, Move::Pass).unwrap();
    play(&mut game, 0, "B5").unwrap();
    assert_eq!([state(&kept), state(&game)], [(1, vec![3, 3]), (1, vec![2, 3])]);
}

#[test]
fn a_drawn_card_that_does_not_fit_ends_the_turn() {
    for drawn in ["B6", "W4"] {
        let mut game = table(QUICK, "R5", &["R1 R2", THREE]);
        stock(&mut game, &[drawn]);
        make(&mut game, 0, Move::Draw).unwrap();
        assert_eq!(state(&game), (1, vec![3, 3]));
    }
}

#[test]
fn a_draw_four_needs_no_card_of_the_colour_in_force_named_or_not() {
    assert_eq!(objection(&table(QUICK, "R5", &["W4 R1", THREE]), 0, "W4"), Some(Objection::HoldsTheColour));
    assert_eq!(objection(&table(QUICK, "R5", &["W4 B5 W", THREE]), 0, "W4"), None);
    let mut game = table(QUICK, "R5", &["W R1 R2", "W4 B1"]);
    play(&mut game, 0, "W").unwrap();
    assert_eq!(objection(&game, 1, "W4"), Some(Objection::HoldsTheColour));
}

#[test]
fn the_colour_picker_holds_play_and_can_be_cancelled() {
    let mut game = table(QUICK, "R5", &["W R1 R2", THREE]);
    let before = game.view(Some(0));
    game.act(0, Action::Choose(held(&game, 0, "W"))).unwrap();
    assert_eq!((game.view(Some(0)).moves.len(), game.view(Some(1)).choosing), (4, None));
    assert_eq!(play(&mut game, 0, "R1"), refused(WhyNot::Choosing));
    game.act(0, Action::Cancel).unwrap();
    assert_eq!(game.view(Some(0)), before);
}

#[test]
fn an_empty_deck_is_refilled_less_the_top_card_and_a_named_colour_lasts() {
    let mut game = table(QUICK, "R5", &["W R1 R2", THREE]);
    stock(&mut game, &[]);
    play(&mut game, 0, "W").unwrap();
    assert_eq!(make(&mut game, 1, Move::Draw).unwrap()[0], Event::Refilled);
    let Sight { table, deck, .. } = game.round.seen_from(0);
    assert_eq!(
        (table.top.rank(), table.colour, table.discards, deck),
        (Rank::Wild, Colour::Blue, Cards::NONE, 108 - 7)
    );
}

#[test]
fn a_stack_is_taken_once_by_whoever_does_not_add_to_it() {
    let mut game = table(QUICK, "R5", &["R+ R1 R2", "B+ G1 G2", "W4 B1 Y+", THREE]);
    play(&mut game, 0, "R+").unwrap();
    play(&mut game, 1, "B+").unwrap();
    assert_eq!(["W4", "B1"].map(|name| objection(&game, 2, name)), [Some(Objection::DoesNotStack); 2]);
    make(&mut game, 2, Move::Draw).unwrap();
    assert_eq!((state(&game), game.round.table.phase), ((3, vec![2, 2, 7, 3]), Phase::Turn));
}

#[test]
fn a_draw_four_stacks_on_a_draw_four_whatever_the_hand_holds() {
    let mut game = table(QUICK, "R5", &["W4 G1 G2", "W4 B1 B+"]);
    play(&mut game, 0, "W4").unwrap();
    assert_eq!(objection(&game, 1, "B+"), Some(Objection::DoesNotStack));
    play(&mut game, 1, "W4").unwrap();
    make(&mut game, 0, Move::Draw).unwrap();
    assert_eq!(state(&game), (1, vec![10, 2]));
}

#[test]
fn with_nothing_left_to_draw_all_pass_and_the_lowest_hand_wins() {
    let mut game = table(QUICK, "R5", &["R+ G8 G9", "B1 B2", "Y1"]);
    game.round.hands[2] = game.round.hands[2] | std::mem::take(&mut game.round.deck);
    play(&mut game, 0, "R+").unwrap();
    make(&mut game, 1, Move::Draw).unwrap();
    assert_eq!(state(&game).1[1], 3, "only the old top card was there to draw");
    for seat in [2, 0] {
        make(&mut game, seat, Move::Draw).unwrap();
    }
    assert_eq!(
        make(&mut game, 1, Move::Draw).unwrap().last(),
        Some(&Event::Won { seat: 1, blocked: true, played_on: false })
    );
}

#[test]
fn a_last_draw_card_is_drawn_unanswered_and_the_winner_scores_the_rest() {
    let mut game = table(QUICK, "R5", &["R+ R1 R2", "G+", "B+ W Y7"]);
    stock(&mut game, &["G1", "G2", "G3", "G4"]);
    play(&mut game, 0, "R+").unwrap();
    play(&mut game, 1, "G+").unwrap();
    assert_eq!(game.outcome().unwrap().winners, [1]);
    assert_eq!([0, 1, 2].map(|seat| game.score(seat).mark), [0, 3 + (20 + 50 + 7) + 10, 0]);
    assert_eq!((game.bot_deadline(), game.act(0, Action::Continue)), (None, Err(Refusal::GameOver)));
}

#[test]
fn records_count_hinted_games_apart() {
    let mut records = crate::records::Records::default();
    for hinted in [false, true, false] {
        let mut game = table(QUICK, "R5", &["R1", THREE]);
        if hinted {
            game.act(0, Action::Hint).unwrap();
        }
        play(&mut game, 0, "R1").unwrap();
        records.finish(&crate::records::Standing::of(&game), Default::default(), 1);
    }
    let hard = settings(QUICK, 2, Level::Hard);
    assert_eq!([false, true].map(|hinted| records.total(hard.category(hinted)).unwrap().won), [2, 1]);
    assert_eq!(records.total(settings(QUICK, 3, Level::Hard).category(false)), None);
}
