//! A program written against release 1e4d440. Its literals and matches name every field and variant
//! of the types that they use, so it stops compiling when one is added.
//! Add to it, and never edit what is here.

#![allow(deprecated)]

use games::backup::{self, BackupError};
use games::daily::{Attempt, Moment, Streak};
use games::json::Json;
use games::match_me::{self, Flip, MatchMe};
use games::records::{Category, Daily, Records, Report};
use games::save::{self, LoadError, Saved};
use games::simon::{self, Simon};
use games::uno::{self, Uno};
use games::{Game, Millis, Pace, Rejected, Score, Seed, Session, Unit};
use serde::{Deserialize, Serialize};

/// A game of the program's own: count to three.
#[derive(Clone, Serialize, Deserialize)]
struct Counting(Seed, u32);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Anyhow;

impl Category for Anyhow {}

impl Saved for Counting {
    const VERSION: u32 = 2;

    fn migrate(_version: u32, count: &Json) -> Result<Self, LoadError> {
        Ok(Self(Seed::default(), count.read()?))
    }
}

impl Game for Counting {
    type Settings = ();
    type Action = ();
    type Event = u32;
    type View = u32;
    type Outcome = ();
    type Category = Anyhow;

    fn start((): (), seed: Seed) -> Self {
        Self(seed, 0)
    }
    fn apply(&mut self, (): ()) -> Result<Vec<u32>, Rejected> {
        self.1 = Some(self.1 + 1).filter(|&count| count <= 3).ok_or(Rejected)?;
        Ok(vec![self.1])
    }
    fn advance(&mut self, _: Millis) -> Vec<u32> {
        Vec::new()
    }
    fn now(&self) -> Millis {
        0
    }
    fn next_deadline(&self) -> Option<Millis> {
        None
    }
    fn view(&self) -> u32 {
        self.1
    }
    fn outcome(&self) -> Option<()> {
        (self.1 == 3).then_some(())
    }
    fn score(&self) -> Score {
        Score { won: self.1 == 3, mark: self.1, unit: Unit::Points }
    }
    fn category(&self) -> Anyhow {
        Anyhow
    }
    fn is_under_way(&self) -> bool {
        (1..3).contains(&self.1)
    }
    fn settings(&self) -> &() {
        &()
    }
    fn seed(&self) -> &Seed {
        &self.0
    }
}

