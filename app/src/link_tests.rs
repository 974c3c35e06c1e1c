//! Links, whole and damaged, across all the games.

use games::each_game;
use games::match_me::MatchMeState;
use games::simon::SimonState;
use games::uno::UnoState;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

use crate::links::Linkable;
use crate::links::{Link, Query};

const SETTINGS: &str = "difficulty=expert time=90 time=relaxed players=3 cards=snacks mode=add-one speed=fast pads=6 \
    goal=31 limit=off bots=3 level=hard rules=official stacking=mixed jump-in=on must-play=on match=off";

fn read<G: Linkable>(query: &str) -> Result<Option<Link<G>>, String> {
    Link::read(&Query::new(query.split('&').filter_map(|parameter| parameter.split_once('='))))
}

fn written<G: Linkable>(link: &Link<G>) -> String {
    let parameters: Vec<String> =
        link.parameters().iter().map(|(name, value)| format!("{name}={value}")).collect();
    parameters.join("&")
}

fn check_shared_link<G: Linkable>(query: &str, cut: Index) {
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

#[test]
fn links_that_have_been_shared_keep_their_checks() {
    let query = "beat=12&seed=picnic&time=90&speed=fast&rules=official";
    assert_eq!(
        written(&read::<MatchMeState>(query).unwrap().unwrap()),
        "check=242704&difficulty=classic&time=90&beat=12&seed=picnic"
    );
    assert_eq!(
        written(&read::<SimonState>(query).unwrap().unwrap()),
        "check=444706&mode=classic&speed=fast&beat=12&seed=picnic"
    );
    assert_eq!(
        written(&read::<UnoState>(query).unwrap().unwrap()),
        "check=413384&bots=2&level=medium&stacking=off&match=on&challenges=on&beat=12&seed=picnic"
    );
}

#[test]
fn a_score_of_0_is_no_challenge_and_its_link_still_opens() {
    let shared = written(&Link::<UnoState> { to_beat: Some(0), ..read("seed=picnic").unwrap().unwrap() });
    assert!(shared.contains("beat=0"));
    let opened = read::<UnoState>(&shared).unwrap().unwrap();
    assert_eq!((opened.seed.unwrap().as_str(), opened.to_beat), ("picnic", None));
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
        each_game!(G => check_shared_link::<G>(&query, cut));
    }

    #[test]
    fn any_link_is_read_or_refused_with_a_sentence(
        name in select(SETTINGS.split_whitespace().chain(["beat=", "check=", "seed="]).collect::<Vec<_>>()),
        value in "\\PC{0,12}|[0-9]{1,24}",
    ) {
        let query = format!("{}={value}", name.split('=').next().unwrap());
        for problem in each_game!(G => read::<G>(&query).err()) {
            prop_assert!(problem.is_none_or(|problem| problem.ends_with('.')));
        }
    }
}
