//! What members ask of a room.

use games::uno::Length;

use super::Room;
use crate::sitting::Sitting;
use crate::{Command, MemberId, News, PutAway, Refusal};

impl Room {
    /// A refused command changes nothing, and neither does one that has been carried out before.
    pub(crate) fn obey(
        &mut self,
        from: MemberId,
        id: u32,
        command: &Command,
        news: &mut News,
    ) -> Result<(), Refusal> {
        self.member(from).ok_or(Refusal::NotJoined)?;
        if self.has_obeyed(from, id) {
            return Ok(());
        }
        self.carry_out(from, command, news)?;
        if let Some(member) = self.member_mut(from) {
            member.acked = id;
        }
        self.settle(news);
        Ok(())
    }

    fn carry_out(&mut self, from: MemberId, command: &Command, news: &mut News) -> Result<(), Refusal> {
        let now = self.now;
        match *command {
            Command::Act { game, seen, ref action } => {
                let sitting = self.sitting_numbered(game)?;
                sitting.act(sitting.seat_of(from).ok_or(Refusal::NotSeated)?, seen, action, now, news)?;
                // The view that this answers had them all.
                self.member_mut(from).ok_or(Refusal::NotJoined)?.results.clear();
            }
            Command::Return => {
                let sitting = self.sitting_numbered(self.games)?;
                sitting.take_back(sitting.seat_of(from).ok_or(Refusal::NotSeated)?, now, news);
            }
            Command::ShowAgain => {
                let sitting = self.sitting_numbered(self.games)?;
                sitting.start_turn_over(sitting.seat_of(from).ok_or(Refusal::NotSeated)?, now, news);
            }
            Command::Rematch => {
                self.sitting_numbered(self.games)?;
                self.could_start()?;
                self.change_person(from, |person| person.wants_rematch = true)?;
            }
            Command::OnlyWatch(only_watches) => self.change_person(from, |person| {
                (person.only_watches, person.wants_rematch) =
                    (only_watches, person.wants_rematch && !only_watches);
            })?,
            Command::DealIn(id) if id == from => self.deal_in(id)?,
            Command::Leave => self.dismiss(from, false, news),
            _ if from != self.host => return Err(Refusal::NotHost),
            Command::DealIn(id) => self.deal_in(id)?,
            Command::Choose(choice) if !Length::ALL.contains(&choice.uno.rules.length) => {
                return Err(Refusal::Malformed);
            }
            Command::Choose(choice) => {
                if let Some(sitting) = self.sitting.as_mut().filter(|_| choice.clock != self.choice.clock) {
                    sitting.restart_clocks(now);
                }
                self.choice = choice;
            }
            Command::BringDeck { at, ref text, more } => self.deck.take_piece(at, text, more)?,
            Command::DropDeck => self.deck = Default::default(),
            Command::AddBot => self.add_bot()?,
            Command::RemoveBot => self.dismiss_bot(self.next_bot_ids().pop().ok_or(Refusal::NoBot)?)?,
            Command::DismissBot(id) => self.dismiss_bot(id)?,
            Command::Arrange(ref seating) => self.arrange(seating)?,
            Command::Remove(id) => self.remove(id, news)?,
            Command::GiveSeat { seat, to } => self.give_seat(seat, to, news)?,
            Command::Lock(locked) => self.locked = locked,
            Command::MakeHost(id) => self.make_host(id)?,
            Command::Rename { member, ref name } => self.rename(member, name)?,
            Command::MakeUpNames(ref names) => self.make_up_names(names)?,
            Command::AllowReactions(are_allowed) => self.bars_reactions = !are_allowed,
            Command::SetClock { member, clock } => {
                self.change_person(member, |person| person.clock = clock)?
            }
            Command::Start => {
                self.could_start()?;
                self.start(news);
            }
            Command::Pause(is_paused) => self.set_paused(is_paused, news)?,
            Command::EndGame(game) => {
                let sitting = self.sitting_numbered(game)?;
                let is_under_way = sitting.winners().is_none();
                if !sitting.end_early(now) {
                    let host = self.member(from).filter(|_| is_under_way);
                    self.clear_table(host.map(|host| PutAway::EndedBy(host.name.clone())));
                }
            }
        }
        Ok(())
    }

    pub(super) fn sitting_numbered(&mut self, number: u32) -> Result<&mut Sitting, Refusal> {
        self.sitting.as_mut().filter(|_| number == self.games).ok_or(Refusal::NoSuchGame)
    }
}
