//! What every store promises, in SQLite and in PostgreSQL.

use tempfile::TempDir;

use super::store::{Commit, Stored};
use super::*;
use crate::postgres::Postgres;
use crate::postgres::testing::Cluster;

/// Two servers' handles on one empty database, and an id that counts as running.
struct Servers {
    stores: [Box<dyn Store>; 2],
    id: ServerId,
}

async fn enrolled(database: &Postgres) -> ServerId {
    let rooms =
        Rooms::new(PostgresRooms::start(database.clone()), None, Duration::MAX, Metrics::new().into());
    attend(&rooms, database.clone()).await.unwrap();
    rooms.server().unwrap()
}

async fn in_both(test: impl AsyncFn(Servers)) {
    let folder = TempDir::new().unwrap();
    test(Servers {
        stores: [(); 2].map(|()| Box::new(Sqlite::for_server(folder.path())) as _),
        id: Sqlite::SERVER,
    })
    .await;
    let cluster = Cluster::start();
    let (one, other) = (cluster.connect().await, cluster.connect().await);
    test(Servers {
        id: enrolled(&one).await,
        stores: [one, other].map(|database| Box::new(PostgresRooms::start(database)) as _),
    })
    .await;
}

/// As SQLite's server.
pub fn step(code: Code, version: u64, step: &str) -> Commit {
    commit(code, version, step, Sqlite::SERVER)
}

fn commit(code: Code, version: u64, step: &str, by: ServerId) -> Commit {
    Commit { code, version, step: Some(step.into()), snapshot: None, used_at: None, by, servers: vec![by] }
}

pub async fn stored(store: &dyn Store, code: Code, known: Option<u64>) -> Stored {
    match store.load(code, known).await {
        Ok(Found::Room(stored)) => stored,
        other => panic!("{other:?}"),
    }
}

/// Its version, snapshot and steps.
async fn told(store: &dyn Store, code: Code, known: Option<u64>) -> String {
    let Stored { version, snapshot, steps, .. } = stored(store, code, known).await;
    format!("{version}: {} + {}", snapshot.unwrap_or("known".into()), steps.join(" "))
}

#[tokio::test]
async fn a_code_is_given_once_and_rooms_have_a_limit() {
    in_both(async |Servers { stores: [one, other], id }| {
        let [first, second] = [1, 2].map(Code::from_entropy);
        assert_eq!((one.load(first, None).await, one.codes().await), (Ok(Found::Nothing), Ok(vec![])));
        assert_eq!(one.add(first, "Zoë 🎲".into(), 2).await, Ok(Added::Yes));
        assert_eq!(other.add(first, "again".into(), 2).await, Ok(Added::CodeTaken));
        assert_eq!(other.add(second, "more".into(), 1).await, Ok(Added::TooMany));
        assert_eq!(
            (told(&*other, first, None).await, other.codes().await),
            ("0: Zoë 🎲 + ".into(), Ok(vec![first]))
        );
        let Stored { age, running_servers, .. } = stored(&*other, first, None).await;
        assert_eq!((age, running_servers), (Duration::ZERO, vec![id]));
    })
    .await;
}

#[tokio::test]
async fn of_commits_that_race_on_one_version_exactly_one_stands() {
    in_both(async |Servers { stores, id }| {
        let code = Code::from_entropy(1);
        stores[0].add(code, "new".into(), 1).await.unwrap();
        for version in 0..20 {
            let race =
                (0..4).map(|racer| stores[racer % 2].commit(commit(code, version, &racer.to_string(), id)));
            let verdicts = futures::future::try_join_all(race).await.unwrap();
            let winners: Vec<_> =
                (0..4).filter(|&racer| verdicts[racer]).map(|racer| racer.to_string()).collect();
            let Stored { version: now, steps, .. } = stored(&*stores[1], code, Some(version)).await;
            assert_eq!((now, steps), (version + 1, winners));
        }
    })
    .await;
}

