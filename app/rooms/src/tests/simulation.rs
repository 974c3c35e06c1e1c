//! Whole games over a network that delays, repeats and cuts, on a server that is killed now and then.

use std::collections::VecDeque;

use games::save;

use super::agent::{Agent, Dice, any_choice};
use super::*;
use crate::{Connection, Input, Request, RoomView, Unanswered};

const TICK: Millis = 250;
/// Ten hours of play.
const MOST_TICKS: u64 = 144_000;

/// One way of a socket. It keeps its order, and loses what it holds when it is cut.
struct Pipe<T>(VecDeque<(u64, T)>);

impl<T> Pipe<T> {
    fn send(&mut self, message: T, tick: u64, dice: &mut Dice) {
        self.0
            .push_back((tick + if dice.one_in(50) { dice.below(60) } else { dice.below(3) } as u64, message));
    }

    fn receive(&mut self, tick: u64) -> Option<T> {
        self.0.pop_front_if(|(due, _)| *due <= tick).map(|(_, message)| message)
    }
}

struct Client {
    id: MemberId,
    agent: Agent,
    unanswered: Unanswered,
    view: RoomView,
    /// The highest id that it has been told was carried out.
    acked: u32,
    /// `None` while connected.
    back_at: Option<u64>,
    is_in_step: bool,
    up: Pipe<Request>,
    down: Pipe<Reply>,
}

