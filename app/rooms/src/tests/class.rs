//! A whole room in one race, or at one sequence.

use games::match_me::{Action::Flip, Difficulty, Face, View};
use games::model::Refusal::NotYourTurn;
use serde_json::{Value, json};

use super::*;
use crate::{COUNTDOWN, MOST_MEMBERS, MOST_STANDINGS, Mark, MatchMeOptions, RaceOptions, Ranking};

const CLASS: u32 = MOST_MEMBERS as u32;

fn racing(people: u32, change: impl FnOnce(&mut Choice)) -> Party {
    let mut choice = Choice { kind: Kind::Race, ..Choice::default() };
    change(&mut choice);
    let mut party = Party::with_secret(people, choice, "picnic");
    party.start();
    party
}

/// Each pair that is left on the member's board, found by peeping.
fn pairs_left(party: &Party, member: MemberId) -> Vec<[usize; 2]> {
    let (seat, faces) = (party.game(member).seat.unwrap(), party.board::<View>(member).cards);
    let cards = &json!(party.room)["sitting"]["game"]["race"]["lanes"][seat]["board"]["state"]["cards"];
    let all = (0..faces.len()).flat_map(|one| (0..one).map(move |other| [other, one]));
    all.filter(|&[one, other]| cards[one] == cards[other] && !matches!(faces[one], Face::Matched(_)))
        .collect()
}

/// In no time.
fn find(party: &mut Party, member: MemberId, pairs: usize, misses: usize) {
    let left = pairs_left(party, member);
    let missed = (0..misses).flat_map(|_| [left[0][0], left[1][0]]);
    for card in missed.chain(left.iter().take(pairs).flatten().copied()) {
        party.act(member, Flip(card)).unwrap();
    }
}

fn places(party: &Party) -> Vec<Option<usize>> {
    party.game(0).scene.progress.iter().map(|progress| progress.place).collect()
}

fn kept(party: &Party) -> Vec<Vec<(String, usize)>> {
    let row = |row: &crate::Standing| (row.name.clone().unwrap(), row.mark.place.unwrap());
    party.room.standings(&key(1)).unwrap().iter().map(|game| game.players.iter().map(row).collect()).collect()
}

#[test]
fn all_forty_have_a_seat_and_a_countdown_starts_them_together() {
    for kind in [Kind::Race, Kind::LastOneStanding] {
        let mut party = Party::of(CLASS, kind);
        party.ask(1, Command::Start).unwrap();
        party.pass(COUNTDOWN - 1);
        let game = party.game(CLASS);
        assert_eq!((game.seats.len(), game.starts_in, game.scene.showing), (MOST_MEMBERS, Some(1), None));
        assert_eq!(party.act(1, Flip(0)), Err(Refusal::Rules(NotYourTurn)));
        party.pass(1);
        let game = party.game(CLASS);
        assert_eq!((game.starts_in, game.scene.showing.is_some()), (None, kind == Kind::LastOneStanding));
        party.play_out(&(1..=CLASS).collect::<Vec<_>>());
        assert_eq!(kept(&party)[0].len(), MOST_MEMBERS);
    }
}

#[test]
fn a_race_ends_with_its_last_finisher_and_goes_by_time_or_by_moves() {
    for (ranking, expected) in [(Ranking::Time, [1, 2, 3]), (Ranking::Moves, [3, 1, 2])] {
        let mut party = racing(3, |choice| choice.race.ranking = ranking);
        for (member, misses) in [(1, 5), (2, 0), (3, 0)] {
            assert_eq!((party.game(member).winners, party.game(member).mark), (None, None));
            party.pass(10_000);
            find(&mut party, member, 8, misses);
            let Mark { pairs, moves, time, par, .. } = party.game(member).mark.unwrap();
            assert_eq!(
                (pairs, moves, time),
                (Some(8), Some(8 + misses as u32), Some(10_000 * u64::from(member)))
            );
            assert!(par.is_some_and(|par| (8..16).contains(&par)));
        }
        assert_eq!(places(&party), expected.map(Some));
        assert_eq!(party.game(1).winners, Some(vec![expected.iter().position(|&place| place == 1).unwrap()]));
    }
}

