use super::*;
use crate::uno::arena::{Player, Tournament};
use crate::uno::bots::Reason;

fn win_rate(player: Player, against: Player, seats: usize) -> f64 {
    let tournament = Tournament { player, partner: None, against, seats, rules: QUICK, seed: "tests" };
    (0..2_000).filter(|&game| tournament.play(game).won).count() as f64 / 20.0
}

fn played(game: &UnoState) -> (Card, Colour) {
    match bot_move(game, 0) {
        Move::Play { card, colour, .. } => (card, colour),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let [easy, medium, hard] = Level::ALL.map(Player::Bot);
    assert!(win_rate(medium, easy, 2) >= 58.0);
    assert!(win_rate(hard, medium, 2) >= 58.0);
    assert!(win_rate(hard, Player::Random, 2) >= 73.0);
}

#[test]
fn equal_players_win_equally_often() {
    // Three standard errors.
    assert!((win_rate(Player::Rule, Player::Rule, 4) - 25.0).abs() < 2.9);
}

#[test]
fn higher_levels_move_faster_but_never_too_fast_to_follow() {
    let [easy, medium, hard] = Level::ALL.map(|level| {
        let mut game = rigged(level, QUICK, "R5", &["R1 R2 R3", "G1 G2"]);
        play(&mut game, 0, "R1").unwrap();
        game.bot_deadline().unwrap()
    });
    assert!(easy > medium && medium > hard && hard >= 800);
}

#[test]
fn medium_keeps_to_its_long_colour_saves_wilds_and_hits_a_seat_that_is_close() {
    for (hands, best) in [
        (["R1 B5 B2 B3 W", "G1 G2 G3"], "B5"),
        (["R1 G4 Y8 W", "G1 G2 G3"], "R1"),
        (["R+ B5 B2 B3", "G1"], "R+"),
    ] {
        assert!(copies(best).contains(played(&rigged(Level::Medium, QUICK, "R5", &hands)).0), "{best}");
    }
}

#[test]
fn hard_remembers_what_a_seat_could_not_follow_and_the_hint_says_so() {
    for (top, lacked) in [("G5", Colour::Green), ("Y5", Colour::Yellow)] {
        let mut game = table(HouseRules { must_play: true, ..QUICK }, top, &["G5 Y5 G8 Y8", "B1"]);
        stock(&mut game, &["B2"]);
        game.round.table.turn = 1;
        make(&mut game, 1, Move::Draw).unwrap();
        game.round.deck = std::mem::take(&mut game.round.table.discards);
        assert_eq!(played(&game).1, lacked);
        game.act(0, Action::Hint).unwrap();
        let hint = Hint::for_view(&game.view(Some(0))).unwrap();
        assert_eq!((hint.chosen, hint.reason), (bot_move(&game, 0), Reason::NextDrewOn(lacked)));
    }
}

#[test]
fn hard_knows_partners_places_and_several_cards() {
    let success = |rules, against, seats| {
        let player = Player::Bot(Level::Hard);
        let tournament = Tournament { player, partner: None, against, seats, rules, seed: "tests" };
        (0..1_000).map(|game| tournament.play(game).success).sum::<f32>() / 10.0
    };
    assert!(success(HouseRules { teams: true, ..QUICK }, Player::Rule, 4) >= 60.0);
    assert!(success(HouseRules { play_on: true, ..QUICK }, Player::Rule, 4) >= 57.0);
    assert!(success(HouseRules { several: true, ..QUICK }, Player::Bot(Level::Medium), 2) >= 62.0);
}

#[test]
fn hard_seldom_drags_a_round_out() {
    let tournament = Tournament {
        player: Player::Bot(Level::Hard),
        partner: None,
        against: Player::Rule,
        seats: 2,
        rules: QUICK,
        seed: "tests",
    };
    assert!((0..1_000).filter(|&game| tournament.play(game).lengths[0] > 150).count() < 50);
}

#[test]
fn hard_swaps_for_the_smallest_hand_and_keeps_a_small_one() {
    let rules = HouseRules { seven_zero: true, ..QUICK };
    let game = table(rules, "R5", &["R7 R1 B1 B2 G4", "Y1 Y2 Y3 Y4", "G1"]);
    assert!(matches!(bot_move(&game, 0), Move::Play { swap_with: Some(2), .. }));
    let game = table(rules, "R5", &["R7 R1 B7", "Y1 Y2 Y3 Y4 G1 G2"]);
    assert!(!matches!(bot_move(&game, 0), Move::Play { swap_with: Some(_), .. }));
}

#[test]
fn hard_challenges_a_big_hand() {
    let mut game = table(HouseRules::OFFICIAL, "R5", &["W4 G1 G2 G3 G4 G5 G6 G7 G8 G9", "Y1 Y2 Y3"]);
    play(&mut game, 0, "W4").unwrap();
    assert_eq!(bot_move(&game, 1), Move::Challenge);
}

#[test]
fn hard_bluffs_to_go_out_but_not_once_it_has_been_caught() {
    let mut game = table(HouseRules::OFFICIAL, "R5", &["W4 R1", "Y1"]);
    let bluffs =
        |game: &UnoState| matches!(bot_move(game, 0), Move::Play { card, .. } if card.colour().is_none());
    assert!(bluffs(&game));
    game.history.push(Event::Challenged { seat: 1, suspect: 0, bluffed: true, hand: Cards::NONE });
    assert!(!bluffs(&game));
}

#[test]
fn only_easy_jumps_in_to_be_handed_more_cards() {
    let rules = HouseRules { seven_zero: true, jump_in: true, ..QUICK };
    let jumps = Level::ALL
        .map(|level| rigged(level, rules, "R7", &["B1 B2 B3", "G1 G2 G3", "R7 Y1"]).bot_deadline().is_some());
    assert_eq!(jumps, [true, false, false]);
}
