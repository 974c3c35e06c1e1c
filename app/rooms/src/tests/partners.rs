use games::uno::{self, HouseRules, Length};

use super::*;
use crate::Sitter::{Bot, Member};

const TEAMS: HouseRules = HouseRules { teams: true, ..HouseRules::QUICK };

fn two_people_and_two_bots(rules: HouseRules) -> Party {
    let mut party = Party::with_secret(2, under(rules), "picnic");
    (0..2).for_each(|_| party.ask(1, Command::AddBot).unwrap());
    party
}

#[test]
fn only_the_host_arranges_the_seats_and_newcomers_sit_after_the_rest() {
    let mut party = two_people_and_two_bots(TEAMS);
    assert_eq!(party.room.view(2).seating, [Member(1), Member(2), Bot(0), Bot(1)]);
    let arrange = Command::Arrange(vec![Bot(1), Member(2), Member(9), Bot(0), Member(1)]);
    assert_eq!(party.ask(2, arrange.clone()), Err(Refusal::NotHost));
    party.ask(1, arrange).unwrap();
    party.join(3);
    assert_eq!(party.room.view(2).seating, [], "five can't be pairs");
    party.join(4);
    assert_eq!(party.room.view(2).seating, [Bot(1), Member(2), Bot(0), Member(1), Member(3), Member(4)]);
}

#[test]
fn partners_stay_opposite_from_game_to_game_and_win_together() {
    let mut party = two_people_and_two_bots(TEAMS);
    party.ask(1, Command::Arrange(vec![Member(1), Bot(0), Member(2), Bot(1)])).unwrap();
    for first in [0, 3, 2] {
        party.start();
        let game = party.game(1);
        assert_eq!([1, 2].map(|member| game.seat_of(member).unwrap()), [first, (first + 2) % 4]);
        assert!(game.seats.iter().all(|seat| seat.member.is_some() != seat.bot.is_some()));
        party.play_out(&[1, 2]);
        let winners = party.game(1).winners.unwrap();
        assert_eq!(winners, [winners[0], (winners[0] + 2) % 4]);
    }
    let members = party.room.view(1).members;
    assert_eq!(members[0].wins, members[1].wins);
}

#[test]
fn a_match_that_is_ended_early_goes_to_both_of_the_leading_partners() {
    let mut party = two_people_and_two_bots(HouseRules { is_match: true, ..TEAMS });
    party.start();
    party.play_until(&[1, 2], |party| party.board::<uno::View>(1).result.is_some());
    party.ask(1, Command::EndGame(1)).unwrap();
    let winner = party.board::<uno::View>(1).result.unwrap().winner % 2;
    assert_eq!(party.game(1).winners.unwrap(), [winner, winner + 2]);
}

#[test]
fn where_play_goes_on_the_standings_have_everyones_place() {
    let mut party = two_people_and_two_bots(HouseRules { play_on: true, ..HouseRules::QUICK });
    party.start();
    party.play_out(&[1, 2]);
    let places = party.board::<uno::View>(1).table.places;
    for member in [1, 2] {
        let game = party.game(member);
        assert_eq!(game.mark.unwrap().place, Some(places[game.seat.unwrap()].into()));
    }
}

#[test]
fn a_match_has_one_of_the_offered_lengths() {
    let rules = HouseRules::QUICK.with_match_length(Some(Length::Points(0)));
    assert_eq!(Party::of(2, Kind::Uno).ask(1, Command::Choose(under(rules))), Err(Refusal::Malformed));
}

#[test]
fn equal_scores_share_a_place_at_the_end_of_a_match() {
    let mut party = two_people_and_two_bots(HouseRules::QUICK.with_match_length(Some(Length::Points(100))));
    for _ in 0..6 {
        party.ask(1, Command::AddBot).unwrap();
    }
    party.start();
    party.play_out(&[1, 2]);
    let marks: Vec<_> =
        party.room.standings(&key(1)).unwrap()[0].players.iter().map(|player| player.mark).collect();
    assert!(marks.iter().filter(|mark| mark.points == Some(0)).count() > 4);
    for mark in &marks {
        assert_eq!(mark.place, Some(1 + marks.iter().filter(|other| other.points > mark.points).count()));
    }
}
