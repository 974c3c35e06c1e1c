//! From SQLite's outbox into PostgreSQL's.

use super::Database;
use super::postgres::without_nul;
use crate::fault::Fault;
use crate::postgres::Postgres;
use crate::time::Seconds;

/// A message's row, and those of its mail.
pub struct Message {
    id: i64,
    received_at: Seconds,
    /// Its reference, name, email, message, inbox and language.
    texts: [String; 6],
    mail: Vec<Mail>,
}

type Mail = (String, String, i64, Option<Seconds>, Seconds, Option<String>);

impl Database {
    pub fn export(&self) -> rusqlite::Result<Vec<Message>> {
        let mut messages = self.0.prepare(
            "SELECT id, received_at, reference, name, email, message, inbox, language FROM feedback ORDER BY id",
        )?;
        let mut mail = self.0.prepare(
            "SELECT kind, state, attempts, first_tried, due_at, last_error FROM mail WHERE feedback_id = ? ORDER BY id",
        )?;
        let message = |row: &rusqlite::Row| {
            let id = row.get(0)?;
            let texts = [row.get(2)?, row.get(3)?, row.get(4)?, row.get(5)?, row.get(6)?, row.get(7)?];
            let mail = mail.query_map([id], |row| row.try_into())?.collect::<Result<_, _>>()?;
            Ok(Message { id, received_at: row.get(1)?, texts, mail })
        };
        messages.query_map([], message)?.collect()
    }
}

impl Postgres {
    /// All or none of those whose reference is new. Each keeps its number, if that is free. Returns how many they were.
    pub async fn import(&self, messages: &[Message]) -> Result<usize, Fault> {
        const LEAVE_NUMBERS_FREE: &str =
            "SELECT setval('feedback_id_seq', greatest($1, nextval('feedback_id_seq')))";
        const ADD_MESSAGE: &str = "
            INSERT INTO feedback (id, received_at, reference, name, email, message, inbox, language)
            SELECT CASE WHEN EXISTS (SELECT FROM feedback WHERE id = $1) THEN nextval('feedback_id_seq') ELSE $1 END,
                   $2, $3, $4, $5, $6, $7, $8
            WHERE NOT EXISTS (SELECT FROM feedback WHERE reference = $3) RETURNING id";
        const ADD_MAIL: &str =
            "INSERT INTO mail (feedback_id, kind, state, attempts, first_tried, due_at, last_error)
                                VALUES ($1, $2, $3, $4, $5, $6, $7)";
        let Some(last) = messages.last() else { return Ok(0) };
        let mut client = self.client().await?;
        let transaction = client.transaction().await?;
        transaction.execute(LEAVE_NUMBERS_FREE, &[&last.id]).await?;
        let mut added = 0;
        for Message { id, received_at, texts, mail } in messages {
            let [reference, name, email, message, inbox, language] =
                &texts.each_ref().map(|text| without_nul(text));
            let row = transaction
                .query_opt(ADD_MESSAGE, &[id, received_at, reference, name, email, message, inbox, language])
                .await?;
            let Some(id) = row.map(|row| row.get::<_, i64>(0)) else { continue };
            for (kind, state, attempts, first_tried, due_at, error) in mail {
                let error = error.as_deref().map(without_nul);
                transaction
                    .execute(ADD_MAIL, &[&id, kind, state, attempts, first_tried, due_at, &error])
                    .await?;
            }
            added += 1;
        }
        transaction.commit().await?;
        Ok(added)
    }
}
