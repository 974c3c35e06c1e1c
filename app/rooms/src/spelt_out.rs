//! The view's lists for a client that hasn't asked for brief ones: the fields that protocol 1 began with, always.

use games::Millis;
use games::uno::MOST_SEATS;
use serde::Serialize;

use crate::{MemberId, MemberView, Progress, SeatView};

pub fn members(members: &[MemberView]) -> impl Serialize {
    #[derive(Serialize)]
    struct Member<'a> {
        id: MemberId,
        name: &'a str,
        away: bool,
        wins: u32,
        wants_rematch: bool,
        plays_next: bool,
    }
    let members =
        members.iter().map(|&MemberView { id, ref name, away, wins, wants_rematch, plays_next, .. }| {
            Member { id, name, away, wins, wants_rematch, plays_next }
        });
    members.collect::<Vec<_>>()
}

pub fn seats(seats: &[SeatView]) -> impl Serialize {
    #[derive(Serialize)]
    struct Seat<'a> {
        member: Option<MemberId>,
        name: &'a Option<String>,
        stood_in: bool,
        /// A class has no `null` here, which would take its updates over 10 kB.
        #[serde(skip_serializing_if = "Option::is_none")]
        time_left: Option<Option<Millis>>,
    }
    let is_a_class = seats.len() > MOST_SEATS;
    let seats = seats.iter().map(|&SeatView { member, ref name, stood_in, time_left, .. }| Seat {
        member,
        name,
        stood_in,
        time_left: (time_left.is_some() || !is_a_class).then_some(time_left),
    });
    seats.collect::<Vec<_>>()
}

pub fn progress(progress: &[Progress]) -> impl Serialize {
    #[derive(Serialize)]
    struct Lane {
        done: usize,
        of: usize,
        turn: bool,
        out: bool,
    }
    progress
        .iter()
        .map(|&Progress { done, of, turn, out, .. }| Lane { done, of, turn, out })
        .collect::<Vec<_>>()
}
