use super::*;
use crate::daily::Moment;
use crate::records::Records;
use crate::save::{decode, encode};

fn sharing(people: usize, rules: HouseRules, hands: &[&str]) -> UnoState {
    arranged(Settings::of(people, hands.len() - people, Level::Easy, rules).unwrap(), "R5", hands)
}

#[test]
fn a_table_has_two_to_ten_seats_and_a_person() {
    let of = |people, bots| Settings::of(people, bots, Level::Easy, QUICK).map(|setup| setup.seats().len());
    assert_eq!([of(1, 9), of(10, 0), of(2, 0)], [Ok(10), Ok(10), Ok(2)]);
    assert_eq!([of(1, 0), of(2, 9), of(1, usize::MAX)], [Err(BadSeats::Count); 3]);
    assert_eq!(of(0, 3), Err(BadSeats::NoPerson));
}

#[test]
fn each_bot_has_its_own_level_and_the_hardest_sets_the_window() {
    let seats = [Control::Bot(Level::Easy), Control::Person, Control::Bot(Level::Hard)];
    let setup = Settings::new(&seats, QUICK).unwrap();
    assert_eq!((setup.level(), setup.window()), (None, 1_500));
    assert_eq!(UnoState::deal(setup, Seed::new("mixed")).controls(), seats);
    assert_eq!(decode(&encode(&setup)), Ok(setup));
}

#[test]
fn a_forgotten_call_is_fined_though_no_bot_is_there_to_catch_it() {
    let mut game = sharing(2, QUICK, &["R1 R2", "G1 G2"]);
    play(&mut game, 0, "R1").unwrap();
    game.advance(2_999);
    assert_eq!((game.awaited_person(), state(&game)), (Some(0), (1, vec![1, 2])));
    game.advance(3_000);
    assert_eq!((game.awaited_person(), state(&game)), (Some(1), (1, vec![3, 2])));
}

#[test]
fn a_challenger_keeps_the_device_until_the_hand_is_put_away() {
    let mut game = sharing(2, HouseRules::OFFICIAL, &["W4 G1 G2", "G3 G4", "B1 B2"]);
    play(&mut game, 0, "W4").unwrap();
    make(&mut game, 1, Move::Challenge).unwrap();
    assert_eq!((game.turn(), game.awaited_person()), (2, Some(1)));
    game.act(1, Action::Continue).unwrap();
    assert_eq!(game.awaited_person(), None);
}

#[test]
fn nobody_jumps_in() {
    let rules = HouseRules { jump_in: true, ..QUICK };
    let mut game = sharing(2, rules, &["G1 G2", "R5 G3"]);
    assert_eq!(play(&mut game, 1, "R5"), Err(Refusal::NotYourTurn));
    assert_eq!(sharing(2, rules, &["G1 G2", "G3 G4", "R5 B2"]).bot_deadline(), None);
}

#[test]
fn the_game_is_counted_apart_and_is_nobodys_win() {
    let mut game = sharing(2, QUICK, &["R1", "G9", "B2"]);
    play(&mut game, 0, "R1").unwrap();
    let mut records = Records::default();
    let report = records.finish(&crate::records::Standing::of(&game), Moment::default(), 1);
    assert_eq!((report.score.won, report.score.mark, records.played(), records.run()), (false, 11, 1, 0));
    assert_eq!(records.total(settings(QUICK, 2, Level::Easy).category(false)), None);
}