#[tokio::test]
async fn a_room_is_its_last_snapshot_and_the_steps_since_or_the_steps_from_a_known_version() {
    in_both(async |Servers { stores: [store, other], id }| {
        let code = Code::from_entropy(1);
        store.add(code, "new".into(), 1).await.unwrap();
        for version in 0..12 {
            let snapshot = (version == 9).then(|| "ten".into());
            let next = Commit { snapshot, ..commit(code, version, &(version + 1).to_string(), id) };
            assert_eq!(store.commit(next).await, Ok(true));
        }
        for (known, expected) in [
            (None, "12: ten + 11 12"),
            (Some(12), "12: known + "),
            (Some(8), "12: known + 9 10 11 12"),
            (Some(1), "12: ten + 11 12"),
            (Some(13), "12: ten + 11 12"),
        ] {
            assert_eq!(told(&*other, code, known).await, expected);
        }

        let leap = Commit { step: None, snapshot: Some("leap".into()), ..commit(code, 12, "", id) };
        assert_eq!([store.commit(leap.clone()).await, store.commit(leap).await], [Ok(true), Ok(false)]);
        assert_eq!(store.commit(commit(code, 12, "stale", id)).await, Ok(false));
        assert_eq!(told(&*other, code, Some(12)).await, "13: leap + ");
    })
    .await;
}

#[tokio::test]
async fn a_room_that_another_program_has_locked_holds_up_no_other() {
    let cluster = Cluster::start();
    let (database, [locked, free]) = (cluster.connect().await, [1, 2].map(Code::from_entropy));
    let (store, id) = (PostgresRooms::start(database.clone()), enrolled(&database).await);
    for code in [locked, free] {
        store.add(code, "new".into(), 2).await.unwrap();
    }
    let outsider = database.client().await.unwrap();
    outsider
        .batch_execute(&format!("BEGIN; SELECT FROM room WHERE code = '{locked}' FOR UPDATE"))
        .await
        .unwrap();
    let waiting = tokio::spawn(store.commit(commit(locked, 0, "late", id)));
    tokio::task::yield_now().await;
    assert_eq!(store.commit(commit(free, 0, "prompt", id)).await, Ok(true));
    outsider.batch_execute("COMMIT").await.unwrap();
    assert_eq!(waiting.await.unwrap(), Ok(true));
}

#[tokio::test]
async fn only_use_keeps_a_room_and_an_erased_one_says_so() {
    in_both(async |Servers { stores: [store, _], id }| {
        let [idle, used] = [1, 2].map(Code::from_entropy);
        for code in [idle, used] {
            store.add(code, "new".into(), 2).await.unwrap();
        }
        let tomorrow = now() + 86_400;
        assert_eq!(store.erase_idle(now() - 86_400).await, Ok(vec![]));
        store.commit(commit(idle, 0, "idle", id)).await.unwrap();
        store.commit(Commit { used_at: Some(tomorrow), ..commit(used, 0, "used", id) }).await.unwrap();
        let erased = store.erase_idle(tomorrow).await.unwrap();
        assert_eq!((erased, store.codes().await), (vec![idle], Ok(vec![used])));
        assert_eq!(store.load(idle, None).await, Ok(Found::Erased));
        assert_eq!(store.commit(commit(idle, 1, "back", id)).await, Ok(false));
    })
    .await;
}

#[tokio::test]
async fn a_server_that_has_been_silent_commits_nothing_and_its_silence_is_no_part_of_a_rooms_age() {
    let cluster = Cluster::start();
    let (database, code) = (cluster.connect().await, Code::from_entropy(1));
    let id = database.query("INSERT INTO server DEFAULT VALUES RETURNING id", &[]).await.unwrap()[0].get(0);
    let store = PostgresRooms::start(database.clone());
    store.add(code, "new".into(), 1).await.unwrap();
    assert_eq!(store.commit(commit(code, 0, "first", id)).await, Ok(true));

    database.query("UPDATE room SET changed_at = changed_at - interval '60 s'", &[]).await.unwrap();
    database
        .query("UPDATE server SET beat_at = (SELECT changed_at FROM room) + interval '7 s'", &[])
        .await
        .unwrap();
    assert_eq!(store.commit(commit(code, 1, "late", id)).await, Ok(false));
    let Stored { version, age, running_servers, .. } = stored(&store, code, None).await;
    assert_eq!((version, age, running_servers), (1, Duration::from_secs(7), vec![]));
}
