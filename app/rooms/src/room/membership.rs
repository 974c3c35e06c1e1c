//! People and screens coming and going.

use super::{LONG_GRACE, MOST_MEMBERS, MOST_SCREENS, Room};
use crate::member::Member;
use crate::{Closed, Face, Key, MemberId, News, Refusal};

const MOST_REMEMBERED_AS_REMOVED: usize = 100;

impl Room {
    /// Whether a person or a screen that isn't a member may become one.
    pub fn admits(&self, key: &Key, is_screen: bool) -> Result<(), Closed> {
        if self.removed.contains(key) {
            Err(Closed::Removed)
        } else if self.locked {
            Err(Closed::Locked)
        } else if self.is_full(is_screen) && self.makes_way(is_screen).is_none() {
            Err(Closed::Full)
        } else {
            Ok(())
        }
    }

    fn is_full(&self, of_screens: bool) -> bool {
        if of_screens {
            self.screens().count() >= MOST_SCREENS
        } else {
            self.people().count() >= MOST_MEMBERS
        }
    }

    /// Who would give up their place to a newcomer of this sort.
    fn makes_way(&self, is_screen: bool) -> Option<MemberId> {
        let is_playing = |id| self.sitting.as_ref().is_some_and(|sitting| sitting.has_place_for(id));
        let is_spare = |member: &&Member| match member.is_screen {
            true => !member.is_connected() && member.id != self.host,
            false => {
                (member.is_long_gone || member.has_been_away(LONG_GRACE, self.now)) && !is_playing(member.id)
            }
        };
        let spare = self.members.iter().filter(|member| member.is_screen == is_screen).filter(is_spare);
        spare.min_by_key(|member| member.away_since).map(|member| member.id)
    }

    /// For someone whom it [`Self::admits`].
    pub(crate) fn join(
        &mut self,
        key: Key,
        typed_name: &str,
        face: Option<Face>,
        news: &mut News,
    ) -> Result<MemberId, Refusal> {
        let name = self.name_for_newcomer(typed_name)?;
        let wearers = |face: &Face| self.people().filter(|person| person.face == *face).count();
        let face = face.or_else(|| (0..Face::COUNT).map(Face::nth).min_by_key(wearers)).unwrap_or_default();
        Ok(self.enrol(Member { name, face, ..Member::new(self.last_member + 1, key) }, news))
    }

    /// The same.
    pub(crate) fn add_screen(&mut self, key: Key, news: &mut News) -> MemberId {
        self.enrol(Member { is_screen: true, ..Member::new(self.last_member + 1, key) }, news)
    }

    fn enrol(&mut self, mut member: Member, news: &mut News) -> MemberId {
        if let Some(id) = self.makes_way(member.is_screen).filter(|_| self.is_full(member.is_screen)) {
            self.dismiss(id, false, news);
        }
        let id = member.id;
        if self.founder.take_if(|founder| *founder == member.key).is_some() {
            self.host = id;
        }
        if !member.is_screen {
            member.name = self.told_apart(&member.name, id);
        }
        self.last_member = id;
        self.members.push(member);
        self.settle(news);
        id
    }

    /// A member has connected, and has their seat back.
    pub(crate) fn arrive(&mut self, id: MemberId, news: &mut News) {
        let Some(member) = self.member_mut(id) else { return };
        (member.away_since, member.is_long_gone) = (None, false);
        self.host = self.absent_host.take_if(|screen| *screen == id).unwrap_or(self.host);
        if let Some(sitting) = &mut self.sitting {
            sitting.welcome_back(id, self.now, news);
        }
        _ = self.change_person(id, |_| ());
        self.settle(news);
    }

    pub(crate) fn depart(&mut self, id: MemberId) {
        let now = self.now;
        if let Some(member) = self.member_mut(id) {
            member.away_since.get_or_insert(now);
        }
    }

    pub(super) fn dismiss(&mut self, id: MemberId, is_removed: bool, news: &mut News) {
        self.members.retain(|member| member.id != id);
        if let Some(sitting) = &mut self.sitting {
            sitting.vacate(id, is_removed, self.now, news);
        }
        // Or nobody could ever get in again.
        self.locked &= self.members.iter().any(|member| !member.is_screen || member.id == self.host);
    }

    pub(super) fn remove(&mut self, id: MemberId, news: &mut News) -> Result<(), Refusal> {
        let key = self.member(id).filter(|_| id != self.host).ok_or(Refusal::NoSuchMember)?.key.clone();
        if self.removed.len() == MOST_REMEMBERED_AS_REMOVED {
            self.removed.remove(0);
        }
        self.removed.push(key);
        self.dismiss(id, true, news);
        Ok(())
    }
}
