//! Every change to a room is a step. A room is stored as a snapshot and the steps since, and servers that share it
//! follow each other's.

use games::Millis;
use games::model::BotMoves;
use games::save::{self, LoadError, Saved};
use games::uno::Action;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Room;
use crate::news::Script;
use crate::{Command, Face, Key, MemberId, News, Refusal};

/// One run of a server. It takes a new one after any gap in its service.
pub type ServerId = i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Connection {
    pub server: ServerId,
    pub socket: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Wait,
    Join {
        key: Key,
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        face: Option<Face>,
        line: Connection,
    },
    AddScreen {
        key: Key,
        line: Connection,
    },
    Arrive {
        member: MemberId,
        line: Connection,
    },
    Depart(Vec<MemberId>),
    /// Nobody has been connected for [`super::LONG_GRACE`] by the calendar, though the room's own time has stood.
    Deserted,
    Obey {
        member: MemberId,
        id: u32,
        command: Command,
    },
}

impl Input {
    /// Whether it does away with the names that were typed, which earlier steps may still hold.
    pub fn erases_names(&self) -> bool {
        matches!(self, Self::Obey { command: Command::MakeUpNames(_), .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    elapsed: Millis,
    input: Input,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bots: Vec<BotMoves<Action>>,
}

impl Saved for Step {
    /// A change to what a step does is a change of format too.
    const VERSION: u32 = Room::VERSION;

    /// If it no longer does what it did, [`Room::follow`] finds out.
    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        save::read(data)
    }
}

impl Room {
    /// Lets time pass, and then takes the input. After a refusal the time has still passed.
    pub fn step(&mut self, elapsed: Millis, input: &Input, news: &mut News) -> Result<Step, Refusal> {
        let taken = self.take(elapsed, input, news);
        let Script { made, .. } = std::mem::take(&mut news.bots);
        let mut input = input.clone();
        // A name that wasn't wanted isn't stored either.
        if let Input::Join { name, .. } = &mut input
            && self.makes_up_names()
        {
            name.clear();
        }
        taken.map(|()| Step { elapsed, input, bots: made })
    }

    /// Takes stored steps again.
    pub fn follow(&mut self, steps: &[String], news: &mut News) -> Result<(), LoadError> {
        for text in steps {
            let step: Step = save::decode(text)?;
            news.bots.given.clone_from(&step.bots);
            if self.step(step.elapsed, &step.input, news) != Ok(step) {
                return Err(LoadError::Damaged);
            }
        }
        Ok(())
    }

    pub fn restore(snapshot: &str, steps: &[String]) -> Result<Self, LoadError> {
        let mut room: Self = save::decode(snapshot)?;
        room.follow(steps, &mut News::default()).map(|()| room)
    }

    fn take(&mut self, elapsed: Millis, input: &Input, news: &mut News) -> Result<(), Refusal> {
        self.pass(elapsed, news);
        let connected = match input {
            Input::Wait => None,
            Input::Join { key, name, face, line } => {
                Some((self.join(key.clone(), name, *face, news)?, *line))
            }
            Input::AddScreen { key, line } => Some((self.add_screen(key.clone(), news), *line)),
            &Input::Arrive { member, line } => {
                self.arrive(member, news);
                Some((member, line))
            }
            Input::Depart(members) => {
                members.iter().for_each(|&member| self.depart(member));
                None
            }
            Input::Deserted => {
                self.members.iter_mut().for_each(|member| member.is_long_gone = member.away_since.is_some());
                None
            }
            Input::Obey { member, id, command } => self.obey(*member, *id, command, news).map(|()| None)?,
        };
        let is_here = |id| self.members.iter().any(|member| member.id == id && member.away_since.is_none());
        self.lines.retain(|&(id, _)| is_here(id) && connected.is_none_or(|(member, _)| member != id));
        self.lines.extend(connected);
        Ok(())
    }

    pub fn line_of(&self, member: MemberId) -> Option<Connection> {
        self.lines.iter().find(|(id, _)| *id == member).map(|&(_, line)| line)
    }

    /// Those with a member connected, each once.
    pub fn servers(&self) -> Vec<ServerId> {
        let mut servers: Vec<_> = self.lines.iter().map(|(_, line)| line.server).collect();
        servers.sort_unstable();
        servers.dedup();
        servers
    }

    /// Members who count as connected, by a line that isn't open. A server that is killed stores no departures.
    pub fn cut_off(&self, is_open: impl Fn(Connection) -> bool) -> Vec<MemberId> {
        let connected = self.members.iter().filter(|member| member.away_since.is_none());
        connected.map(|member| member.id).filter(|&id| !self.line_of(id).is_some_and(&is_open)).collect()
    }
}