#[test]
fn at_the_time_limit_those_who_have_not_finished_go_by_their_pairs() {
    let limited =
        |choice: &mut Choice| choice.race = RaceOptions { time_limit: 2.try_into().ok(), ..choice.race };
    let mut party = racing(4, limited);
    [(1, 2, 0), (2, 8, 0), (3, 2, 9)]
        .into_iter()
        .for_each(|(id, pairs, misses)| find(&mut party, id, pairs, misses));
    party.pass(119_999);
    assert_eq!((party.game(1).winners, party.game(1).ends_in), (None, Some(1)));
    party.pass(1);
    assert_eq!((party.game(1).winners, places(&party)), (Some(vec![1]), [2, 1, 2, 4].map(Some).into()));
    assert!(party.act(4, Flip(0)).is_err());

    let mut idle = racing(2, limited);
    idle.pass(120_000);
    assert_eq!(idle.game(1).winners, Some(Vec::new()));
}

#[test]
fn a_race_does_not_wait_for_someone_who_has_gone_nor_reopen_for_them() {
    let mut party = racing(2, |_| ());
    find(&mut party, 1, 8, 0);
    party.room.depart(2);
    party.pass(30_000);
    party.arrive(2);
    assert_eq!(party.game(2).winners, Some(vec![0]));
}

#[test]
fn a_finisher_who_leaves_keeps_their_place_and_one_who_is_removed_has_none() {
    let mut party = racing(4, |_| ());
    for member in [2, 3, 4] {
        party.pass(1_000);
        find(&mut party, member, 8, 0);
    }
    party.ask(1, Command::Remove(2)).unwrap();
    party.ask(3, Command::Leave).unwrap();
    party.ask(1, Command::EndGame(1)).unwrap();
    assert_eq!(party.game(1).winners, Some(vec![2]));
    assert_eq!(kept(&party), [[("Guest 3".into(), 1), ("Guest 4".into(), 2), ("Guest 1".into(), 3)]]);
}

#[test]
fn a_latecomer_gets_a_board_of_their_own_and_is_timed_from_then() {
    let mut party = racing(2, |_| ());
    party.pass(20_000);
    find(&mut party, 1, 8, 0);
    [3, 4].into_iter().for_each(|number| party.join(number));
    assert_eq!(party.ask(3, Command::DealIn(4)), Err(Refusal::NotHost));
    party.ask(3, Command::DealIn(3)).unwrap();
    party.ask(1, Command::DealIn(4)).unwrap();
    assert_eq!(party.ask(3, Command::DealIn(3)), Err(Refusal::SeatTaken));
    assert_ne!(pairs_left(&party, 3), pairs_left(&party, 4));
    party.pass(5_000);
    find(&mut party, 3, 8, 0);
    assert_eq!(
        (party.game(3).mark.unwrap().time, places(&party)),
        (Some(5_000), vec![Some(2), None, Some(1), None])
    );
    assert!(party.room.replays());

    let mut party = Party::playing(2, Kind::LastOneStanding);
    party.join(3);
    assert_eq!(party.ask(3, Command::DealIn(3)), Err(Refusal::SeatTaken));
}

#[test]
fn with_a_podium_only_the_host_s_standings_have_the_later_places() {
    let mut party = racing(5, |choice| choice.podium = true);
    for member in 1..=5 {
        party.pass(1_000);
        find(&mut party, member, 8, 0);
    }
    let game = party.game(5);
    let told: Vec<_> =
        game.scene.progress.iter().map(|one| (one.place, one.time, one.moves.is_some())).collect();
    assert_eq!(told[2..], [(Some(3), Some(3_000), true), (None, None, false), (None, None, false)]);
    assert_eq!(game.mark.map(|mark| (mark.place, mark.time)), Some((None, Some(5_000))));
    assert_eq!((kept(&party)[0][4].1, party.room.standings(&key(2))), (5, None));
}

