use super::*;

#[test]
fn uno_can_be_called_on_ones_turn_with_two_cards() {
    assert_eq!(table(QUICK, "R5", &["R1 R2 R3", "G1 G2"]).apply(Action::Call), Err(Rejected));
    let mut game = table(QUICK, "R5", &["R1 R2", "G1 G2"]);
    assert_eq!(game.act(1, Action::Call), Err(Rejected));
    game.apply(Action::Call).unwrap();
    play(&mut game, 0, "R1").unwrap();
    assert_eq!((game.view().exposed, game.view().called[0]), (None, true));
}

#[test]
fn play_waits_for_the_window_and_forgetting_costs_two_cards() {
    for (level, window) in Level::ALL.into_iter().zip([3_000, 2_000, 1_500]) {
        let mut game = rigged(level, QUICK, "R5", &["RS R2", "R3 G2 G3"]);
        game.advance(5_000);
        play(&mut game, 0, "RS").unwrap();
        assert_eq!(play(&mut game, 0, "R2"), Err(Rejected));
        assert_eq!(game.advance(5_000 + window - 1), []);
        let mut in_time = game.clone();
        in_time.apply(Action::Call).unwrap();
        in_time.advance(60_000);
        game.advance(60_000);
        assert_eq!([state(&in_time), state(&game)], [(0, vec![1, 3]), (0, vec![3, 3])]);
    }
}

#[test]
fn the_window_starts_after_the_colour_choice_and_again_after_a_pause() {
    let mut game = table(QUICK, "R5", &["W R2", "G1 G2 G3"]);
    game.apply(Action::Choose(held(&game, 0, "W"))).unwrap();
    game.advance(60_000);
    play(&mut game, 0, "W").unwrap();
    assert_eq!(game.next_deadline(), Some(61_500));
    game.advance(61_000);
    game.resume();
    assert_eq!(game.next_deadline(), Some(62_500));
}

#[test]
fn a_call_lapses_when_the_hand_grows() {
    let mut game = table(QUICK, "R5", &["R1 R2", "G1 G2 G3"]);
    game.apply(Action::Call).unwrap();
    make(&mut game, 0, Move::Draw).unwrap();
    assert!(!game.view().called[0]);
}

/// Those of 200 games in which the bot goes down to one card without a call.
fn slips(level: Level) -> Vec<Uno> {
    let play_out = |words_drawn: u32| {
        let mut game = rigged(level, QUICK, "R5", &["R1 G1 G2", "R2 R3"]);
        game.streams[1] = words_drawn;
        play(&mut game, 0, "R1").unwrap();
        game.advance(game.next_deadline().unwrap());
        game
    };
    (0..200).map(play_out).filter(|game| game.view().exposed == Some(1)).collect()
}

#[test]
fn easy_and_medium_bots_sometimes_forget_and_can_be_caught_in_the_window() {
    let [easy, medium, hard] = Level::ALL.map(slips);
    assert!(easy.len() > medium.len() && !medium.is_empty() && hard.is_empty());
    let (mut caught, mut late) = (easy[0].clone(), easy[0].clone());
    caught.apply(Action::Catch).unwrap();
    late.advance(late.now() + 3_000);
    assert_eq!(late.apply(Action::Catch), Err(Rejected));
    assert_eq!([state(&caught), state(&late)], [(0, vec![2, 3]), (0, vec![2, 1])]);
}

/// A bot that has just played its last card but one, and forgotten to call.
fn forgetful(rules: HouseRules, hands: &[&str], card: &str) -> Uno {
    let tries = (0..).map(|place| {
        let mut game = rigged(Level::Easy, rules, "R5", hands);
        (game.round.table.turn, game.streams[1]) = (1, place);
        play(&mut game, 1, card).unwrap();
        game
    });
    tries.into_iter().find(|game| game.view().exposed == Some(1)).unwrap()
}

#[test]
fn a_wild_can_be_taken_up_while_a_bot_can_be_caught() {
    let mut game = forgetful(QUICK, &["W R1 B2", "R2 G1"], "R2");
    let wild = held(&game, 0, "W");
    game.apply(Action::Choose(wild)).unwrap();
    assert_eq!((game.view().choosing, game.view().exposed), (Some(wild), None));
}

#[test]
fn a_challenged_hand_is_shown_without_the_fine_that_it_has_paid_since() {
    let mut game = forgetful(HouseRules::OFFICIAL, &["Y1 Y2", "W4 G1"], "W4");
    let hand = game.round.hands[1];
    game.apply(Action::Catch).unwrap();
    make(&mut game, 0, Move::Challenge).unwrap();
    assert_eq!(game.view().reveal, Some(Reveal { suspect: 1, bluffed: false, colour: Colour::Red, hand }));
}
