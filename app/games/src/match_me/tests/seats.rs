use super::*;
use crate::model::{Control, Level, Logged, Refusal, Rules};

/// Cards 0 and 6 are a pair, and 0 and 1 are not.
fn three_people() -> Logged<MatchMeState> {
    Logged::deal(Settings { players: Players::ALL[2], ..Settings::default() }, Seed::new("picnic"))
}

#[test]
fn a_flip_is_refused_with_its_reason() {
    let mut game = three_people();
    game.act(0, Flip(0)).unwrap();
    let refusals =
        [(1, 1), (3, 1), (0, 16), (0, 0)].map(|(seat, card)| game.act(seat, Flip(card)).unwrap_err());
    let [no_such_card, face_up] = [WhyNot::NoSuchCard, WhyNot::AlreadyFaceUp].map(Refusal::Rules);
    assert_eq!(refusals, [Refusal::NotYourTurn, Refusal::NoSuchSeat, no_such_card, face_up]);
    assert_eq!(game.hand_over(1, Control::Bot(Level::Easy)), Err(Refusal::NoSuchControl));
    assert_eq!(game.log().entries().len(), 1);
}

#[test]
fn an_absent_seat_is_passed_over_until_it_is_back() {
    let mut game = three_people();
    let miss = |game: &mut Logged<MatchMeState>| {
        [0, 1].into_iter().for_each(|card| _ = game.act(game.state().turn(), Flip(card)).unwrap());
        game.state().turn()
    };
    game.hand_over(1, Control::Absent).unwrap();
    assert_eq!([miss(&mut game), miss(&mut game)], [2, 0]);
    game.hand_over(1, Control::Person).unwrap();
    assert_eq!(miss(&mut game), 1);
}

#[test]
fn whoever_leaves_in_mid_move_passes_the_turn_with_the_card_closed() {
    let mut game = three_people();
    game.act(0, Flip(0)).unwrap();
    assert_eq!(game.hand_over(0, Control::Absent).unwrap().seen_by(None), [Event::TurnPassed { to: 1 }]);
    assert_eq!((game.view(None).cards[0], game.state().seat_at_device()), (Face::Down, 1));
}

#[test]
fn the_outcome_names_the_seat_with_most_pairs() {
    let mut game = three_people();
    [0, 1].into_iter().for_each(|card| _ = game.act(0, Flip(card)).unwrap());
    for card in pairs(&classic("picnic")).concat() {
        game.act(1, Flip(card)).unwrap();
    }
    assert_eq!(game.state().outcome().unwrap().winners, [1]);
    assert_eq!(game.act(1, Flip(0)), Err(Refusal::GameOver));
}
