use super::*;
use crate::uno::bots::Reason;

const TEAMS: HouseRules = HouseRules { teams: true, ..QUICK };

#[test]
fn partners_sit_opposite_at_an_even_table_of_four_or_more() {
    let partner = |seats| {
        UnoState::deal(settings(TEAMS, seats, Level::Easy), Seed::default()).round.table.partner_of(1)
    };
    assert_eq!([2, 3, 4, 5, 6, 8, 10].map(partner), [None, None, Some(3), None, Some(4), Some(5), Some(6)]);
}

#[test]
fn either_goes_out_for_both_and_they_score_only_their_opponents_cards() {
    let mut game = table(TEAMS, "R5", &["W4 W", "G1 GS", "R1", "B7"]);
    game.round.table.turn = 2;
    play(&mut game, 2, "R1").unwrap();
    assert_eq!(scores(&game), [28, 0, 28, 0]);
    assert_eq!(game.outcome().unwrap().winners, [2, 0]);
    assert_eq!([0, 1].map(|seat| game.score(seat).won), [true, false]);
}

#[test]
fn a_partners_hand_is_shown_only_if_the_table_agreed_and_only_to_the_partner() {
    let shown = |open_hands, viewer| {
        let game = table(HouseRules { open_hands, ..TEAMS }, "R5", &["R1", "G1", "Y1 Y2", "B1"]);
        (game.view(viewer).partners_hand, game.round.hands[2])
    };
    let (seen, held) = shown(true, Some(0));
    assert_eq!(seen, held);
    assert!(!shown(true, Some(1)).0.meets(held));
    assert_eq!([shown(false, Some(0)).0, shown(true, None).0], [Cards::NONE; 2]);
}

#[test]
fn nobody_catches_a_partner() {
    let mut game = table(TEAMS, "R5", &["R1 R2", "G1 G2", "Y1 Y2", "B1 B2"]);
    play(&mut game, 0, "R1").unwrap();
    assert_eq!([1, 2].map(|seat| game.view(Some(seat)).catcher()), [Some(1), None]);
    assert_eq!(game.act(2, Action::Catch), refused(WhyNot::NobodyToCatch));
    game.act(1, Action::Catch).unwrap();
    assert_eq!(state(&game).1[0], 3);
}

#[test]
fn no_level_takes_the_hand_or_the_turn_of_a_partner_who_is_about_to_go_out() {
    let rules = HouseRules { seven_zero: true, several: true, ..TEAMS };
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..40).map(move |seed| (level, seed))) {
        let mut game =
            rigged(level, rules, "R5", &["R7 R0 RS GS B1 B2 B3", "G1 G2 G3 G4", "Y1", "B4 B5 B6 B8"]);
        game.seed = Seed::new(&seed.to_string());
        let (hand, chosen) = (game.round.hands[2], bot_move(&game, 0));
        let events = make(&mut game, 0, chosen).unwrap();
        assert!(game.round.hands[2] == hand && !events.contains(&Event::Skipped { seat: 2 }), "{chosen:?}");
    }
}

#[test]
fn a_hint_says_that_it_spares_the_partner() {
    let rules = HouseRules { seven_zero: true, must_play: true, ..TEAMS };
    let mut game = table(rules, "R5", &["R0 R1 B2 B3", "G1 G2 G3", "Y1", "B4 B5 B6"]);
    let (sight, memory) = (game.round.seen_from(0), crate::uno::bots::Memory::new(0, 4));
    let [spares, hits] = ["R1", "R0"].map(|name| play_of(&game, 0, name));
    assert_eq!(Reason::between(spares, hits, &sight, &memory), Reason::SparesPartner);
    game.act(0, Action::Hint).unwrap();
    let hint = Hint::for_view(&game.view(Some(0))).unwrap();
    assert_eq!((hint.chosen, hint.reason), (spares, Reason::SparesPartner));
}

#[test]
fn hard_bluffs_again_if_nothing_else_spares_its_partner() {
    let rules = HouseRules { seven_zero: true, must_play: true, challenges: true, ..TEAMS };
    let mut game = table(rules, "R5", &["R0 W4 B3", "G1 G2 G3", "Y1", "B4 B5 B6"]);
    game.history.push(Event::Challenged { seat: 1, suspect: 0, bluffed: true, hand: Cards::NONE });
    assert_eq!(bot_move(&game, 0).card(), Some(held(&game, 0, "W4")));
}
