//! Every address, and the chunk that has its page.

use std::sync::Arc;

use leptos::tachys::view::iterators::StaticVec;
use leptos_router::{
    MatchNestedRoutes, NestedRoute, ParamSegment, PartialPathMatch, PathSegment, PossibleRouteMatch,
    StaticSegment,
};

use crate::chunks::{
    COACH, CORE, Chunk, DECKS, EDITOR, ENTRANCE, LITTLE, LITTLE_DECK, MATCH_ME, PLAYER, ROOM, SCREEN, SIMON,
    UNO, UNO_SETUP,
};
use crate::visit::LazyPages;

/// The only page that another site may put in a frame.
pub const EMBEDDABLE: &str = "/decks/play";

static ROUTES: &[(&str, &Chunk)] = &[
    ("/", &CORE),
    ("/match", &MATCH_ME),
    ("/match/rules", &MATCH_ME),
    ("/match/play", &MATCH_ME),
    ("/match/over", &MATCH_ME),
    ("/decks", &DECKS),
    (EMBEDDABLE, &DECKS),
    ("/decks/print", &DECKS),
    ("/decks/edit", &EDITOR),
    ("/simon", &SIMON),
    ("/simon/rules", &SIMON),
    ("/simon/play", &SIMON),
    ("/simon/over", &SIMON),
    ("/uno", &UNO_SETUP),
    ("/uno/rules", &UNO_SETUP),
    ("/uno/play", &UNO),
    ("/uno/over", &UNO),
    ("/uno/learn", &COACH),
    ("/uno/review", &COACH),
    ("/uno/practice", &COACH),
    ("/little", &LITTLE),
    ("/little/match", &LITTLE),
    ("/little/deck", &LITTLE_DECK),
    ("/little/simon", &LITTLE),
    ("/little/uno", &LITTLE),
    ("/little/stickers", &LITTLE),
    ("/room", &ENTRANCE),
    ("/room/:code", &ROOM),
    ("/room/:code/screen", &SCREEN),
    ("/daily", &PLAYER),
    ("/stats", &PLAYER),
    ("/settings", &PLAYER),
    ("/feedback", &PLAYER),
    ("/feedback/sent", &PLAYER),
];

/// Without a language's prefix.
pub fn paths() -> impl Iterator<Item = &'static str> {
    ROUTES.iter().map(|route| route.0)
}

/// All of them have one type, so that the router's code is compiled once.
pub(crate) fn definitions() -> impl MatchNestedRoutes + Clone + Send + 'static {
    let routes = ROUTES.iter().map(|&(path, chunk)| NestedRoute::new(pattern(path), LazyPages(chunk)));
    StaticVec::from(routes.collect::<Vec<_>>())
}

/// `None` for a path that leads nowhere.
pub(crate) fn chunk_at(path: &str) -> Option<&'static Chunk> {
    let fits = |route: &&(_, _)| pattern(route.0).test(path).is_some_and(|found| found.is_complete());
    ROUTES.iter().find(fits).map(|route| route.1)
}

/// Where a link to the page at this path may lead. A room's code isn't known to its page.
#[cfg(feature = "ssr")]
pub(crate) fn public_path(path: &str) -> &str {
    chunk_at(path).map_or("/", |_| path.split_once("/:code").map_or(path, |(before, _)| before))
}

type Pattern = Arc<dyn PossibleRouteMatch + Send + Sync>;

fn pattern(path: &'static str) -> Pattern {
    let segment = |segment: &'static str| -> Pattern {
        match segment.strip_prefix(':') {
            Some(name) => Arc::new(ParamSegment(name)),
            None if matches!(segment, "play" | "over") => Arc::new(PlayOrOver),
            None => Arc::new(StaticSegment(segment)),
        }
    };
    path.split('/')
        .skip(1)
        .map(segment)
        .reduce(|before, next| Arc::new((before, next)))
        .expect("a path has a slash")
}

/// When a game ends, its result stays on the play screen while the address becomes `/GAME/over`. So to the router
/// the two are one route.
struct PlayOrOver;

impl PossibleRouteMatch for PlayOrOver {
    fn optional(&self) -> bool {
        false
    }

    fn test<'a>(&self, path: &'a str) -> Option<PartialPathMatch<'a>> {
        StaticSegment("play").test(path).or_else(|| StaticSegment("over").test(path))
    }

    fn generate_path(&self, path: &mut Vec<PathSegment>) {
        StaticSegment("play").generate_path(path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_path_leads_to_a_chunk() {
        let name = |path| chunk_at(path).map(|chunk| chunk.name);
        assert!(ROUTES.iter().all(|&(path, chunk)| name(path) == Some(chunk.name)));
        assert_eq!(name("/room/CFHJ2346"), Some(ROOM.name));
        assert_eq!(["/404", "/uno/played", "/uno/play/on", "/little/play", "/unos"].map(name), [None; 5]);
    }
}
