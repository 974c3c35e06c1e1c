use super::*;

const THREE: &str = "G1 G2 G3";

#[test]
fn without_stacking_a_draw_card_is_drawn_at_once() {
    for (name, cards) in [("R+", 5), ("W4", 7)] {
        let mut game = table(
            HouseRules { stacking: Stacking::Off, ..QUICK },
            "R5",
            &[&format!("{name} Y1 Y2"), "B+ W4 B1", THREE],
        );
        play(&mut game, 0, name).unwrap();
        assert_eq!(state(&game), (2, vec![2, cards, 3]));
    }
}

#[test]
fn mixed_stacking_puts_a_draw_four_on_a_draw_two_and_not_the_reverse() {
    let mut game = table(HouseRules { stacking: Stacking::Mixed, ..QUICK }, "R5", &["R+ B+ Y2", "W4 R1 R2"]);
    play(&mut game, 0, "R+").unwrap();
    play(&mut game, 1, "W4").unwrap();
    assert_eq!((game.round.table.stack(), game.view(Some(0)).moves), (6, vec![Move::Draw]));
}

#[test]
fn a_challenge_is_judged_on_the_colour_before_the_card() {
    // The Draw Four names blue, on red.
    for (others, bluffed, after) in
        [("R1 G1", true, (1, vec![6, 3, 3])), ("B1 G5", false, (2, vec![2, 9, 3]))]
    {
        let mut game = table(HouseRules::OFFICIAL, "R5", &[&format!("W4 {others}"), "Y1 Y2 Y3", "G2 G3 G4"]);
        play(&mut game, 0, "W4").unwrap();
        assert_eq!(game.view(Some(1)).moves, [Move::Draw, Move::Challenge]);
        let hand = game.round.hands[0];
        let event = make(&mut game, 1, Move::Challenge).unwrap()[0];
        assert_eq!(event.seen_by(1), Event::Challenged { seat: 1, suspect: 0, bluffed, hand });
        assert_eq!(event.seen_by(2), Event::Challenged { seat: 1, suspect: 0, bluffed, hand: Cards::NONE });
        assert_eq!((state(&game), game.round.table.colour), (after, Colour::Blue));
    }
}

#[test]
fn the_challenger_is_shown_the_hand_while_play_waits() {
    let mut game = table(HouseRules::OFFICIAL, "R5", &["R1 R2 R3", "W4 G1 G2"]);
    play(&mut game, 0, "R1").unwrap();
    play(&mut game, 1, "W4").unwrap();
    make(&mut game, 0, Move::Challenge).unwrap();
    assert_eq!(
        game.view(Some(0)).reveal,
        Some(Reveal { suspect: 1, bluffed: false, colour: Colour::Red, hand: game.round.hands[1] })
    );
    assert_eq!(game.bot_deadline(), None);
    game.act(0, Action::Continue).unwrap();
    assert!(game.view(Some(0)).reveal.is_none() && game.bot_deadline().is_some());
}

#[test]
fn only_the_first_card_of_a_stack_can_be_challenged() {
    let mut game = table(HouseRules { challenges: true, ..QUICK }, "R5", &["W4 R1 R2", "W4 B1 B2"]);
    play(&mut game, 0, "W4").unwrap();
    assert!(game.view(Some(1)).moves.contains(&Move::Challenge));
    play(&mut game, 1, "W4").unwrap();
    assert_eq!(game.view(Some(0)).moves, [Move::Draw]);
}

#[test]
fn a_seven_swaps_with_a_chosen_seat_and_one_card_received_costs_nothing() {
    let mut game = table(HouseRules { seven_zero: true, ..QUICK }, "R5", &["R7 R1", THREE, "B1"]);
    let (card, theirs) = (held(&game, 0, "R7"), game.round.hands[2]);
    assert_eq!(play(&mut game, 0, "R7"), refused(WhyNot::NotOffered));
    make(&mut game, 0, Move::Play { card, colour: Colour::Red, swap_with: Some(2), under: Cards::NONE })
        .unwrap();
    assert_eq!((game.round.hands[0], game.view(Some(0)).exposed), (theirs, None));
    assert_eq!(game.round.hands[2], held(&game, 2, "R1").into());
}

#[test]
fn a_zero_passes_all_hands_the_way_that_play_goes() {
    for (clockwise, after) in [(true, (1, vec![1, 2, 3])), (false, (2, vec![3, 1, 2]))] {
        let mut game = table(HouseRules { seven_zero: true, ..QUICK }, "R5", &["R0 R1 R2", THREE, "B1"]);
        game.round.table.clockwise = clockwise;
        play(&mut game, 0, "R0").unwrap();
        assert_eq!(state(&game), after);
    }
}

#[test]
fn a_last_seven_or_zero_wins_first() {
    for name in ["R7", "R0"] {
        let mut game = table(HouseRules { seven_zero: true, ..QUICK }, "R5", &[name, THREE, "B1"]);
        play(&mut game, 0, name).unwrap();
        assert_eq!((game.outcome().unwrap().winners, state(&game).1), (vec![0], vec![0, 3, 1]));
    }
}

