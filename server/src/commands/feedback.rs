//! `parlour feedback list`, `retry` and `delete`

use std::io::{ErrorKind, Write};

use anyhow::{Result, ensure};

use crate::config::{FeedbackAction, Shared};
use crate::outbox::{self, Database, Delivery, Entry};
use crate::terminal;

pub fn run(shared: &Shared, action: &FeedbackAction) -> Result<()> {
    let folder = shared.data_dir()?;
    // Looking creates nothing, so that a mistyped folder or the wrong user leaves no files behind.
    let mut database =
        folder.join(outbox::FILE_NAME).try_exists()?.then(|| Database::open(&folder)).transpose()?;
    if database.is_none() {
        eprintln!("There is no database in {} yet. Is that the server's --data-dir?", folder.display());
    }
    let text = match action {
        FeedbackAction::List { json } => {
            let entries = database.map(|database| database.list()).transpose()?.unwrap_or_default();
            match entries.len() {
                _ if *json => serde_json::to_string_pretty(&entries)?,
                0 => "No feedback.".into(),
                _ => entries.iter().map(describe).collect::<Vec<_>>().join("\n\n"),
            }
        }
        FeedbackAction::Retry => {
            let queued =
                database.as_mut().map(|database| database.requeue_failed(outbox::now())).transpose()?;
            format!("Failed mails queued again: {}. The server sends them.", queued.unwrap_or(0))
        }
        FeedbackAction::Delete { id } => {
            let deleted = database.as_mut().map(|database| database.delete(id)).transpose()?;
            ensure!(
                deleted == Some(true),
                "no message has the number or reference '{id}'; see `parlour feedback list`"
            );
            format!("Erased {}.", id.trim())
        }
    };
    match writeln!(std::io::stdout(), "{}", terminal::escaped(&text, |symbol| "\n\t".contains(symbol))) {
        // As when piped into `head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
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
