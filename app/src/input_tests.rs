//! Links and backups, whole and damaged, across all the games.

use std::collections::HashMap;

use games::backup::{self, BackupError};
use games::match_me::MatchMe;
use games::simon::Simon;
use games::uno::Uno;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

use crate::driver::{Link, Playable, Query};
use crate::lobby::import::Plan;

const BACKUP: &str = include_str!("../games/tests/fixtures/backup-1.json");
const SETTINGS: &str = "difficulty=expert time=90 time=relaxed players=3 cards=snacks mode=add-one speed=fast pads=6 \
    goal=31 limit=off bots=3 level=hard rules=official stacking=mixed jump-in=on must-play=on match=off";

fn read<G: Playable>(query: &str) -> Result<Option<Link<G>>, String> {
    Link::read(&Query::new(query.split('&').filter_map(|parameter| parameter.split_once('='))))
}

fn written<G: Playable>(link: &Link<G>) -> String {
    let parameters: Vec<String> =
        link.parameters().iter().map(|(name, value)| format!("{name}={value}")).collect();
    parameters.join("&")
}

fn check_shared_link<G: Playable>(query: &str, cut: Index) {
    let link = read::<G>(query).unwrap().unwrap();
    let shared = written(&link);
    let opened = read::<G>(&format!("{}&utm_source=chat", shared.to_uppercase())).unwrap().unwrap();
    assert!(
        (opened.seed, opened.settings, opened.to_beat) == (link.seed, link.settings, link.to_beat),
        "{shared}"
    );

    let shortest = "check=1".len();
    let cut_off = &shared[..shortest + cut.index(shared.len() - shortest)];
    assert!(read::<G>(cut_off).is_err(), "{cut_off}");
}

fn import(bytes: &[u8], device: &mut HashMap<String, String>) -> Result<Plan, BackupError> {
    let plan = Plan::new(backup::read(bytes)?, &|key| device.get(key).cloned())?;
    device.extend(plan.writes.iter().map(|(key, text)| (key.to_string(), text.clone())));
    Ok(plan)
}

#[test]
fn links_that_have_been_shared_keep_their_checks() {
    let query = "beat=12&seed=picnic&time=90&speed=fast&rules=official";
    assert_eq!(
        written(&read::<MatchMe>(query).unwrap().unwrap()),
        "check=242704&difficulty=classic&time=90&beat=12&seed=picnic"
    );
    assert_eq!(
        written(&read::<Simon>(query).unwrap().unwrap()),
        "check=444706&mode=classic&speed=fast&beat=12&seed=picnic"
    );
    assert_eq!(
        written(&read::<Uno>(query).unwrap().unwrap()),
        "check=413384&bots=2&level=medium&stacking=off&match=on&challenges=on&beat=12&seed=picnic"
    );
}

#[test]
fn a_version_1_backup_is_imported_whole_and_only_once() {
    let mut device = HashMap::new();
    let plan = import(BACKUP.as_bytes(), &mut device).unwrap();
    assert_eq!(plan.additions[0], "Match Me: 6 games and 2 daily deals");
    assert_eq!(device.len(), backup::read(BACKUP.as_bytes()).unwrap().len());
    let again = import(BACKUP.as_bytes(), &mut device).unwrap();
    assert_eq!((again.writes, again.additions, again.kept), Default::default());
}

#[test]
fn an_import_leaves_this_devices_own_values_and_says_so() {
    let own = [("parlour.uno.game", "mine"), ("parlour.uno.records", r#"{"version":9}"#)];
    let mut device = own.iter().map(|(key, text)| (key.to_string(), text.to_string())).collect();
    let plan = import(BACKUP.as_bytes(), &mut device).unwrap();
    assert_eq!(plan.kept, ["Unreadable data (parlour.uno.records)", "UNO: a game under way"]);
    assert!(own.iter().all(|(key, text)| device[*key] == *text));
}

#[test]
fn one_wrong_value_refuses_a_backup_by_its_name() {
    let refusal = |from, to| import(BACKUP.replace(from, to).as_bytes(), &mut HashMap::new()).err();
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_shared_link_reads_back_and_is_refused_when_cut_off(
        settings in subsequence(SETTINGS.split_whitespace().collect::<Vec<_>>(), 0..10),
        seed in "[a-z0-9]{1,32}",
        mark: u32,
        cut: Index,
    ) {
        let query = format!("seed={seed}&beat={mark}&{}", settings.join("&"));
        check_shared_link::<MatchMe>(&query, cut);
        check_shared_link::<Simon>(&query, cut);
        check_shared_link::<Uno>(&query, cut);
    }

    #[test]
    fn any_link_is_read_or_refused_with_a_sentence(
        name in select(SETTINGS.split_whitespace().chain(["beat=", "check=", "seed="]).collect::<Vec<_>>()),
        value in "\\PC{0,12}|[0-9]{1,24}",
    ) {
        let query = format!("{}={value}", name.split('=').next().unwrap());
        for problem in [read::<MatchMe>(&query).err(), read::<Simon>(&query).err(), read::<Uno>(&query).err()] {
            prop_assert!(problem.is_none_or(|problem| problem.ends_with('.')));
        }
    }

    #[test]
    fn a_damaged_backup_is_refused_or_gives_values_that_open(
        place: Index,
        length in 0..4usize,
        patch in prop_oneof!["[0-9]{0,19}".prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 0..3)],
    ) {
        let mut bytes = BACKUP.as_bytes().to_vec();
        let start = place.index(bytes.len() - length);
        bytes.splice(start..start + length, patch);
        let mut device = HashMap::new();
        if import(&bytes, &mut device).is_ok() {
            prop_assert_eq!(import(&bytes, &mut device).unwrap().writes, []);
        } else {
            prop_assert!(device.is_empty());
        }
    }
}
