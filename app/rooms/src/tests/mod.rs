mod agent;
mod class;
mod clocks;
mod contests;
mod decks;
mod family;
mod format;
mod fuzz;
mod leaving;
mod limit;
mod manual;
mod members;
mod naming;
mod partners;
mod screens;
mod seats;
mod secrets;
mod simon;
mod simulation;
mod steps;

use std::collections::BTreeMap;

use games::{Millis, Seed};
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::agent::{Agent, Dice};
use crate::{Choice, Command, GameView, Key, Kind, MemberId, News, Refusal, Reply, Room, Token};

fn key(number: u32) -> Key {
    Token::from_entropy(u128::from(number).to_be_bytes()).key(false)
}

/// As a member is sent it.
fn update(room: &Room, member: MemberId, version: u64, news: &News) -> Option<Reply> {
    room.updates(version, news).for_member(member, true).as_deref().map(read)
}

fn read(text: &str) -> Reply {
    let mut reply: Reply = serde_json::from_str(text).unwrap();
    if let Reply::Update { view, .. } = &mut reply {
        view.name_seats();
    }
    reply
}

/// A room whose members are numbered from 1, with the first as its host.
#[derive(Clone)]
struct Party {
    room: Room,
    last_id: u32,
}

impl Party {
    fn of(people: u32, kind: Kind) -> Self {
        Self::with_secret(people, Choice { kind, ..Choice::default() }, "picnic")
    }

    fn with_secret(people: u32, choice: Choice, secret: &str) -> Self {
        let mut party = Self { room: Room::new(choice.kind, None, Seed::new(secret)), last_id: 0 };
        (1..=people).for_each(|number| party.join(number));
        party.ask(1, Command::Choose(choice)).unwrap();
        party
    }

    fn playing(people: u32, kind: Kind) -> Self {
        let mut party = Self::of(people, kind);
        party.start();
        party
    }

    /// With the countdown behind them, if the game has one.
    fn start(&mut self) {
        self.ask(self.room.view(0).host, Command::Start).unwrap();
        self.pass(self.game(0).starts_in.unwrap_or(0));
    }

    /// Returns its id.
    fn add_screen(&mut self, number: u32) -> MemberId {
        self.room.admits(&key(number), true).unwrap();
        self.room.add_screen(key(number), &mut News::default())
    }

    fn join(&mut self, number: u32) {
        self.room.admits(&key(number), false).unwrap();
        self.room.join(key(number), &format!("Guest {number}"), None, &mut News::default()).unwrap();
    }

    fn ask(&mut self, from: MemberId, command: Command) -> Result<(), Refusal> {
        self.last_id += 1;
        self.room.obey(from, self.last_id, &command, &mut News::default())
    }

    fn game(&self, member: MemberId) -> GameView {
        self.room.view(member).game.expect("a game")
    }

    fn board<T: DeserializeOwned>(&self, member: MemberId) -> T {
        serde_json::from_value(serde_json::json!(self.game(member).scene.board)).unwrap()
    }

    fn act(&mut self, from: MemberId, action: impl Serialize) -> Result<(), Refusal> {
        self.ask(from, answer(&self.game(from), action))
    }

    fn pass(&mut self, time: Millis) {
        self.room.pass(time, &mut News::default());
    }

    /// These members play, and the rest sit still, until the game is as wanted.
    fn play_until(&mut self, members: &[MemberId], is_wanted: impl Fn(&Self) -> bool) {
        let (mut dice, mut agents) = (Dice::new(1), BTreeMap::<MemberId, Agent>::new());
        for &member in members.iter().cycle().take(20_000) {
            if is_wanted(self) {
                return;
            }
            let agent = agents.entry(member).or_default();
            agent.watch(&self.game(member));
            match agent.choose(&self.game(member), &mut dice) {
                Some(command) => self.ask(member, command).unwrap(),
                None => self.pass(250),
            }
        }
        panic!("it never was");
    }

    fn play_out(&mut self, members: &[MemberId]) {
        self.play_until(members, |party| party.game(members[0]).winners.is_some());
    }

    fn arrive(&mut self, member: MemberId) {
        self.room.arrive(member, &mut News::default());
    }
}

fn answer(game: &GameView, action: impl Serialize) -> Command {
    Command::Act {
        game: game.number,
        seen: game.step,
        action: serde_json::from_value(serde_json::json!(action)).unwrap(),
    }
}

fn under(rules: games::uno::HouseRules) -> Choice {
    Choice { uno: crate::UnoOptions { rules, ..Default::default() }, ..Choice::default() }
}