#[test]
fn only_an_identical_card_jumps_in_and_play_goes_on_from_there() {
    let hands = ["W R1 R2", THREE, "R5 B5 R6 W", "Y1"];
    assert_eq!(play(&mut table(QUICK, "R5", &hands), 2, "R5"), Err(Refusal::NotYourTurn));
    let mut game = table(HouseRules { jump_in: true, ..QUICK }, "R5", &hands);
    let mut on_a_wild = game.clone();
    play(&mut on_a_wild, 0, "W").unwrap();
    assert_eq!(on_a_wild.view(Some(2)).moves, []);
    assert_eq!(game.view(Some(2)).moves.len(), 1);
    let due = game.bot_deadline().unwrap();
    run(&mut game, due);
    assert_eq!(state(&game), (3, vec![3, 3, 3, 1]));
}

#[test]
fn jumping_in_with_a_draw_two_adds_to_the_stack() {
    let mut game = table(HouseRules { jump_in: true, ..QUICK }, "R5", &["R+ R1 R2", THREE, "R+ B1 B2", "Y1"]);
    play(&mut game, 0, "R+").unwrap();
    play(&mut game, 2, "R+").unwrap();
    assert_eq!((state(&game).0, game.round.table.stack()), (3, 4));
}

#[test]
fn drawing_until_playable_stops_at_the_first_card_that_fits() {
    let mut longest = 0;
    for words_drawn in 0..20 {
        let mut game = table(HouseRules { draw_until_playable: true, ..QUICK }, "R5", &["B1 B2", THREE]);
        game.deal_position = words_drawn;
        make(&mut game, 0, Move::Draw).unwrap();
        let sight = game.round.seen_from(0);
        assert_eq!(
            sight.hand & sight::followers(sight.table.top, Colour::Red) | sight.hand & Cards::WILDS,
            sight.playable()
        );
        assert_eq!(sight.playable().len(), 1);
        longest = longest.max(sight.hand.len() - 2);
    }
    assert!(longest > 2);
}

#[test]
fn must_play_forbids_drawing_and_passing_but_forces_no_bluff() {
    let rules = HouseRules { must_play: true, challenges: true, ..QUICK };
    assert_eq!(make(&mut table(rules, "R5", &["R1 B2", THREE]), 0, Move::Draw), refused(WhyNot::MustPlay));
    let mut game = table(rules, "R5", &["B1 B2", THREE]);
    stock(&mut game, &["R9"]);
    make(&mut game, 0, Move::Draw).unwrap();
    assert_eq!(make(&mut game, 0, Move::Pass), refused(WhyNot::MustPlay));
    let mut game = table(rules, "R5", &["W4 R1", THREE]);
    (game.round.table.phase, game.round.drawn) = (Phase::Drawn, Some(held(&game, 0, "W4")));
    assert!(game.view(Some(0)).moves.contains(&Move::Pass));
}

#[test]
fn a_match_goes_on_to_500_and_the_deal_rotates() {
    for (before, ends_match) in [(493, false), (494, true)] {
        let mut game = table(HouseRules::OFFICIAL, "R5", &["R1", "G1 G2", "G3"]);
        game.players[0].score = before;
        play(&mut game, 0, "R1").unwrap();
        assert_eq!(
            (game.view(Some(0)).result.unwrap().ends_match, game.outcome().is_some()),
            (ends_match, ends_match)
        );
        assert_eq!(game.clone().act(0, Action::Continue).is_ok(), !ends_match);
        if !ends_match {
            // Any other opening card would move the turn or change a hand.
            let mut deals = (0..).map(|place| {
                let mut game = game.clone();
                game.deal_position = place;
                game.act(0, Action::Continue).unwrap();
                game
            });
            let game = deals.find(|game| matches!(game.round.table.top.rank(), Rank::Number(_))).unwrap();
            assert_eq!(
                (state(&game), [0, 1, 2].map(|seat| game.score(seat).mark), game.view(None).round),
                ((1, vec![7; 3]), [499, 0, 0], 2)
            );
        }
    }
}

#[test]
fn two_cards_that_only_go_round_end_the_round_for_the_lowest_hand() {
    let mut game = table(HouseRules { must_play: true, ..QUICK }, "RR", &["G1 G2", "G3 G4", "G5 G6"]);
    stock(&mut game, &["RR"]);
    game.round.hands[1] = game.round.hands[1] | std::mem::take(&mut game.round.table.discards);
    while game.outcome().is_none() {
        assert!(game.history.len() < 30);
        // Each Reverse sends the turn back, so the seat that holds the rest never gets one.
        let seat = game.turn();
        let chosen = game.view(Some(seat)).moves[0];
        make(&mut game, seat, chosen).unwrap();
    }
    assert!(matches!(game.history.last(), Some(Event::Won { seat: 0, blocked: true, played_on: false })));
}

#[test]
fn the_last_refill_that_is_allowed_ends_the_round_for_the_lowest_hand() {
    let ending = |refills| {
        let mut game = table(QUICK, "R5", &["W4 GS", "G1", "G5 G6"]);
        stock(&mut game, &[]);
        game.round.refills = refills;
        make(&mut game, 0, Move::Draw).unwrap();
        game.round.winner()
    };
    assert_eq!([2, 1].map(|left| ending(round::MOST_REFILLS - left)), [None, Some(1)]);
}
