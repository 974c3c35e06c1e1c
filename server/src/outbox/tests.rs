use app::feedback::{Accepted, Draft};
use tempfile::TempDir;

use super::*;
use crate::config::Limits;

const LIMITS: Limits = Limits {
    messages_per_hour: 20,
    receipts_per_address: 3,
    receipts_per_day: 5,
    no_receipts: false,
    outbox_limit: 100,
    no_honeypot: false,
    allow_any_origin: false,
};

fn empty() -> (TempDir, Database) {
    let folder = TempDir::new().unwrap();
    let database = Database::open(folder.path()).unwrap();
    (folder, database)
}

fn offer(database: &mut Database, email: &str, message: &str, limits: Limits, now: Seconds) -> Intake {
    let draft = Draft { name: "Ann".into(), email: email.into(), message: message.into() };
    database.accept(&draft.validate().unwrap(), &limits, true, now).unwrap()
}

fn store(database: &mut Database, email: &str, message: &str, now: Seconds) -> Accepted {
    match offer(database, email, message, LIMITS, now) {
        Intake::Stored(accepted) => accepted,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_same_message_is_stored_once_within_a_week() {
    let (_folder, mut database) = empty();
    let first = store(&mut database, "ann@example.com", "a\nb", 0);
    let again = offer(&mut database, " ann@example.com", "a\r\nb ", LIMITS, 7 * DAY - 1);
    assert_eq!(again, Intake::AlreadyStored(first.clone()));
    assert_ne!(store(&mut database, "ann@example.com", "a\nb", 7 * DAY), first);
}

#[test]
fn receipts_are_capped_for_an_inbox_however_it_is_spelled_and_for_everyone() {
    let (_folder, mut database) = empty();
    let mut receipt = |email, now| store(&mut database, email, &format!("at {now}"), now).receipt;
    let spellings =
        ["ann@bücher.example", "ANN@Bücher.example", "ann+1@xn--bcher-kva.example", "ann+2@bücher.example"];
    assert_eq!(spellings.map(|email| receipt(email, 0)), [true, true, true, false]);
    assert_eq!(
        ["b@example.com", "c@example.com", "d@example.com"].map(|email| receipt(email, 1)),
        [true, true, false]
    );
    assert!(!receipt("ann@bücher.example", DAY - 1));
    assert!(receipt("ann@bücher.example", DAY));
}

#[test]
fn a_full_outbox_takes_more_once_mail_goes_out() {
    let (_folder, mut database) = empty();
    let limits = Limits { outbox_limit: 1, ..LIMITS };
    store(&mut database, "ann@example.com", "one", 0);
    assert_eq!(offer(&mut database, "ann@example.com", "two", limits, 0), Intake::Full);
    let job = database.claim(Kind::Owner, 0, 60).unwrap().unwrap();
    database.settle(&job, &Attempt::Sent, 0).unwrap();
    assert!(matches!(offer(&mut database, "ann@example.com", "two", limits, 0), Intake::Stored(_)));
}

#[test]
fn retries_grow_and_end_three_days_after_the_first_attempt() {
    let (_folder, mut database) = empty();
    store(&mut database, "ann@example.com", "hello", 0);
    let first = 30 * DAY;
    let (mut now, mut waits) = (first, Vec::new());
    while let Some(job) = database.claim(Kind::Owner, now, 60).unwrap() {
        database.settle(&job, &Attempt::Deferred("451".into()), now).unwrap();
        let due: Seconds =
            database.0.query_row("SELECT due_at FROM mail WHERE id = ?", [job.id], |row| row.get(0)).unwrap();
        assert!(database.claim(Kind::Owner, due - 1, 60).unwrap().is_none());
        waits.push(due - now);
        now = due;
    }
    assert_eq!(waits[..4], [3, 6, 12, 24]);
    assert!(waits.is_sorted());
    assert!((3 * DAY..3 * DAY + 2 * 3_600).contains(&(now - first)));
    let entry = &database.list().unwrap()[0];
    assert_eq!((entry.owner_mail.state.as_str(), entry.receipt_mail.state.as_str()), ("failed", "pending"));

    assert_eq!(database.requeue_failed(now).unwrap(), 1);
    assert_eq!(database.claim(Kind::Owner, now, 60).unwrap().unwrap().first_tried, now);
}

#[test]
fn claimed_mail_comes_back_when_its_lease_ends_or_the_server_restarts() {
    let (_folder, mut database) = empty();
    store(&mut database, "ann@example.com", "hello", 0);
    let claimed = [0, 59, 60, 61].map(|now| database.claim(Kind::Owner, now, 60).unwrap().is_some());
    assert_eq!(claimed, [true, false, true, false]);
    database.make_pending_due(62).unwrap();
    assert!(database.claim(Kind::Owner, 62, 60).unwrap().is_some());
}

#[test]
fn a_deleted_message_leaves_no_mail_and_no_trace_on_disk() {
    let (folder, mut database) = empty();
    let reference = store(&mut database, "ann@example.com", "very private words", 0).reference;
    assert!(database.delete(&format!(" {} ", reference.to_lowercase())).unwrap());
    assert!(!database.delete("1").unwrap());
    assert!(database.claim(Kind::Receipt, 0, 60).unwrap().is_none());
    for file in std::fs::read_dir(folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("very private"));
    }
}

#[test]
fn a_version_1_database_opens_whole_and_its_mail_goes_on() {
    let folder = TempDir::new().unwrap();
    let fixture = include_str!("../../fixtures/feedback-1.sql");
    Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch(fixture).unwrap();
    let mut database = Database::open(folder.path()).unwrap();
    let entries = database.list().unwrap();
    let states: Vec<_> =
        entries.iter().map(|entry| [&entry.owner_mail.state, &entry.receipt_mail.state]).collect();
    assert_eq!(states, [["sent", "failed"], ["pending", "none"]]);
    assert_eq!(entries[0].message, "The timer is great.\nMore cards, please 🎲");
    assert_eq!(entries[0].received_at, "2026-12-25T08:00:00Z");
    assert_eq!(
        database.claim(Kind::Owner, Seconds::from(i32::MAX), 60).unwrap().unwrap().reference,
        "B4TX-02HN"
    );
}

#[test]
fn a_database_from_a_newer_release_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(FILE_NAME);
    Connection::open(&path).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    let before = std::fs::read(&path).unwrap();
    assert!(Database::open(folder.path()).err().unwrap().to_string().contains("newer release"));
    assert_eq!(std::fs::read(&path).unwrap(), before);
}

#[test]
fn only_its_owner_can_read_the_database() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, _database) = empty();
    for file in std::fs::read_dir(folder.path()).unwrap() {
        assert_eq!(file.unwrap().metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}
