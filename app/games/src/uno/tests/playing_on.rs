use super::*;

const PLAY_ON: HouseRules = HouseRules { play_on: true, ..QUICK };

#[test]
fn whoever_goes_out_takes_a_place_until_one_is_left() {
    let mut game = table(PLAY_ON, "R5", &["R1", "R2 R3", "R4", "B1 B2 R6"]);
    assert!(play(&mut game, 0, "R1").unwrap().contains(&Event::WentOut { seat: 0, place: 1 }));
    for (seat, name) in [(1, "R2"), (2, "R4"), (3, "R6")] {
        play(&mut game, seat, name).unwrap();
        assert_eq!(game.outcome(), None);
    }
    play(&mut game, 1, "R3").unwrap();
    assert_eq!(game.round.table.places[..4], [1, 3, 2, 4]);
    assert_eq!((scores(&game), game.outcome().unwrap().winners), (vec![60, 20, 40, 0], vec![0]));
}

#[test]
fn it_means_nothing_for_two_or_among_partners() {
    assert!(!PLAY_ON.at_a_table_of(2).play_on);
    assert!(!HouseRules { teams: true, ..PLAY_ON }.at_a_table_of(4).play_on);
    assert!(HouseRules { teams: true, ..PLAY_ON }.at_a_table_of(5).play_on);
}

#[test]
fn a_last_card_has_its_effect_on_those_who_are_left() {
    let after = |name| {
        let mut game =
            table(HouseRules { challenges: true, ..PLAY_ON }, "R5", &[name, "G1 G2", "Y1 Y2", "B1 B2"]);
        play(&mut game, 0, name).unwrap();
        (game.turn(), game.round.table.phase)
    };
    assert_eq!(["RS", "RR"].map(after), [(2, Phase::Turn), (3, Phase::Turn)]);
    assert_eq!(after("R+"), (1, Phase::Stack { cards: 2, suspect: None }));
    assert_eq!(after("W4"), (1, Phase::Stack { cards: 4, suspect: None }));
}

#[test]
fn the_last_two_play_as_two_do() {
    let mut game = table(PLAY_ON, "R5", &["R1", "RR G2 G3", "Y1 Y2"]);
    play(&mut game, 0, "R1").unwrap();
    play(&mut game, 1, "RR").unwrap();
    assert_eq!(game.turn(), 1);
}

#[test]
fn a_seat_that_is_out_is_handed_no_cards_and_catches_nobody() {
    let rules = HouseRules { seven_zero: true, ..PLAY_ON };
    let mut game = table(rules, "R5", &["R1", "R0 R7 G2", "Y1 Y2 Y3", "R2 B2"]);
    play(&mut game, 0, "R1").unwrap();
    let taker = |chosen: Move| if let Move::Play { swap_with, .. } = chosen { swap_with } else { None };
    assert_eq!(game.view(Some(1)).moves.into_iter().filter_map(taker).collect::<Vec<_>>(), [2, 3]);
    play(&mut game, 1, "R0").unwrap();
    assert_eq!(state(&game), (2, vec![0, 2, 2, 3]));
    assert_eq!([0, 1].map(|seat| game.round.table.may_catch(seat, 2)), [false, true]);
}

#[test]
fn once_no_person_is_in_the_bots_can_be_hurried_to_the_same_end() {
    let mut game = rigged(Level::Medium, PLAY_ON, "R5", &["R1", "G1 G2 B3", "Y1 Y2 G5", "B1 B2 R9"]);
    assert_eq!(game.act(0, Action::Hurry), refused(WhyNot::NotOffered));
    play(&mut game, 0, "R1").unwrap();
    let mut watched = game.clone();
    run(&mut watched, 3_600_000);
    game.act(0, Action::Hurry).unwrap();
    run(&mut game, 1_000);
    assert!(game.outcome().is_some());
    assert_eq!(game.round, watched.round);
}
