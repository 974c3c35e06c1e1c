use super::*;

/// With people in all but the last `bots` seats.
fn people(rules: HouseRules, hands: &[&str], bots: usize) -> UnoState {
    let mut game = table(rules, "R5", hands);
    (0..hands.len() - bots).for_each(|seat| _ = game.hand_over(seat, Control::Person).unwrap());
    game
}

fn after_a_round() -> UnoState {
    let mut game = people(HouseRules::OFFICIAL, &["R1", "G1 G2", "G3"], 1);
    play(&mut game, 0, "R1").unwrap();
    game
}

#[test]
fn the_next_round_waits_until_every_person_is_ready() {
    let mut game = after_a_round();
    for seat in [0, 2] {
        assert_eq!(game.act(seat, Action::Continue), Ok(Vec::new()));
    }
    assert_eq!(game.act(0, Action::Continue), refused(WhyNot::NotOffered));
    assert_eq!((run(&mut game, 60_000), game.view(None).round), (Vec::new(), 1));
    game.act(1, Action::Continue).unwrap();
    assert_eq!((game.view(None).round, game.view(None).seats[0].is_ready), (2, false));
}

#[test]
fn a_bot_that_takes_the_last_unready_seat_deals_on() {
    let mut game = after_a_round();
    game.act(0, Action::Continue).unwrap();
    run(&mut game, 60_000);
    game.hand_over(1, Control::Bot(Level::Easy)).unwrap();
    run(&mut game, 61_400);
    assert_eq!(game.view(None).round, 2);
}

#[test]
fn only_the_challenger_goes_on_from_a_revealed_hand_and_a_bot_does_not_wait() {
    let mut game = people(HouseRules::OFFICIAL, &["W4 R1 R2", "G1 G2", "G3 G4"], 0);
    play(&mut game, 0, "W4").unwrap();
    make(&mut game, 1, Move::Challenge).unwrap();
    assert_eq!([None, Some(0), Some(2)].map(|viewer| game.view(viewer).reveal), [None; 3]);
    assert_eq!(game.act(2, Action::Continue), refused(WhyNot::NotOffered));
    assert_eq!(make(&mut game, 1, Move::Draw), refused(WhyNot::PlayWaits));
    game.hand_over(1, Control::Bot(Level::Medium)).unwrap();
    assert_eq!(game.bot_deadline(), Some(1_150));
}

#[test]
fn among_people_a_drawn_card_waits_for_a_pass_whether_or_not_it_fits() {
    let seen = ["R9", "B9"].map(|drawn| {
        let mut game = people(QUICK, &["G1 G2", "G3 G4"], 0);
        stock(&mut game, &[drawn]);
        let events: Vec<Event> =
            make(&mut game, 0, Move::Draw).unwrap().iter().map(|event| event.seen_by(1)).collect();
        assert_eq!(game.view(Some(0)).moves.last(), Some(&Move::Pass));
        (events, game.view(Some(1)).table.phase, state(&game))
    });
    assert_eq!(seen[0], seen[1]);
    assert_eq!(seen[0].1, Phase::Turn);
}

#[test]
fn a_person_is_caught_by_anyone_in_the_window_and_at_its_end_only_by_bots() {
    for (bots, cards_at_the_end) in [(0, 1), (1, 3)] {
        let mut game = people(QUICK, &["R1 R2", "G1 G2", "G3 G4"], bots);
        play(&mut game, 0, "R1").unwrap();
        assert_eq!(make(&mut game, 1, Move::Draw), refused(WhyNot::PlayWaits));
        assert_eq!(game.act(0, Action::Catch), refused(WhyNot::NobodyToCatch));
        let mut caught = game.clone();
        caught.act(1, Action::Catch).unwrap();
        game.advance(1_500);
        assert_eq!([state(&caught).1[0], state(&game).1[0]], [3, cards_at_the_end]);
    }
}

#[test]
fn a_choice_holds_up_no_other_person_and_a_jump_in_ends_it() {
    let mut game = people(HouseRules { jump_in: true, ..QUICK }, &["W R1 R2", "G1 G2", "R5 G3 G4"], 0);
    game.act(0, Action::Choose(held(&game, 0, "W"))).unwrap();
    play(&mut game, 2, "R5").unwrap();
    assert_eq!((game.view(Some(0)).choosing, state(&game)), (None, (0, vec![3, 2, 2])));
}

#[test]
fn bots_finish_a_match_that_every_person_has_left() {
    let mut game = UnoState::deal(settings(HouseRules::OFFICIAL, 3, Level::Easy), Seed::new("left"));
    assert_eq!(game.hand_over(0, Control::Absent), Err(Refusal::NoSuchControl));
    game.hand_over(0, Control::Bot(Level::Medium)).unwrap();
    run(&mut game, 36_000_000);
    assert!(game.outcome().is_some() && game.view(None).round > 1);
}