#[test]
fn a_game_of_its_own_runs_in_a_session_and_enters_the_records() {
    let old: Counting = save::decode(r#"{"version":1,"data":2}"#).unwrap();
    let now = Moment { time: 0, zone: 0 };
    let mut session = Session::running(Counting(now.day().seed(), old.view()), 0);
    session.pace = Pace::Fast;
    let mut records = Records::default();
    records.begin(session.game(), now);
    assert_eq!([1, 2].map(|clock| session.act((), clock)), [(vec![3], Ok(())), (vec![], Err(Rejected))]);

    let score = Score { won: true, mark: 3, unit: Unit::Points };
    let report = Report { score, previous_best: None, daily: Some(Daily::Counted), to_beat: None };
    assert_eq!(records.finish(session.game(), now, 7), report);
    records.merge(save::decode(&save::encode(&records)).unwrap());
    assert_eq!(records.attempts(), [Attempt { dealt: now, score: Some(score) }]);
    assert_eq!((records.played(), records.run(), records.finishes_of(session.game())), (1, 1, 1));
    assert_eq!((records.recent()[0].score, records.totals()[0].best), (score, score));
    assert_eq!(Streak::of(records.attempts().to_vec(), now), Streak { current: 1, longest: 1 });
    assert_eq!(now.until_tomorrow(), 86_400_000);
}

#[test]
fn a_backup_is_written_read_and_refused() {
    let values = backup::Values::from([("a".into(), "1".into())]);
    assert_eq!(backup::read(backup::write(values.clone(), backup::Values::new()).as_bytes()), Ok(values));
    let is_about_the_file = match backup::read(b"").unwrap_err() {
        BackupError::TooLarge | BackupError::Empty | BackupError::Foreign | BackupError::Damaged(_) => true,
        BackupError::Newer | BackupError::DamagedValue(_) => false,
    };
    assert!(is_about_the_file);
}

#[test]
fn match_me_is_played_to_a_loss() {
    use match_me::{CardSet, Difficulty, Event, Face, Outcome, Players, Settings, View};
    let (difficulty, players, card_set) = (Difficulty::Classic, Players::default(), CardSet::Snacks);
    let settings = Settings { difficulty, own_time: "10".parse().ok(), relaxed: false, players, card_set };
    let mut game = MatchMe::start(settings, Seed::new("picnic"));
    let events = [game.apply(Flip(0)).unwrap(), game.apply(Flip(6)).unwrap(), game.advance(60_000)].concat();
    let points = events.iter().filter_map(|event| match *event {
        Event::Matched { card: _, points } => points,
        Event::Flipped { card: _, symbol: _ } | Event::Missed | Event::TurnPassed { to: _ } => None,
        Event::Bonus { on: _ } | Event::Tick { seconds_left: _ } | Event::Won | Event::Lost => None,
    });
    let View { settings: _, cards, seconds_left, score, bonus: _, moves, pairs, turn: _ } = game.view();
    assert!(matches!(cards[..2], [Face::Matched(_), Face::Down]));
    assert_eq!([points.sum(), score], [1_000; 2]);
    let seed = Seed::new("picnic");
    assert_eq!(
        game.outcome(),
        Some(Outcome { settings, seed, won: false, score, moves, seconds_left, pairs })
    );
}

#[test]
fn simon_is_played_to_a_mistake() {
    use simon::{Action, Ending, Event, Outcome, Pad, Replays, Sequences, Settings, Stage, View};
    let Settings { mode, speed, pads, goal, untimed, group } = Settings::default();
    let mut game = Simon::start(Settings { mode, speed, pads, goal, untimed, group }, Seed::new("picnic"));
    let events = [game.apply(Action::Start).unwrap(), game.advance(5_000)].concat();
    let flashes = events.iter().filter_map(|event| match *event {
        Event::Flashed { pad, length: _ } => Some(pad),
        Event::Playback(_) | Event::TurnBegan | Event::Pressed(_) | Event::PressedWrong(_) => None,
        Event::Released | Event::AddNow | Event::Missed { right: _ } => None,
        Event::PlayerOut(_) | Event::Ended(_) => None,
    });
    assert!(flashes.eq([Pad::Green]));
    game.apply(Action::Press(Pad::Red)).unwrap();
    let View { settings: _, stage, level: _, score: _, lit: _, missed, replaying: _, turn: _, out: _ } =
        game.view();
    assert_eq!((stage, missed), (Stage::Over { ending: Ending::Mistake, guarded: true }, Some(Pad::Green)));

    let Outcome { settings, seed: _, ending: _, score: _, sequence } = game.outcome().unwrap();
    let mut sequences = Sequences::default();
    sequences.enter(settings.category(), sequence);
    let expected = Replays { last: vec![Pad::Green], longest: vec![Pad::Green] };
    assert_eq!(sequences.get(simon::Category { mode, pads }), expected);
}

#[test]
fn uno_is_played_by_its_hints_from_the_hosts_seat() {
    use uno::bots::{Hint, Memory, hint};
    use uno::{Action, HOST, HouseRules, Level, Opponents, Outcome, RoundResult, Settings, Sight, Table};
    let settings = Settings { opponents: Opponents::ALL[2], level: Level::Easy, rules: HouseRules::QUICK };
    let mut game = Uno::start(settings, Seed::new("picnic"));
    let mut memory = Memory::new(HOST, 4);
    game.view().recent.into_iter().for_each(|event| memory.observe(event));
    while game.outcome().is_none() {
        let sight = game.view_for(HOST).sight;
        let Sight { table, seat: _, hand, drawn: _, counts: [own, _, _, _], deck: _ } = sight;
        let Table { rules: _, seats: _, top: _, discards: _, colour: _, turn, clockwise: _, phase: _ } =
            table;
        assert_eq!(hand.len(), own);
        let events = if turn == HOST && !game.view().moves.is_empty() {
            let Hint { chosen, reason: _ } = hint(&sight, &memory);
            game.act(HOST, Action::Move(chosen)).unwrap()
        } else {
            game.advance(game.next_deadline().unwrap())
        };
        events.into_iter().for_each(|event| memory.observe(event.seen_by(HOST)));
    }
    let Outcome { settings: _, seed: _, winner, scores, hinted } = game.outcome().unwrap();
    let RoundResult { winner: of_round, points, hands, ends_match, .. } = game.view().result.unwrap();
    assert_eq!(
        (of_round, scores[winner], hands[winner].len(), ends_match, hinted),
        (winner, points, 0, true, false)
    );
}
