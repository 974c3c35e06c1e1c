//! `parlour check-rooms`

use anyhow::{Context, Result, ensure};

use crate::config::Shared;
use crate::online::{Found, PostgresRooms, Sqlite, Store};
use crate::postgres::Postgres;
use crate::terminal;

pub async fn run(shared: &Shared) -> Result<()> {
    let store: Box<dyn Store> = match shared.database()? {
        Some(settings) => Box::new(PostgresRooms::start(Postgres::start(&settings).await?)),
        None => Box::new(Sqlite::for_command(&shared.data_dir()?)),
    };
    let (mut sound, mut unsound) = (0, 0);
    for code in store.codes().await.context("can't read the rooms")? {
        let Found::Room(stored) = store.load(code, None).await.context("can't read a room")? else {
            continue;
        };
        let flaw = match stored.restore() {
            Ok(room) => (!room.replays()).then(|| "its log doesn't lead to its game".into()),
            Err(error) => Some(error.to_string()),
        };
        *if flaw.is_some() { &mut unsound } else { &mut sound } += 1;
        flaw.into_iter().for_each(|flaw| terminal::say(&format!("Room {code}: {flaw}.")));
    }
    terminal::say(&format!("Rooms that are sound: {sound}."));
    ensure!(unsound == 0, "rooms that are not: {unsound}");
    Ok(())
}
