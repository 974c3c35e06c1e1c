//! `parlour copy-to-postgres`

use anyhow::{Context, Result, ensure};
use games::save;

use crate::config::Shared;
use crate::online::{Added, Found, PostgresRooms, Sqlite, Store};
use crate::outbox::Folder;
use crate::postgres::Postgres;
use crate::terminal;

pub async fn run(shared: &Shared) -> Result<()> {
    let settings = shared.database()?.context("name the database to copy into with --database-url")?;
    let folder = Folder::new(&shared.data_dir()?)?;
    let place = folder.path().display();
    ensure!(folder.has_database()?, "there is no database in {place}; is that the server's --data-dir?");
    let messages = folder.with_database(|database| {
        database.check()?;
        Ok(database.export()?)
    });
    let messages = messages.map_err(|fault| folder.explain(fault))?;

    let database = Postgres::start(&settings).await?;
    let copied = database.import(&messages).await.context("can't copy the messages")?;
    terminal::say(&format!("Messages copied: {copied}. Already there: {}.", messages.len() - copied));

    let (file, shared) = (Sqlite::for_command(folder.path()), PostgresRooms::start(database));
    let (mut copied, mut already_there) = (0, 0);
    for code in file.codes().await.context("can't read the rooms")? {
        let Found::Room(stored) = file.load(code, None).await.context("can't read a room")? else { continue };
        match stored.restore() {
            Ok(room) => {
                let added =
                    shared.add(code, save::encode(&room), u32::MAX).await.context("can't copy a room")?;
                *if added == Added::Yes { &mut copied } else { &mut already_there } += 1;
            }
            Err(error) => terminal::warn(&format!("room {code} is left out: {error}")),
        }
    }
    terminal::say(&format!("Rooms copied: {copied}. Already there: {already_there}."));
    Ok(())
}
