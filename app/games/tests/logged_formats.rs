//! Games that are saved with their logs, and those that were saved before. Fixtures are added, never edited.

use games::match_me::{self, Action::Flip, Hindsight, MatchMeState};
use games::model::{Logged, Rules};
use games::records::{Finished, Records};
use games::save::{Saved, decode, encode};
use games::simon::{self, Pad, SimonState};
use games::uno::review::{Record, Replay};
use games::uno::{Action, Category, Move, Settings, UnoState};
use serde_json::Value;

fn assert_replays<R: Rules>(game: &Logged<R>) {
    assert_eq!(game.log().replay(game.state().now()).as_ref(), Ok(game.state()));
}

/// Opens a save whose log has so many entries, and checks that it grows by what is played next.
fn plays_on<R: Rules>(save: &str, entries: usize, actions: &[R::Action]) -> Logged<R> {
    let mut game: Logged<R> = decode(save).unwrap();
    assert_eq!(game.log().entries().len(), entries);
    game.resume();
    for action in actions {
        game.advance(game.state().now() + 10_000, &R::Bots::default());
        game.act(0, action.clone()).unwrap();
    }
    assert!(game.log().entries().len() > entries + actions.len());
    let game = decode(&encode(&game)).unwrap();
    assert_replays(&game);
    game
}

#[test]
fn a_save_without_a_log_plays_on_with_one() {
    plays_on::<MatchMeState>(include_str!("fixtures/match.game-1.json"), 0, &[Flip(1)]);
    plays_on::<SimonState>(
        include_str!("fixtures/simon.game-1.json"),
        0,
        &[simon::Action::Press(Pad::Green)],
    );
    let draw = [Action::Cancel, Action::Move(Move::Draw)];
    plays_on::<UnoState>(include_str!("fixtures/uno.game-1.json"), 0, &draw);
}

#[test]
fn a_save_with_a_log_plays_on_and_replays_from_its_deal() {
    let cards = plays_on::<MatchMeState>(include_str!("fixtures/match.game-2.json"), 4, &[Flip(1)]);
    assert_eq!(cards.state().score(0).mark, 3_000);
    let press = [simon::Action::Press(Pad::Green)];
    let pads = plays_on::<SimonState>(include_str!("fixtures/simon.game-3.json"), 7, &press);
    assert_eq!(pads.view(None).level, 3);
    let table = plays_on::<UnoState>(include_str!("fixtures/uno.game-2.json"), 8, &[Action::Hint]);
    assert!(table.view(Some(0)).hand.len() >= 9);
}

#[test]
fn a_result_keeps_its_whole_game() {
    let last: Finished<SimonState> = decode(include_str!("fixtures/simon.result-3.json")).unwrap();
    assert_eq!((last.report.score.mark, last.game.view(None).missed), (2, Some(Pad::Green)));
    assert_replays(&last.game);
    let last: Finished<UnoState> = decode(include_str!("fixtures/uno.result-2.json")).unwrap();
    assert_eq!(last.game.state().outcome().unwrap().winners, [1]);
    assert_replays(&last.game);
}

#[test]
fn an_older_result_and_an_older_review_of_it_open_for_the_same_review() {
    let last: Finished<UnoState> = decode(include_str!("fixtures/uno.result-2.json")).unwrap();
    let review: Value = include_str!("fixtures/scratch.review-1.json").parse().unwrap();
    let records = [Record::of(&last.game), Record::from_version_1(&review["data"]["record"]).ok()];
    let [logged, migrated] = records.map(|record| {
        let replay = Replay::new(&record.unwrap()).unwrap();
        (0..replay.frames().len()).map(|frame| replay.view(frame, 0)).collect::<Vec<_>>()
    });
    assert_eq!(logged.last().unwrap().history, last.game.view(None).history);
    assert_eq!(logged, migrated);
}

#[test]
fn match_mes_older_result_opens_with_no_stars_made_up() {
    let old: Hindsight = decode(include_str!("fixtures/match.result-1.json")).unwrap();
    let new: Hindsight = decode(include_str!("fixtures/match.result-2.json")).unwrap();
    assert_eq!((&old.outcome, old.stars(), new.stars().is_some()), (&new.outcome, None, true));
}

#[test]
fn unos_older_settings_and_records_are_those_of_a_table_with_one_person() {
    let sizes = |text| decode::<Settings>(text).map(|setup| (setup.people(), setup.bots())).unwrap();
    assert_eq!(sizes(include_str!("fixtures/uno.settings-1.json")), (1, 3));
    assert_eq!(sizes(include_str!("fixtures/uno.settings-2.json")), (2, 2));
    let game: Logged<UnoState> = decode(include_str!("fixtures/uno.game-1.json")).unwrap();
    let records: Records<Category> = decode(include_str!("fixtures/uno.records-1.json")).unwrap();
    let mut under_any_rules = game.state().category();
    under_any_rules.rules = None;
    let total = records.total(under_any_rules).unwrap();
    assert_eq!((total.played, total.won, total.best.mark), (5, 2, 87));
}

/// A field that is added to a format needs a fixture that has it.
#[test]
fn the_latest_fixtures_hold_all_that_a_game_writes() {
    fn rewritten<T: Saved>(text: &str, part: &str) {
        let part_of = |text: &str| text.parse::<Value>().unwrap().pointer(part).cloned().unwrap();
        assert_eq!(part_of(&encode(&decode::<T>(text).unwrap())), part_of(text));
    }
    rewritten::<Logged<MatchMeState>>(include_str!("fixtures/match.game-2.json"), "");
    rewritten::<Records<match_me::Category>>(include_str!("fixtures/match.records-3.json"), "");
    rewritten::<Records<simon::Category>>(include_str!("fixtures/simon.records-3.json"), "");
    rewritten::<Records<Category>>(include_str!("fixtures/uno.records-3.json"), "");
    rewritten::<Hindsight>(include_str!("fixtures/match.result-2.json"), "");
    rewritten::<Logged<SimonState>>(include_str!("fixtures/simon.game-3.json"), "");
    rewritten::<Logged<UnoState>>(include_str!("fixtures/uno.game-2.json"), "/data/state/round");
    rewritten::<Finished<UnoState>>(include_str!("fixtures/uno.result-2.json"), "/data/game/state/round");
}
