//! What only the SQLite file has: its format, its permissions and its repair.

use std::path::PathBuf;

use serde_json::json;

use super::*;

const FIXTURE: &str = include_str!("../../../fixtures/feedback-1.sql");

fn file_in(folder: &TempDir) -> PathBuf {
    Folder::new(folder.path()).unwrap().database()
}

fn empty() -> (TempDir, Database) {
    let folder = TempDir::new().unwrap();
    let database = Database::open(&file_in(&folder)).unwrap();
    (folder, database)
}

fn store(database: &mut Database, email: &str, message: &str, now: Seconds) -> Accepted {
    accepted(database.accept(&feedback(email, message), &LIMITS, true, now).unwrap())
}

fn next(database: &Database, kind: Kind, now: Seconds) -> Option<Job> {
    database.due(kind, now, 1).unwrap().pop()
}

#[test]
fn a_send_from_before_a_restore_settles_no_other_message() {
    let [(_old_folder, mut old), (_new_folder, mut new)] = [empty(), empty()];
    store(&mut old, "ann@example.com", "one", 0);
    store(&mut new, "ann@example.com", "another", 0);
    let job = next(&old, Kind::Owner, 0).unwrap();
    new.settle(&job, &job.fate(&Attempt::Sent, 0)).unwrap();
    assert_eq!(new.list().unwrap()[0].owner_mail.state, "pending");
}

#[test]
fn a_deleted_message_leaves_no_mail_and_no_trace_on_disk() {
    let (folder, mut database) = empty();
    let reference = store(&mut database, "ann@example.com", "very private words", 0).reference;
    assert!(database.delete(&format!(" {} ", reference.to_lowercase())).unwrap());
    assert!(!database.delete("1").unwrap());
    assert!(next(&database, Kind::Receipt, 0).is_none());
    for file in std::fs::read_dir(folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("very private"));
    }
}

#[test]
fn a_version_1_database_opens_whole_and_its_mail_goes_on() {
    let folder = TempDir::new().unwrap();
    let released = Connection::open(file_in(&folder)).unwrap();
    released.execute_batch(&format!("PRAGMA journal_mode = WAL; {FIXTURE}")).unwrap();
    drop(released);

    let database = Database::open(&file_in(&folder)).unwrap();
    database.check().unwrap();
    database.use_rollback_journal().unwrap();
    let mail = |state, attempts, error: Option<&str>| json!({ "state": state, "attempts": attempts, "last_error": error });
    let expected = json!([
        {
            "id": 1, "reference": "7K2M-9QXD", "received_at": "2026-12-25T08:00:00Z", "name": "Zoë",
            "email": "Zoe+games@example.com", "message": "The timer is great.\nMore cards, please 🎲",
            "language": "en",
            "owner_mail": mail("sent", 1, None),
            "receipt_mail": mail("failed", 1, Some("permanent error (550): no such user")),
        },
        {
            "id": 2, "reference": "B4TX-02HN", "received_at": "2026-12-25T08:01:40Z", "name": "Ann",
            "email": "ann@bücher.example", "message": "Hello", "language": "en",
            "owner_mail": mail("pending", 0, None), "receipt_mail": mail("none", 0, None),
        },
    ]);
    assert_eq!(json!(database.list().unwrap()), expected);
    assert_eq!(next(&database, Kind::Owner, Seconds::from(i32::MAX)).unwrap().reference, "B4TX-02HN");
}

#[test]
fn a_version_2_database_opens_with_its_languages() {
    let (folder, fixture) = (TempDir::new().unwrap(), include_str!("../../../fixtures/feedback-2.sql"));
    Connection::open(file_in(&folder)).unwrap().execute_batch(fixture).unwrap();
    let database = Database::open(&file_in(&folder)).unwrap();
    let listed = database.list().unwrap();
    assert_eq!([&listed[0].language, &listed[1].language, &listed[1].message], ["en", "ar", "مرحبًا"]);
    assert_eq!(next(&database, Kind::Owner, Seconds::from(i32::MAX)).unwrap().reference, "B4TX-02HN");
}

