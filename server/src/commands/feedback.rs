//! `parlour feedback list`, `retry` and `delete`

use std::io::{ErrorKind, Write};

use anyhow::{Context, Result, anyhow, ensure};

use crate::config::{FeedbackAction, Shared};
use crate::fault::Fault;
use crate::outbox::{Database, Delivery, Entry, Folder};
use crate::postgres::Postgres;
use crate::terminal;
use crate::time;

pub async fn run(shared: &Shared, action: &FeedbackAction) -> Result<()> {
    let Some(settings) = shared.database()? else { return run_in_folder(shared, action) };
    let database = Postgres::start(&settings).await?;
    match action {
        FeedbackAction::List { json } => print_entries(&database.list().await?, *json),
        FeedbackAction::Retry => print_queued(database.requeue_failed(time::now()).await?),
        FeedbackAction::Delete { id } => print_erased(id, database.delete(id).await?),
    }
}

fn run_in_folder(shared: &Shared, action: &FeedbackAction) -> Result<()> {
    let folder = Folder::new(&shared.data_dir()?)?;
    if !folder.has_database()? {
        let place = folder.path().display();
        terminal::warn(&format!("there is no database in {place} yet; is that the server's --data-dir?"));
    }
    if let Some(file) = folder.damaged_file() {
        terminal::warn(&format!("a damaged database was set aside as {}, and may hold more", file.display()));
    }
    match action {
        FeedbackAction::List { json } => list(&folder, *json),
        FeedbackAction::Retry => {
            print_queued(change(&folder, |database| database.requeue_failed(time::now()))?)
        }
        FeedbackAction::Delete { id } => {
            let (reference, was_found) =
                change(&folder, |database| Ok((database.reference(id)?, database.delete(id)?)))?;
            let was_kept = folder.delete_from_kept(reference.as_deref().unwrap_or(id))?;
            print_erased(id, was_found || was_kept)
        }
    }
}

/// Creates nothing, so that a mistyped folder or the wrong user leaves no files behind.
fn with_existing_database<T: Default>(
    folder: &Folder,
    work: impl FnOnce(&mut Database) -> rusqlite::Result<T>,
) -> Result<T, Fault> {
    if !folder.database().exists() {
        return Ok(T::default());
    }
    folder.with_database(|database| {
        database.check()?;
        Ok(work(database)?)
    })
}

fn change<T: Default>(folder: &Folder, work: impl FnOnce(&mut Database) -> rusqlite::Result<T>) -> Result<T> {
    with_existing_database(folder, work).map_err(|fault| match fault {
        Fault::Damaged => damaged(folder, "nothing was changed"),
        fault => folder.explain(fault),
    })
}

fn list(folder: &Folder, json: bool) -> Result<()> {
    let (entries, outcome) = match with_existing_database(folder, |database| database.list()) {
        Err(Fault::Damaged) => {
            (folder.list_readable(), Err(damaged(folder, "only what can be read is listed")))
        }
        entries => (entries, Ok(())),
    };
    print_entries(&entries.map_err(|fault| folder.explain(fault))?, json)?;
    outcome
}

fn print_entries(entries: &[Entry], json: bool) -> Result<()> {
    print(&match entries.len() {
        _ if json => serde_json::to_string_pretty(entries)?,
        0 => "No feedback.".into(),
        _ => entries.iter().map(describe).collect::<Vec<_>>().join("\n\n"),
    })
}

fn print_queued(count: usize) -> Result<()> {
    print(&format!("Failed mails queued again: {count}. The server sends them."))
}

fn print_erased(id: &str, was_found: bool) -> Result<()> {
    ensure!(was_found, "no message has the number or reference '{id}'; see `parlour feedback list`");
    print(&format!("Erased {}.", id.trim()))
}

fn damaged(folder: &Folder, consequence: &str) -> anyhow::Error {
    let file = folder.database();
    anyhow!(
        "the database {} is damaged, so {consequence}; the server repairs it when it starts",
        file.display()
    )
}

fn print(text: &str) -> Result<()> {
    match writeln!(std::io::stdout(), "{}", terminal::escaped(text, |symbol| "\n\t".contains(symbol))) {
        // As when piped into `head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("can't write to standard output"),
    }
}

fn describe(entry: &Entry) -> String {
    let Entry { id, reference, received_at, name, email, .. } = entry;
    let state = |delivery: &Delivery| match &delivery.last_error {
        Some(error) => {
            format!("{} (attempt {}: {})", delivery.state, delivery.attempts, terminal::one_line(error))
        }
        None => delivery.state.clone(),
    };
    let (owner, receipt) = (state(&entry.owner_mail), state(&entry.receipt_mail));
    // Marked, so that no message can pass for another entry.
    let message = entry.message.replace('\n', "\n  | ");
    format!(
        "#{id}  {reference}  {received_at}\n  From: {name} <{email}>\n  Owner's copy: {owner}\n  Receipt: {receipt}\n  | {message}"
    )
}
