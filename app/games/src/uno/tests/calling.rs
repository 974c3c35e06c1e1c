use super::*;

#[test]
fn uno_can_be_called_on_ones_turn_with_two_cards() {
    assert_eq!(
        table(QUICK, "R5", &["R1 R2 R3", "G1 G2"]).act(0, Action::Call),
        refused(WhyNot::NothingToCall)
    );
    let mut game = table(QUICK, "R5", &["R1 R2", "G1 G2"]);
    assert_eq!(game.act(1, Action::Call), refused(WhyNot::NothingToCall));
    game.act(0, Action::Call).unwrap();
    play(&mut game, 0, "R1").unwrap();
    assert_eq!((game.view(Some(0)).exposed, game.view(Some(0)).seats[0].called), (None, true));
}

#[test]
fn play_waits_for_the_window_and_forgetting_costs_two_cards() {
    for (level, window) in Level::ALL.into_iter().zip([3_000, 2_000, 1_500]) {
        let mut game = rigged(level, QUICK, "R5", &["RS R2", "R3 G2 G3"]);
        run(&mut game, 5_000);
        play(&mut game, 0, "RS").unwrap();
        assert_eq!(play(&mut game, 0, "R2"), refused(WhyNot::CallFirst));
        assert_eq!(run(&mut game, 5_000 + window - 1), []);
        let mut in_time = game.clone();
        in_time.act(0, Action::Call).unwrap();
        run(&mut in_time, 60_000);
        run(&mut game, 60_000);
        assert_eq!([state(&in_time), state(&game)], [(0, vec![1, 3]), (0, vec![3, 3])]);
    }
}

#[test]
fn the_window_starts_after_the_colour_choice_and_again_after_a_pause() {
    let mut game = table(QUICK, "R5", &["W R2", "G1 G2 G3"]);
    game.act(0, Action::Choose(held(&game, 0, "W"))).unwrap();
    run(&mut game, 60_000);
    play(&mut game, 0, "W").unwrap();
    assert_eq!(game.next_deadline(), Some(61_500));
    run(&mut game, 61_000);
    game.resume();
    assert_eq!(game.next_deadline(), Some(62_500));
}

#[test]
fn a_call_lapses_when_the_hand_grows() {
    let mut game = table(QUICK, "R5", &["R1 R2", "G1 G2 G3"]);
    game.act(0, Action::Call).unwrap();
    make(&mut game, 0, Move::Draw).unwrap();
    assert!(!game.view(Some(0)).seats[0].called);
}

/// Those of 200 games in which the bot goes down to one card without a call.
fn slips(level: Level) -> Vec<UnoState> {
    let play_out = |words_drawn: u32| {
        let mut game = rigged(level, QUICK, "R5", &["R1 G1 G2", "R2 R3"]);
        play(&mut game, 0, "R1").unwrap();
        let mut game = Logged::from_snapshot(game, words_drawn);
        game.advance(game.next_deadline().unwrap(), &Bots::default());
        game.state().clone()
    };
    (0..200).map(play_out).filter(|game| game.view(Some(0)).exposed == Some(1)).collect()
}

#[test]
fn easy_and_medium_bots_sometimes_forget_and_can_be_caught_in_the_window() {
    let [easy, medium, hard] = Level::ALL.map(slips);
    assert!(easy.len() > medium.len() && !medium.is_empty() && hard.is_empty());
    let (mut caught, mut late) = (easy[0].clone(), easy[0].clone());
    caught.act(0, Action::Catch).unwrap();
    late.advance(late.now() + 3_000);
    assert_eq!(late.act(0, Action::Catch), refused(WhyNot::NobodyToCatch));
    assert_eq!([state(&caught), state(&late)], [(0, vec![2, 3]), (0, vec![2, 1])]);
}

/// A bot that has just played its last card but one, and forgotten to call.
fn forgetful(rules: HouseRules, hands: &[&str], card: &str) -> UnoState {
    let mut game = rigged(Level::Easy, rules, "R5", hands);
    game.round.table.turn = 1;
    let card = held(&game, 1, card);
    let chosen = Move::play(card, card.colour().unwrap_or(Colour::Blue));
    game.act(1, Action::Move(chosen)).unwrap();
    game
}

#[test]
fn a_bot_can_still_be_caught_when_a_wild_has_been_taken_up() {
    let mut game = forgetful(QUICK, &["W R1 B2", "R2 G1"], "R2");
    let wild = held(&game, 0, "W");
    game.act(0, Action::Choose(wild)).unwrap();
    assert_eq!(game.view(None).exposed, Some(1));
    game.act(0, Action::Catch).unwrap();
    assert_eq!((game.view(Some(0)).choosing, state(&game)), (Some(wild), (0, vec![3, 3])));
}

#[test]
fn a_challenged_hand_is_shown_without_the_fine_that_it_has_paid_since() {
    let mut game = forgetful(HouseRules::OFFICIAL, &["Y1 Y2", "W4 G1"], "W4");
    let hand = game.round.hands[1];
    game.act(0, Action::Catch).unwrap();
    make(&mut game, 0, Move::Challenge).unwrap();
    assert_eq!(
        game.view(Some(0)).reveal,
        Some(Reveal { suspect: 1, bluffed: false, colour: Colour::Red, hand })
    );
}

#[test]
fn a_call_ahead_of_the_play_lapses_with_the_turn() {
    let mut game = table(QUICK, "R5", &["G1", "B1 B2 B3"]);
    stock(&mut game, &["R9"]);
    make(&mut game, 0, Move::Draw).unwrap();
    game.act(0, Action::Call).unwrap();
    make(&mut game, 0, Move::Pass).unwrap();
    assert!(!game.view(None).seats[0].called);

    let mut game = table(HouseRules { jump_in: true, ..QUICK }, "R5", &["G1 G2", "R5 B2 B3", "B4 B5"]);
    game.act(0, Action::Call).unwrap();
    play(&mut game, 1, "R5").unwrap();
    assert!(!game.view(None).seats[0].called);
}