#[test]
fn every_game_s_standings_are_kept_up_to_a_limit() {
    let mut party = Party::of(2, Kind::Uno);
    for kind in Kind::ALL {
        party.ask(1, Command::Choose(Choice { kind, ..Choice::default() })).unwrap();
        party.start();
        party.play_out(&[1, 2]);
    }
    let figures =
        |game: &crate::Standings| json!(game.players[0].mark).as_object().unwrap().keys().cloned().collect();
    let figures: Vec<Vec<String>> = party.room.standings(&key(1)).unwrap().iter().map(figures).collect();
    let race = vec!["moves", "pairs", "par", "place", "time"];
    assert_eq!(
        figures,
        [
            vec!["place", "points"],
            vec!["pairs", "place"],
            race,
            vec!["level", "place"],
            vec!["level", "place"]
        ]
    );

    for _ in 0..MOST_STANDINGS {
        party.start();
        party.play_out(&[1, 2]);
    }
    assert_eq!(
        party.room.standings(&key(1)).map(|games| (games.len(), games[0].game)),
        Some((MOST_STANDINGS, 6))
    );
}

#[test]
fn a_rematch_asks_those_who_will_play_next_and_the_host_need_not_wait() {
    let mut party = Party::playing(5, Kind::Turns);
    party.play_out(&[1, 2, 3, 4]);
    party.ask(2, Command::OnlyWatch(true)).unwrap();
    assert_eq!(party.room.view(1).rematch.unwrap().waits_for, [1, 3, 4, 5]);
    let mut impatient = party.clone();
    impatient.ask(1, Command::Start).unwrap();
    [1, 3, 4, 5].into_iter().for_each(|member| party.ask(member, Command::Rematch).unwrap());
    assert_eq!([&party, &impatient].map(|party| (party.game(2).number, party.game(2).seat)), [(2, None); 2]);
}

#[test]
fn no_update_of_a_race_passes_10_kb() {
    let largest = |name: &str, is_brief| {
        let match_me = MatchMeOptions { difficulty: Difficulty::Expert, ..MatchMeOptions::default() };
        let mut party = racing(CLASS, |choice| choice.match_me = match_me);
        (100..104).for_each(|number| _ = party.add_screen(number));
        for member in 1..=CLASS {
            party.ask(1, Command::Rename { member, name: format!("{name} {member}") }).unwrap();
            party.pass(100_000);
            find(&mut party, member, 18, 0);
        }
        (2..=CLASS).for_each(|member| party.ask(member, Command::Rematch).unwrap());
        party.room.updates(999_999, &News::default()).for_member(CLASS, is_brief).unwrap().len()
    };
    let (brief, spelt_out) = (largest("प्रियंका चतुर्वेदी शर्मा", true), largest("Maximilian", false));
    assert!(brief <= 10_000 && spelt_out <= 10_000, "{brief} {spelt_out}");
}

#[test]
fn a_client_that_asks_for_nothing_brief_gets_the_first_lists() {
    let party = Party::playing(2, Kind::Race);
    let update: Value =
        party.room.updates(1, &News::default()).for_member(1, false).unwrap().parse().unwrap();
    let view = &update["update"]["view"];
    assert_eq!(
        [&view["members"][1], &view["game"]["seats"][1], &view["game"]["scene"]["progress"][1]],
        [
            &json!({ "id": 2, "name": "Guest 2", "away": false, "wins": 0, "wants_rematch": false, "plays_next": true }),
            &json!({ "member": 2, "name": "Guest 2", "stood_in": false, "time_left": null }),
            &json!({ "done": 0, "of": 8, "turn": false, "out": false }),
        ]
    );
}

#[test]
fn only_in_a_class_can_news_of_another_s_flip_wait() {
    let gists = |party: &Party| [1, 2].map(|id| party.room.updates(0, &News::default()).gist(id));
    assert_eq!(gists(&racing(10, |_| ())), [None, None]);
    let mut party = racing(11, |_| ());
    let before = gists(&party);
    party.act(1, Flip(0)).unwrap();
    let after = gists(&party);
    assert!(after[0] != before[0] && after[1] == before[1] && after[1].is_some());
    party.ask(1, Command::Pause(true)).unwrap();
    assert_ne!(gists(&party)[1], after[1]);
}
