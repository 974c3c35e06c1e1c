use std::collections::BTreeMap;

use games::backup::{self, BackupError};
use games::daily::Moment;
use games::match_me::{Action::Flip, MatchMeState};
use games::model::{Logged, Rules};
use games::records::{Records, Standing};
use games::save::{self, Saved};
use games::simon::SimonState;
use games::uno::UnoState;
use games::{Seed, simon as says, uno};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::*;
use crate::catalogue::t;
use crate::feedback;
use crate::platform::storage::PREFIX;
use crate::platform::storage::Slot;
use crate::simon;
use crate::stored::Storable;

const BACKUP: &str = include_str!("../../games/tests/fixtures/backup-1.json");
const NOON: Moment = Moment { time: 1_798_286_400_000, zone: 0 };

#[derive(Clone, Debug, Default, PartialEq)]
struct Browser(BTreeMap<String, String>);

impl Browser {
    fn with<T: Saved>(mut self, slot: Slot<T>, value: &T) -> Self {
        self.0.insert(slot.key.into(), save::encode(value));
        self
    }

    fn playing<G: Storable>(self, game: &Logged<G>, id: u32) -> Self {
        let identity =
            format!(r#"{{"version":1,"data":{{"deal":{},"id":{id}}}}}"#, game.state().seed().fingerprint());
        self.with(G::SAVE, game).with(G::IDENTITY, &save::decode(&identity).unwrap())
    }

    fn get<T: Saved>(&self, slot: Slot<T>) -> Option<T> {
        self.0.get(slot.key).map(|text| save::decode(text).unwrap())
    }

    fn file(&self) -> Vec<u8> {
        export(self.0.clone().into_iter().collect()).into()
    }

    fn import_taking(&mut self, file: &[u8], takes_from_file: &[&'static str]) -> Result<Plan, BackupError> {
        let stored = &|key: &str| self.0.get(key).cloned();
        let plan = Plan::new(
            backup::parse(str::from_utf8(file).unwrap())?,
            Destination { stored, takes_from_file, new_device: 9 },
        )?;
        for (key, text) in plan.writes.clone() {
            match text {
                Some(text) => self.0.insert(key.into(), text),
                None => self.0.remove(key),
            };
        }
        Ok(plan)
    }

    fn import(&mut self, file: &[u8]) -> Plan {
        self.import_taking(file, &[]).unwrap()
    }
}

fn flipped(seed: Seed, cards: &[usize]) -> Logged<MatchMeState> {
    let mut game = Logged::<MatchMeState>::deal(Default::default(), seed);
    cards.iter().for_each(|&card| _ = game.act(0, Flip(card)).unwrap());
    game
}

fn finished(mut game: Logged<MatchMeState>, id: Option<u32>, dealt: Moment, device: u32) -> Browser {
    let mut records = Records::default();
    records.begin(&Standing::of(game.state()), dealt);
    game.advance(600_000, &());
    records.finish_as(&Standing::of(game.state()), id, dealt, device);
    Browser::default().with(MatchMeState::RECORDS, &records)
}

#[test]
fn a_version_1_backup_is_imported_whole_and_only_once() {
    let mut browser = Browser::default();
    let plan = browser.import(BACKUP.as_bytes());
    assert_eq!(plan.additions[0], "Match Me: 6 games and 2 daily deals");
    assert_eq!((plan.replaced, plan.kept, plan.clashes), Default::default());
    let names = backup::parse(BACKUP).unwrap().into_keys();
    assert!(browser.0.keys().cloned().eq(names.map(|name| format!("{PREFIX}{name}"))));
    assert_eq!(browser.import(BACKUP.as_bytes()), Plan::default());
}

#[test]
fn a_device_that_still_holds_version_1_finds_nothing_new_in_its_own_backup() {
    let values = backup::parse(BACKUP).unwrap();
    let mut browser =
        Browser(values.into_iter().map(|(name, text)| (format!("{PREFIX}{name}"), text)).collect());
    assert_eq!(browser.import(BACKUP.as_bytes()), Plan::default());
}

#[test]
fn an_import_leaves_unreadable_values_where_they_are_and_says_so() {
    let own = [("parlour.uno.game", "mine"), ("parlour.uno.records", r#"{"version":9}"#)];
    let mut browser = Browser(own.iter().map(|(key, text)| (key.to_string(), text.to_string())).collect());
    let plan = browser.import(BACKUP.as_bytes());
    assert_eq!(plan.kept, ["Unreadable data (parlour.uno.records)", "UNO: a game under way"]);
    assert!(own.iter().all(|(key, text)| browser.0[*key] == *text));
}

#[test]
fn one_wrong_value_refuses_a_backup_by_its_name() {
    let refusal = |from, to| Browser::default().import_taking(BACKUP.replace(from, to).as_bytes(), &[]).err();
    assert_eq!(
        refusal("\"volume\":60", "\"volume\":101"),
        Some(BackupError::DamagedValue("preferences".into()))
    );
    assert_eq!(
        refusal("\"preferences\": {\"version\":1", "\"preferences\": {\"version\":2"),
        Some(BackupError::Newer)
    );
    assert_eq!(refusal("uno.settings", "chess.settings"), Some(BackupError::Newer));
}

#[test]
fn an_untouched_deal_never_outranks_a_real_game() {
    let [untouched, mut real] =
        ["one", "two"].map(|seed| Logged::<UnoState>::deal(Default::default(), Seed::new(seed)));
    real.act(0, uno::Action::Hint).unwrap();
    let (idle, busy) = (Browser::default().playing(&untouched, 1), Browser::default().playing(&real, 2));

    let mut browser = idle.clone();
    assert_eq!(browser.import(&busy.file()).replaced, ["UNO: a deal in which you have made no move"]);
    assert_eq!(browser, busy);
    assert_eq!(browser.import_taking(&idle.file(), &["uno"]), Ok(Plan::default()));
}

#[test]
fn between_two_real_games_the_player_chooses_and_the_other_is_given_up() {
    let [own, other] = [NOON.day().seed(), Seed::new("other")].map(|seed| {
        let mut game = Logged::<SimonState>::deal(Default::default(), seed);
        game.act(0, says::Action::Start).unwrap();
        game
    });
    let mut records = Records::default();
    records.begin(&Standing::of(own.state()), NOON);
    let before = Browser::default().playing(&own, 1).with(SimonState::RECORDS, &records);
    let (mut browser, file) = (before.clone(), Browser::default().playing(&other, 2).file());

    let clash = browser.import(&file).clashes.remove(0);
    assert_eq!(clash.in_file, "Classic · 4 pads · Normal · level 1");
    assert_eq!(clash.here, "Daily deal · Classic · 4 pads · Normal · level 1");
    assert_eq!(clash.warnings, [t!(player::own_is_daily)]);
    assert_eq!(browser, before);
    let plan = browser.import_taking(&file, &["simon"]).unwrap();
    assert_eq!(plan.replaced, ["Simon Says: this device’s game under way"]);
    assert_eq!(browser.get(SimonState::IDENTITY).unwrap().of(other.state().seed()), Some(2));
    assert_eq!(browser.get(SimonState::SAVE), Some(other));
    assert!(browser.get(SimonState::RECORDS).unwrap().daily_results()[0].given_up);
    assert_eq!(
        browser.get(simon::SEQUENCES).unwrap().get(own.state().settings()).longest,
        own.state().sequence()
    );
}

#[test]
fn a_daily_attempt_in_the_file_is_named_and_takes_the_place_of_practice_at_its_deal() {
    let seed = NOON.day().seed();
    let (attempt, practice) = (flipped(seed.clone(), &[0]), flipped(seed.clone(), &[1]));
    let mut records = Records::default();
    records.begin(&Standing::of(attempt.state()), NOON);
    let begun = Browser::default().with(MatchMeState::RECORDS, &records);
    let file = begun.clone().playing(&attempt, 1).file();

    let mut with_its_own_attempt = begun.clone().playing(&practice, 2);
    assert!(with_its_own_attempt.import(&file).clashes[0].warnings.is_empty());

    let identity = include_str!("../../games/tests/fixtures/match.identity-2.json")
        .replace("565541096", &seed.fingerprint().to_string());
    let mut browser = begun
        .with(MatchMeState::SAVE, &practice)
        .with(MatchMeState::IDENTITY, &save::decode(&identity).unwrap());
    let plan = browser.import_taking(&file, &["match"]).unwrap();
    assert_eq!(plan.clashes[0].warnings, [t!(player::files_is_daily)]);
    assert!(browser.get(MatchMeState::RECORDS).unwrap().is_attempt(&Standing::of(attempt.state())));
    assert!(!browser.get(MatchMeState::IDENTITY).unwrap().is_practice_at(&seed));
}

#[test]
fn a_game_that_was_finished_elsewhere_goes_and_another_go_at_its_deal_stays() {
    let game = flipped(Seed::new("picnic"), &[0, 6]);
    let by_seed = Some(game.state().seed().fingerprint());
    for (id_here, id_there, stays) in [
        (Some(1), Some(1), false),
        (Some(1), Some(2), true),
        (None, None, false),
        (None, by_seed, false),
        (None, Some(2), true),
        (Some(1), None, true),
    ] {
        let saved = Browser::default().with(MatchMeState::SAVE, &game);
        let saved = id_here.map_or(saved.clone(), |id| saved.playing(&game, id));
        let (mut here, mut there) = (saved.clone(), finished(game.clone(), id_there, NOON, 2));
        assert_eq!(here.import(&there.file()).replaced.is_empty(), stays);
        there.import(&saved.file());
        assert_eq!([here, there].map(|browser| browser.get(MatchMeState::SAVE).is_some()), [stays; 2]);
    }
}

#[test]
fn the_preview_names_the_daily_result_that_gives_way() {
    let seed = NOON.day().seed();
    let twin = (1..16).find(|&card| flipped(seed.clone(), &[0, card]).view(None).score > 0).unwrap();
    let mut first = finished(flipped(seed.clone(), &[0]), Some(1), NOON, 1);
    let mut second = finished(flipped(seed, &[0, twin]), Some(2), Moment { time: NOON.time + 1, ..NOON }, 2);
    let later_file = second.file();
    assert_eq!(
        second.import(&first.file()).replaced,
        ["Match Me: the daily result for 2026-12-26 (scored 3000 points), with the file’s (lost)"]
    );
    let plan = first.import(&later_file);
    assert_eq!(
        (plan.replaced, plan.kept),
        (vec![], vec!["Match Me: the daily result for 2026-12-26 (lost)".into()])
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_backup_is_refused_for_its_damage_or_gives_values_that_open(
        place: Index,
        length in 0..4usize,
        patch in prop_oneof!["[0-9]{0,19}", "[ -~]{0,2}"],
    ) {
        let start = place.index(BACKUP.len() - length);
        let damaged = [&BACKUP[..start], &patch, &BACKUP[start + length..]].concat();
        let line = BACKUP[..start].matches('\n').count() + 1;
        let whole: Value = serde_json::from_str(BACKUP).unwrap();
        let parsed = serde_json::from_str::<Value>(&damaged);
        let outline = |file: &Value| {
            let values = file["values"].as_object()?.iter();
            Some((file["parlour_backup"].clone(), values.map(|(name, value)| (name.clone(), value["version"].clone())).collect::<Vec<_>>()))
        };
        let keeps_its_outline = parsed.as_ref().is_ok_and(|file| outline(file) == outline(&whole));

        let mut browser = Browser::default();
        match browser.import_taking(damaged.as_bytes(), &[]) {
            Ok(_) => {
                let written: Value = serde_json::from_slice(&browser.file()).unwrap();
                prop_assert_eq!(&written["unreadable"], &Value::Null);
                prop_assert_eq!(browser.import(damaged.as_bytes()).writes, []);
            }
            Err(BackupError::DamagedValue(name)) => {
                prop_assert!(BACKUP.lines().nth(line - 1).unwrap().contains(&format!("\"{name}\"")), "{name}");
                prop_assert!(parsed.ok().is_none_or(|file| file["values"][&name] != whole["values"][&name]));
            }
            Err(BackupError::Damaged(named)) => prop_assert!(!keeps_its_outline && named >= line),
            Err(BackupError::Newer) => prop_assert!(!keeps_its_outline),
            Err(other) => prop_assert_eq!((other, line <= 2), (BackupError::Foreign, true)),
        }
    }
}

#[test]
fn waiting_feedback_of_either_version_comes_in_unless_it_was_withdrawn() {
    let withdrawn =
        save::decode(include_str!("../../games/tests/fixtures/feedback.withdrawn-1.json")).unwrap();
    for text in [
        include_str!("../../games/tests/fixtures/feedback.waiting-1.json"),
        include_str!("../../games/tests/fixtures/feedback.waiting-2.json"),
    ] {
        let file = Browser([(feedback::WAITING.key.into(), text.into())].into()).file();
        let (mut fresh, mut regretful) =
            (Browser::default(), Browser::default().with(feedback::WITHDRAWN, &withdrawn));
        fresh.import_taking(&file, &[]).unwrap();
        assert_eq!(fresh.get(feedback::WAITING).unwrap().0[0].draft.message, "Written on the train");
        assert!(!regretful.import_taking(&file, &[]).unwrap().changes_anything());
    }
}
