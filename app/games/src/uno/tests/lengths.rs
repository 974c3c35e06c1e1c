use super::*;

/// Seat 0 wins this round, and 30 points, from these scores.
fn winners(length: Length, round: u32, before: [u32; 2]) -> Option<Vec<Seat>> {
    let mut game = table(QUICK.with_match_length(Some(length)), "R5", &["R1", "GS G9 G1"]);
    game.round_number = round;
    game.players.iter_mut().zip(before).for_each(|(player, score)| player.score = score);
    play(&mut game, 0, "R1").unwrap();
    game.outcome().map(|outcome| outcome.winners)
}

#[test]
fn a_match_to_so_many_points_ends_when_they_are_reached() {
    for points in [100, 200, 300, 500] {
        let won_from = |short: u32| winners(Length::Points(points), 1, [u32::from(points) - short, 0]);
        assert_eq!([31, 30].map(won_from), [None, Some(vec![0])]);
    }
}

#[test]
fn a_match_of_so_many_rounds_goes_to_the_leader_whoever_won_the_last() {
    assert_eq!(winners(Length::Rounds(3), 2, [900, 0]), None);
    assert_eq!(winners(Length::Rounds(3), 3, [0, 29]), Some(vec![0]));
    assert_eq!(winners(Length::Rounds(3), 3, [0, 31]), Some(vec![1]));
}

#[test]
fn a_shared_lead_takes_another_round() {
    assert_eq!(winners(Length::Rounds(3), 3, [0, 30]), None);
    assert_eq!(winners(Length::Rounds(3), 4, [30, 30]), Some(vec![0]));
}
