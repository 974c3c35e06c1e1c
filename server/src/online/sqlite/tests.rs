//! What can happen to the files.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use games::{Seed, save};
use rooms::{Kind, Room};
use tempfile::TempDir;

use super::*;
use crate::online::tests::{step, stored};

fn new_room() -> String {
    save::encode(&Room::new(Kind::Uno, None, Seed::new("picnic")))
}

/// What a server would find if this one were killed now.
fn after_a_kill(folder: &TempDir) -> (TempDir, Sqlite) {
    let copy = TempDir::new().unwrap();
    for file in fs::read_dir(folder.path()).unwrap().flatten() {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    let store = Sqlite::for_server(copy.path());
    (copy, store)
}

#[tokio::test]
async fn the_released_schema_opens_with_its_games_under_way() {
    let folder = TempDir::new().unwrap();
    let released = Connection::open(folder.path().join(FILE)).unwrap();
    released.execute_batch(include_str!("../../../fixtures/rooms-1.sql")).unwrap();
    let store = Sqlite::for_server(folder.path());
    let codes = store.codes().await.unwrap();
    assert_eq!(codes.len(), Kind::ALL.len());
    for code in codes {
        let room = stored(&store, code, None).await;
        assert!(room.restore().unwrap().replays());
        assert_eq!(store.commit(step(code, room.version, "next")).await, Ok(true));
    }
    assert_eq!(store.load("CCCCCCCC".parse().unwrap(), None).await, Ok(Found::Erased));
}

#[tokio::test]
async fn nothing_acknowledged_is_lost_with_the_write_ahead_log() {
    for ending in ["-wal", "-shm"] {
        let (folder, code) = (TempDir::new().unwrap(), Code::from_entropy(1));
        let store = Sqlite::for_server(folder.path());
        store.add(code, "new".into(), 1).await.unwrap();
        for version in 0..6 {
            if version == 3 {
                fs::remove_file(folder.path().join(format!("{FILE}{ending}"))).unwrap();
            }
            assert_eq!(store.commit(step(code, version, "move")).await, Ok(true));
        }
        assert_eq!(stored(&after_a_kill(&folder).1, code, None).await.steps.len(), 6);
    }
}

#[tokio::test]
async fn a_file_that_is_cut_under_a_server_is_reported_and_no_later_move_is_lost() {
    for ending in ["", "-wal"] {
        let (folder, [old, new]) = (TempDir::new().unwrap(), [1, 2].map(Code::from_entropy));
        let store = Sqlite::for_server(folder.path());
        store.add(old, new_room(), 2).await.unwrap();
        fs::File::create(folder.path().join(format!("{FILE}{ending}"))).unwrap();
        assert_eq!(store.add(new, new_room(), 2).await, Ok(Added::Yes));
        assert_eq!(store.commit(step(new, 0, "move")).await, Ok(true));
        assert!(store.has_met_damage(), "{ending}");
        assert_eq!(stored(&after_a_kill(&folder).1, new, None).await.steps, ["move"]);
    }
}

#[tokio::test]
async fn another_programs_checkpoint_is_no_harm() {
    let (folder, code) = (TempDir::new().unwrap(), Code::from_entropy(1));
    let store = Sqlite::for_server(folder.path());
    store.add(code, "new".into(), 1).await.unwrap();
    assert_eq!(file::empty_the_log(&Connection::open(&store.path).unwrap()), Ok(true));
    assert_eq!((store.commit(step(code, 0, "move")).await, store.has_met_damage()), (Ok(true), false));
}

#[tokio::test]
async fn a_sweep_does_not_wait_for_an_outside_reader_and_a_later_one_erases_the_names() {
    let (folder, code) = (TempDir::new().unwrap(), Code::from_entropy(1));
    let store = Sqlite::for_server(folder.path());
    store.add(code, "Rumpelstiltskin".into(), 1).await.unwrap();
    let reader = Connection::open(folder.path().join(FILE)).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM room").unwrap();
    assert_eq!(store.erase_idle(now() + 1).await, Ok(vec![code]));

    static HAS_WAITED: AtomicBool = AtomicBool::new(false);
    let mut sweeper = Connection::open(folder.path().join(FILE)).unwrap();
    let note_waiting = |_| {
        HAS_WAITED.store(true, Ordering::Relaxed);
        false
    };
    sweeper.busy_handler(Some(note_waiting)).unwrap();
    assert_eq!((file::empty_the_log(&sweeper), HAS_WAITED.load(Ordering::Relaxed)), (Ok(false), false));

    drop(reader);
    store.erase_idle(now() + 1).await.unwrap();
    for file in fs::read_dir(folder.path()).unwrap().flatten() {
        assert!(!String::from_utf8_lossy(&fs::read(file.path()).unwrap()).contains("Rumpel"));
    }
}

#[tokio::test]
async fn a_damaged_file_is_set_aside_and_emptied_in_time_and_its_sound_rooms_go_on() {
    type Ruin = fn(&mut Vec<u8>);
    let ruins: [(Ruin, _); 3] = [
        (|bytes| bytes[..100].fill(0xff), 0..=0),
        (|bytes| bytes.truncate(bytes.len() - 4096), 80..=99),
        (|bytes| bytes[9 * 4096..][..4096].fill(0xff), 80..=99),
    ];
    for (ruin, saved) in ruins {
        let folder = TempDir::new().unwrap();
        let store = Sqlite::for_server(folder.path());
        for number in 0..100 {
            store.add(Code::from_entropy(number), new_room(), 1000).await.unwrap();
        }
        store.erase_idle(0).await.unwrap();
        let (folder, store) = after_a_kill(&folder);
        let mut bytes = fs::read(&store.path).unwrap();
        ruin(&mut bytes);
        fs::write(&store.path, bytes).unwrap();
        assert_eq!(Sqlite::for_command(folder.path()).codes().await, Err(crate::fault::Fault::Damaged));
        assert!(!store.has_met_damage());

        assert_eq!(store.add(Code::from_entropy(100), new_room(), 1000).await, Ok(Added::Yes));
        let count = store.codes().await.unwrap().len() - 1;
        assert!(saved.contains(&count), "{count}");
        let kept_bytes = || fs::metadata(&set_aside::kept(&store.path, DAMAGED)[0]).unwrap().len();
        store.erase_idle(now() - 60).await.unwrap();
        assert!(kept_bytes() > 0);
        store.erase_idle(now() + 60).await.unwrap();
        assert_eq!((kept_bytes(), store.has_met_damage()), (0, true));
    }
}
