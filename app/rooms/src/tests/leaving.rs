//! What becomes of a game, and of its result, when people go.

use games::match_me::Action::Flip;

use super::*;
use crate::{Played, PutAway, Rematch, Results};

const WITHOUT_BOTS: [Kind; 4] = [Kind::Turns, Kind::Race, Kind::LastOneStanding, Kind::AddOne];

fn wins(party: &Party) -> Vec<u32> {
    party.room.view(0).members.iter().map(|member| member.wins).collect()
}

fn after_a_race() -> Party {
    let mut party = Party::playing(2, Kind::Race);
    party.play_until(&[2], |party| party.game(2).mark.is_some());
    party.play_out(&[1]);
    party
}

#[test]
fn a_leader_who_is_removed_cannot_win() {
    let mut party = Party::playing(3, Kind::Turns);
    let pairs = |party: &Party| party.game(1).scene.progress.iter().map(|one| one.done).collect::<Vec<_>>();
    party.play_until(&[2], |party| pairs(party)[1] == 5);
    [1, 3].into_iter().for_each(|member| party.arrive(member));
    party.ask(1, Command::Remove(2)).unwrap();
    assert_eq!(party.game(1).winners, None);
    party.play_out(&[1, 3]);
    let pairs = pairs(&party);
    let winner = if pairs[0] > pairs[2] { 0 } else { 2 };
    assert_eq!((pairs[1], party.game(1).winners), (5, Some(vec![winner])));
    assert_eq!(wins(&party).iter().sum::<u32>(), 1);
}

#[test]
fn with_one_player_left_the_game_ends_and_stays_as_it_is() {
    for kind in WITHOUT_BOTS {
        let mut party = Party::playing(3, kind);
        party.pass(2_500);
        party.ask(1, Command::Remove(2)).unwrap();
        assert_eq!(party.game(3).winners, None, "{kind:?}");
        party.ask(1, Command::Leave).unwrap();
        let ended = party.game(3);
        assert_eq!((&ended.winners, wins(&party)), (&Some(vec![2]), vec![1]), "{kind:?}");
        assert!(party.act(3, Flip(0)).is_err(), "{kind:?}");
        party.arrive(3);
        party.pass(100_000);
        assert_eq!((party.game(3), party.room.wait()), (ended, None), "{kind:?}");
    }
}

#[test]
fn a_winner_who_leaves_afterwards_has_still_won() {
    let mut party = after_a_race();
    party.ask(2, Command::Leave).unwrap();
    party.pass(5_000);
    assert_eq!((party.game(1).winners, wins(&party)), (Some(vec![1]), vec![0]));
}

#[test]
fn at_uno_a_bot_plays_on_for_someone_who_has_left() {
    let mut party = Party::playing(2, Kind::Uno);
    party.ask(2, Command::Leave).unwrap();
    assert_eq!(party.game(1).winners, None);
    party.play_out(&[1]);
}

#[test]
fn a_result_is_kept_for_its_player_until_their_next_move() {
    let mut party = Party::playing(2, Kind::Race);
    party.join(3);
    party.room.depart(1);
    assert_eq!(party.room.results(&key(1)), Some(Results { results: Vec::new(), playing: true }));
    party.play_out(&[2]);
    let result = |won| vec![Played { game: 1, kind: Kind::Race, won }];
    assert_eq!(party.room.results(&key(1)), Some(Results { results: result(false), playing: false }));
    assert_eq!(party.room.results(&key(9)), None);

    party.arrive(1);
    party.ask(1, Command::EndGame(1)).unwrap();
    party.start();
    assert_eq!([1, 2, 3].map(|id| party.room.view(id).results), [result(false), result(true), Vec::new()]);
    party.act(1, Flip(0)).unwrap();
    assert_eq!(party.room.view(1).results, []);
}

#[test]
fn a_rematch_says_whom_it_waits_for_and_an_absent_host_holds_it_up_for_30_seconds() {
    let mut party = after_a_race();
    party.ask(2, Command::Rematch).unwrap();
    assert_eq!(party.room.view(2).rematch, Some(Rematch { waits_for: vec![1], time_left: None }));
    party.room.depart(1);
    party.pass(10_000);
    assert_eq!(party.room.view(2).rematch, Some(Rematch { waits_for: vec![1], time_left: Some(20_000) }));
    party.pass(20_000);
    let view = party.room.view(2);
    assert_eq!((view.is_host(), view.next_seats()), (true, 1));
}

#[test]
fn the_lobby_says_why_a_game_has_no_result() {
    let mut party = after_a_race();
    party.ask(1, Command::EndGame(1)).unwrap();
    assert_eq!(party.room.view(2).put_away, None);
    party.start();
    party.ask(1, Command::EndGame(2)).unwrap();
    assert_eq!(party.room.view(2).put_away, Some(PutAway::EndedBy("Guest 1".into())));

    party.start();
    assert_eq!(party.room.view(2).put_away, None);
    party.join(3);
    [1, 2].into_iter().for_each(|member| party.room.depart(member));
    party.pass(30_000);
    let view = party.room.view(3);
    assert_eq!((view.put_away, view.host_time_left), (Some(PutAway::Abandoned), Some(90_000)));
}
