//! A challenge link that has been opened. It stays on offer until it is played to its end or turned down.

use games::model::Logged;
use games::records::Standing;
use games::{Score, Seed};

use super::Linkable;
use super::{Link, Query};
use crate::stored::notes::Invitation;
use crate::stored::words;

#[derive(Clone, PartialEq)]
pub struct Offer {
    pub address: String,
    /// As in "To beat: 12 moves".
    pub stakes: String,
}

pub fn remember<G: Linkable>(link: &Link<G>) {
    if link.to_beat.is_some() {
        let parameters = link.parameters().into_iter().map(|(name, value)| (name.into(), value));
        G::INVITATION.replace(Some(&Invitation(parameters.collect())));
    }
}

pub fn forget<G: Linkable>() {
    G::INVITATION.replace(None);
}

fn link<G: Linkable>() -> Option<Link<G>> {
    Link::read(&Query::of(&G::INVITATION.read()?.0)).ok()?
}

pub fn to<G: Linkable>(game: &Logged<G>) -> Option<Link<G>> {
    link().filter(|link| link.is_for(game))
}

/// Nothing while its game is the saved one, which carries the challenge on by itself.
pub fn offer<G: Linkable>() -> Option<Offer> {
    let link = link::<G>().filter(|link| G::SAVE.read().is_none_or(|saved| !link.is_for(&saved)))?;
    let to_beat =
        Score { mark: link.to_beat?, ..Standing::of(&G::deal(link.settings.clone(), Seed::default())).score };
    Some(Offer { address: link.address(), stakes: words::stakes(None, Some(to_beat))? })
}