struct World {
    dice: Dice,
    tick: u64,
    room: Room,
    /// Since the room's last step.
    waited: Millis,
    /// With the steps since, it is all that outlives the server.
    snapshot: String,
    steps: Vec<String>,
    version: u64,
    clients: Vec<Client>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let people = 2 + if dice.one_in(10) { dice.below(10) } else { dice.below(3) } as u32;
        let mut party = Party::with_secret(people, any_choice(&mut dice), &seed.to_string());
        (0..dice.below(3)).for_each(|_| _ = party.ask(1, Command::AddBot));
        while party.room.view(1).choice.uno.rules.teams && party.room.view(1).seating.is_empty() {
            if party.ask(1, Command::AddBot).is_err() {
                break;
            }
        }
        party.start();
        let client = |id| Client {
            id,
            agent: Agent::default(),
            unanswered: Unanswered::default(),
            view: RoomView::default(),
            acked: 0,
            back_at: Some(0),
            is_in_step: false,
            up: Pipe(VecDeque::new()),
            down: Pipe(VecDeque::new()),
        };
        Self {
            dice,
            tick: 0,
            waited: 0,
            snapshot: save::encode(&party.room),
            steps: Vec::new(),
            room: party.room,
            version: 0,
            clients: (1..=people).map(client).collect(),
        }
    }

    fn change(&mut self, input: Input) -> Result<(), Refusal> {
        let (mut room, mut news) = (self.room.clone(), News::default());
        self.steps.push(save::encode(&room.step(self.waited, &input, &mut news)?));
        (self.room, self.waited, self.version) = (room, 0, self.version + 1);
        if self.dice.one_in(100) {
            (self.snapshot, self.steps) = (save::encode(&self.room), Vec::new());
        }
        let mut updates = self.room.updates(self.version, &news);
        for client in self.clients.iter_mut().filter(|client| client.back_at.is_none()) {
            let update = read(&updates.for_member(client.id, true).unwrap());
            client.down.send(update, self.tick, &mut self.dice);
        }
        Ok(())
    }

    fn cut(&mut self, place: usize) {
        let away = if self.dice.one_in(5) { self.dice.below(200) } else { self.dice.below(8) };
        let client = &mut self.clients[place];
        (client.back_at, client.is_in_step) = (Some(self.tick + away as u64), false);
        client.up.0.clear();
        client.down.0.clear();
        if self.dice.one_in(3) {
            // A reload.
            client.unanswered = Unanswered::default();
        }
    }

    fn make_trouble(&mut self) {
        if self.dice.one_in(400) {
            assert_eq!(Room::restore(&self.snapshot, &self.steps).as_ref(), Ok(&self.room));
            (0..self.clients.len()).for_each(|place| self.cut(place));
            self.waited = 0;
            self.change(Input::Depart(self.room.cut_off(|_| false))).unwrap();
        } else if self.dice.one_in(60) {
            let place = self.dice.below(self.clients.len());
            self.cut(place);
            self.change(Input::Depart(vec![self.clients[place].id])).unwrap();
        }
    }

    fn serve(&mut self) {
        self.waited += TICK;
        if self.room.wait().is_some_and(|wait| wait <= self.waited) {
            self.change(Input::Wait).unwrap();
        }
        for place in 0..self.clients.len() {
            let member = self.clients[place].id;
            if self.clients[place].back_at.take_if(|tick| *tick <= self.tick).is_some() {
                self.change(Input::Arrive { member, line: Connection { server: 0, socket: self.tick } })
                    .unwrap();
            }
            while let Some(Request::Do { id, command }) = self.clients[place].up.receive(self.tick) {
                if self.room.has_obeyed(member, id) {
                    continue;
                }
                assert!(id > self.clients[place].acked, "a command would count twice");
                if let Err(reason) = self.change(Input::Obey { member, id, command }) {
                    let refusal = Reply::Refused { id: Some(id), reason };
                    self.clients[place].down.send(refusal, self.tick, &mut self.dice);
                }
            }
        }
    }

    fn listen_and_play(&mut self) {
        let (tick, dice) = (self.tick, &mut self.dice);
        for client in &mut self.clients {
            while let Some(reply) = client.down.receive(tick) {
                match reply {
                    Reply::Update { acked, view, .. } => {
                        assert!(acked >= client.acked, "an acknowledged command was lost");
                        client.unanswered.acknowledge(acked);
                        view.game.iter().for_each(|game| client.agent.watch(game));
                        (client.acked, client.view) = (acked, *view);
                        if !std::mem::replace(&mut client.is_in_step, true) {
                            client
                                .unanswered
                                .requests(0)
                                .for_each(|request| client.up.send(request, tick, dice));
                        }
                    }
                    Reply::Refused { id: Some(id), .. } => _ = client.unanswered.take_refused(id),
                    other => panic!("{other:?}"),
                }
            }
            let is_ready =
                client.is_in_step && client.unanswered.commands().next().is_none() && dice.one_in(2);
            if let Some(command) = client
                .view
                .game
                .as_ref()
                .filter(|_| is_ready)
                .and_then(|game| client.agent.choose(game, dice))
            {
                let id = client.unanswered.add(command);
                for _ in 0..1 + usize::from(dice.one_in(10)) {
                    client.unanswered.requests(id).for_each(|request| client.up.send(request, tick, dice));
                }
            }
        }
    }

    fn step(&mut self) {
        self.tick += 1;
        self.serve();
        self.listen_and_play();
    }

    fn is_over(&self) -> bool {
        self.room.view(0).game.is_none_or(|game| game.winners.is_some())
    }
}

#[test]
fn every_game_ends_and_every_client_agrees_with_the_server() {
    let rooms = if std::env::var_os("PARLOUR_EXHAUSTIVE").is_some() { 10_000 } else { 200 };
    let mut with_a_result = 0;
    for seed in 0..rooms {
        let mut world = World::new(seed);
        while !world.tick.is_multiple_of(20) || !world.is_over() {
            assert!(world.tick < MOST_TICKS, "room {seed} hangs: {:#?}", world.room.view(1));
            world.make_trouble();
            world.step();
        }
        // Long enough for the last to come back, and for all that is on its way to arrive.
        (0..400).for_each(|_| world.step());
        for client in &world.clients {
            assert_eq!(client.view, world.room.view(client.id), "room {seed}");
            assert_eq!(client.unanswered.commands().count(), 0, "room {seed}");
        }
        assert!(world.room.replays(), "room {seed}");
        with_a_result += u64::from(world.room.view(0).game.is_some());
    }
    // The rest were put away, because all their players were gone at once.
    assert!(with_a_result * 100 >= rooms * 99, "{with_a_result}");
}