#[tokio::test]
async fn a_version_1_database_is_copied_whole_into_postgres_and_only_once() {
    let folder = TempDir::new().unwrap();
    Connection::open(file_in(&folder)).unwrap().execute_batch(FIXTURE).unwrap();
    let (file, cluster) = (Database::open(&file_in(&folder)).unwrap(), Cluster::start());
    let (messages, database) = (file.export().unwrap(), cluster.connect().await);
    assert_eq!([database.import(&messages).await, database.import(&messages).await], [Ok(2), Ok(0)]);
    assert_eq!(json!(database.list().await.unwrap()), json!(file.list().unwrap()));

    // Another server's folder has the same numbers.
    let (_folder, mut other) = empty();
    app::Language::from_code("pt").unwrap().speak(|| store(&mut other, "bob@example.com", "olá", 0));
    assert_eq!(database.import(&other.export().unwrap()).await, Ok(1));
    assert_eq!(database.list().await.unwrap()[2].language, "pt");
    database.accept(&feedback("cy@example.com", "new"), &LIMITS, true, 0).await.unwrap();
    assert_eq!(database.due(Kind::Owner, Seconds::from(i32::MAX), 9).await.unwrap().len(), 3);
}

#[test]
fn a_database_from_a_newer_release_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = file_in(&folder);
    Connection::open(&path).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    let before = std::fs::read(&path).unwrap();
    assert!(Database::open(&file_in(&folder)).err().unwrap().to_string().contains("newer release"));
    assert_eq!(std::fs::read(&path).unwrap(), before);
}

#[test]
fn only_its_owner_can_read_the_database_and_its_folder() {
    use std::os::unix::fs::PermissionsExt;
    let parent = TempDir::new().unwrap();
    let folder = Folder::new(&parent.path().join("data")).unwrap();
    folder.with_database(|database| database.check()).unwrap();
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(folder.path()), mode(&folder.database())], [0o700, 0o600]);
}

const PAGE: usize = 4096;
const MESSAGES: usize = 40;

/// A file of many pages, some of them the overflow of long messages, and what it holds.
fn filled() -> (Vec<u8>, Vec<Entry>) {
    let (folder, mut database) = empty();
    database.0.execute_batch("PRAGMA synchronous = OFF").unwrap();
    for number in 0..MESSAGES {
        let words = if number % 20 == 10 { 800 } else { 60 };
        store(&mut database, "ann@example.com", &format!("message {number}.").repeat(words), 0);
    }
    (std::fs::read(file_in(&folder)).unwrap(), database.list().unwrap())
}

/// Repairs this file, and checks that what is listed is whole, is delivered, and can be added to.
fn repaired(damaged: &[u8], before: &[Entry]) -> usize {
    let place = TempDir::new().unwrap();
    let folder = Folder::new(place.path()).unwrap();
    std::fs::write(folder.database(), damaged).unwrap();
    let readable = folder.list_readable().unwrap();
    let repair = folder.repair().unwrap().expect("the damage is found");
    assert_eq!(folder.damaged_file().as_ref(), Some(&repair.damaged_file));
    assert!(std::fs::read(repair.damaged_file).unwrap() == damaged, "the damaged file is kept as it was");

    let mut database = Database::open(&folder.database()).unwrap();
    database.check().unwrap();
    let after = database.list().unwrap();
    assert_eq!(json!(after), json!(readable));
    assert!(after.iter().all(|entry| entry.message == before[entry.id as usize - 1].message));
    assert_eq!(database.due(Kind::Owner, 0, MESSAGES as i64).unwrap().len(), after.len());
    store(&mut database, "bob@example.com", "hello", 0);
    after.len()
}

#[test]
fn whichever_page_is_damaged_the_other_pages_messages_are_saved() {
    let (file, before) = filled();
    let saved: Vec<_> = (0..file.len() / PAGE)
        .map(|page| {
            let mut damaged = file.clone();
            damaged[page * PAGE..][..PAGE].fill(0xff);
            repaired(&damaged, &before)
        })
        .collect();
    // The schema, and the root of the table of messages, lead to all the rest.
    assert_eq!(saved[..2], [0, 0]);
    assert!(saved[2..].iter().all(|count| (MESSAGES - 7..=MESSAGES).contains(count)), "{saved:?}");
}

#[test]
fn a_file_that_is_cut_short_keeps_its_first_messages() {
    let (file, before) = filled();
    assert!((MESSAGES - 14..MESSAGES).contains(&repaired(&file[..file.len() - 2 * PAGE], &before)));
}

#[test]
fn a_text_that_is_no_longer_text_costs_only_its_own_message() {
    let (mut file, before) = filled();
    let place = file.windows(10).rposition(|text| text == b"message 7.").unwrap();
    file[place] = 0xff;
    assert_eq!(repaired(&file, &before), MESSAGES - 1);
}
