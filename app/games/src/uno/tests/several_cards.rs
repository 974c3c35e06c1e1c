use super::*;

const SEVERAL: HouseRules = HouseRules { several: true, ..QUICK };
const OTHERS: [&str; 3] = ["G1 G2 G3", "Y1 Y2 Y3", "B1 B2 B4"];

/// At a table of four, on a red 5.
fn holding(rules: HouseRules, hand: &str) -> UnoState {
    table(rules, "R5", &[hand, OTHERS[0], OTHERS[1], OTHERS[2]])
}

fn after(rules: HouseRules, cards: &str) -> UnoState {
    let mut game = holding(rules, &format!("{cards} Y8 Y9"));
    play(&mut game, 0, cards).unwrap();
    game
}

#[test]
fn cards_of_one_rank_go_together_and_the_last_sets_the_colour() {
    let mut game = holding(SEVERAL, "R3 B3 G3 Y8 Y9");
    let laid = |event| {
        if let Event::Played { colour, together, .. } = event { Some((colour, together)) } else { None }
    };
    let events: Vec<_> = play(&mut game, 0, "B3 R3 G3").unwrap().into_iter().filter_map(laid).collect();
    assert_eq!(events, [(Colour::Red, false), (Colour::Blue, true), (Colour::Green, true)]);
    assert_eq!((game.round.table.colour, state(&game)), (Colour::Green, (1, vec![2, 3, 3, 3])));
}

#[test]
fn they_must_be_alike_and_the_first_must_fit() {
    for (rules, cards) in [(SEVERAL, "R3 R4"), (SEVERAL, "B3 G3"), (SEVERAL, "B3 R3"), (QUICK, "R3 B3")] {
        assert_eq!(
            play(&mut holding(rules, "R3 R4 B3 G3 Y9"), 0, cards),
            refused(WhyNot::NotOffered),
            "{cards}"
        );
    }
}

#[test]
fn their_effects_add_up() {
    assert_eq!(after(SEVERAL, "R+ B+ G+").round.table.stack(), 6);
    assert_eq!(
        state(&after(HouseRules { stacking: Stacking::Off, ..SEVERAL }, "R+ B+")),
        (2, vec![2, 7, 3, 3])
    );
    assert_eq!(["RS BS", "RS BS GS", "RS BS GS YS"].map(|skips| after(SEVERAL, skips).turn()), [3, 0, 0]);
    assert_eq!(["RR BR", "RR BR GR"].map(|reverses| after(SEVERAL, reverses).turn()), [1, 3]);
}

#[test]
fn several_go_on_a_stack() {
    let mut game = table(SEVERAL, "R5", &["R+ Y8 Y9", "G+ B+ G1 G2", "Y1 Y2"]);
    play(&mut game, 0, "R+").unwrap();
    play(&mut game, 1, "G+ B+").unwrap();
    assert_eq!((game.turn(), game.round.table.stack()), (2, 6));
}

#[test]
fn a_challenge_is_for_all_the_draw_fours() {
    for (rest, counts) in [("R8 Y9", vec![10, 3, 3, 3]), ("Y8 Y9", vec![2, 13, 3, 3])] {
        let mut game = holding(HouseRules { challenges: true, ..SEVERAL }, &format!("W4 W4 {rest}"));
        play(&mut game, 0, "W4 W4").unwrap();
        make(&mut game, 1, Move::Challenge).unwrap();
        assert_eq!(state(&game).1, counts);
    }
}

#[test]
fn hands_move_once_for_any_number_of_zeros() {
    let game = after(HouseRules { seven_zero: true, ..SEVERAL }, "R0 B0");
    assert_eq!(state(&game), (1, vec![3, 2, 3, 3]));
}

#[test]
fn a_card_that_jumps_in_or_was_just_drawn_goes_alone() {
    let mut game = table(HouseRules { jump_in: true, ..SEVERAL }, "R5", &["B3 Y8 Y9", "G1 G2", "R5 B5 Y1"]);
    assert_eq!(play(&mut game, 2, "R5 B5"), Err(Refusal::NotYourTurn));
    stock(&mut game, &["R3"]);
    make(&mut game, 0, Move::Draw).unwrap();
    assert_eq!(play(&mut game, 0, "R3 B3"), refused(WhyNot::NotOffered));
}

#[test]
fn a_play_that_leaves_one_card_needs_the_call_and_one_that_leaves_none_does_not() {
    let mut forgets = holding(SEVERAL, "R3 B3 G3 Y9");
    let mut calls = forgets.clone();
    play(&mut forgets, 0, "R3 B3 G3").unwrap();
    calls.act(0, Action::Call).unwrap();
    play(&mut calls, 0, "R3 B3 G3").unwrap();
    assert_eq!([forgets, calls].map(|game| game.view(None).exposed), [Some(0), None]);

    let mut game = holding(SEVERAL, "R3 B3 G3");
    play(&mut game, 0, "R3 B3 G3").unwrap();
    assert_eq!(game.outcome().unwrap().winners, [0]);
}

#[test]
fn medium_and_hard_go_out_with_several_when_they_can() {
    for level in [Level::Medium, Level::Hard] {
        let game = rigged(level, SEVERAL, "R5", &["R3 B3 G3", "G1 G2"]);
        assert_eq!(bot_move(&game, 0).cards(), game.round.hands[0]);
    }
}
