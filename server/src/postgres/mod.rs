//! Connections to PostgreSQL, none of which is waited on for long.

mod schema;
#[cfg(test)]
pub mod testing;
mod tls;

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use deadpool_postgres::{Hook, HookError, Manager, Object, Pool, PoolError};
use futures::StreamExt;
use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_postgres::error::{Severity, SqlState};
use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Config, Row};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::config::DatabaseSettings;
use crate::fault::Fault;
use crate::log::warn_seldom;

/// For a connection, or for an answer. A database that is slower counts as away.
const PATIENCE: Duration = Duration::from_secs(4);
/// Within the patience. A backend that waits for a lock never notices that its client has gone.
const TIME_LIMIT: &str = "SET statement_timeout = '3500ms'";
/// For a command's long work.
pub const NO_TIME_LIMIT: &str = "SET statement_timeout = 0";
const BETWEEN_TRIES_AT_THE_LIMIT: Duration = Duration::from_millis(25);

#[derive(Clone)]
pub struct Postgres {
    pool: Pool,
    listener: std::sync::Arc<(Config, MakeRustlsConnect)>,
    /// Tells this process from the others that share the database.
    pub process: i64,
}

pub async fn in_time<T>(work: impl Future<Output = Result<T, impl Into<Fault>>>) -> Result<T, Fault> {
    timeout(PATIENCE, work).await.map_err(|_| Fault::Away("it doesn't answer".into()))?.map_err(Into::into)
}

impl Postgres {
    /// Connects, and brings the schema up to date.
    pub async fn start(settings: &DatabaseSettings) -> Result<Self> {
        let (config, tls) = (settings.config.clone(), tls::connector(&settings.trust)?);
        let manager = Manager::new(config.clone(), tls.clone());
        let limit_time = Hook::async_fn(|client, _| {
            Box::pin(async { client.batch_execute(TIME_LIMIT).await.map_err(HookError::Backend) })
        });
        let pool = Pool::builder(manager).max_size(settings.connections).post_create(limit_time).build()?;
        let this =
            Self { pool, listener: (config, tls).into(), process: UnwrapErr(SysRng).next_u64() as i64 };
        let ready = async {
            let mut client = this.client().await.map_err(|fault| match fault {
                Fault::Away(cause) => anyhow!(cause),
                fault => fault.into(),
            })?;
            let encoding = client.query_one("SHOW server_encoding", &[]).await.map_err(Fault::from)?;
            let encoding: &str = encoding.get(0);
            ensure!(encoding == "UTF8", "its encoding is {encoding}, and must be UTF8");
            Ok(schema::migrate(&mut client).await?)
        };
        ready
            .await
            .with_context(|| format!("can't use the database {} (see --database-url)", settings.name))?;
        Ok(this)
    }

    /// While the database takes no more connections, it waits for one of the pool's.
    pub async fn client(&self) -> Result<Object, Fault> {
        in_time(async {
            loop {
                match self.pool.get().await {
                    Err(PoolError::Backend(error))
                        if error.code() == Some(&SqlState::TOO_MANY_CONNECTIONS) && self.pool.status().size > 0 =>
                    {
                        warn_seldom!("the database takes no more connections; raise its limit, or lower --database-connections");
                        sleep(BETWEEN_TRIES_AT_THE_LIMIT).await;
                    }
                    result => return result,
                }
            }
        })
        .await
    }

    /// Whether it is in reach, and not a standby.
    pub async fn takes_writes(&self) -> bool {
        let rows = self.query("SELECT WHERE current_setting('transaction_read_only') = 'off'", &[]).await;
        let takes_writes = rows.is_ok_and(|rows| !rows.is_empty());
        if !takes_writes {
            self.close_idle_connections();
        }
        takes_writes
    }

    /// They may all lead to a host that has failed, or has become a standby.
    pub fn close_idle_connections(&self) {
        _ = self.pool.retain(|_, _| false);
    }

    /// A connection that has failed to answer is closed, or it would hold up whoever got it next.
    pub async fn with_client<T>(
        &self,
        work: impl AsyncFnOnce(&mut Object) -> Result<T, tokio_postgres::Error>,
    ) -> Result<T, Fault> {
        let mut client = self.client().await?;
        let result = in_time(async {
            let result = work(&mut client).await;
            if result.as_ref().is_err_and(|error| error.code() == Some(&SqlState::READ_ONLY_SQL_TRANSACTION))
            {
                self.close_idle_connections();
            }
            result
        });
        let result = result.await;
        if let Err(Fault::Away(_)) = result {
            drop(Object::take(client));
        }
        result
    }

    /// One statement, as its own transaction.
    pub async fn query(&self, sql: &str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>, Fault> {
        self.with_client(async |client| client.query(&client.prepare_cached(sql).await?, values).await).await
    }

    /// A connection outside the pool, and the payloads of its notifications.
    pub async fn listener(&self) -> Result<(Client, mpsc::UnboundedReceiver<String>), Fault> {
        let (config, tls) = &*self.listener;
        let (client, mut connection) = in_time(config.connect(tls.clone())).await?;
        let (sender, payloads) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut messages = futures::stream::poll_fn(|context| connection.poll_message(context));
            let pass_on = async {
                while let Some(Ok(message)) = messages.next().await {
                    if let AsyncMessage::Notification(notification) = message {
                        _ = sender.send(notification.payload().to_owned());
                    }
                }
            };
            tokio::select! {
                () = pass_on => {}
                () = sender.closed() => {}
            }
        });
        in_time(client.batch_execute(TIME_LIMIT)).await?;
        Ok((client, payloads))
    }
}

/// Only the message of the database's error is kept, since its details can quote a visitor.
impl From<tokio_postgres::Error> for Fault {
    fn from(error: tokio_postgres::Error) -> Self {
        let Some(refusal) = error.as_db_error() else {
            let error = anyhow::Error::new(error);
            let remedy = tls::remedy(&error).map(|remedy| format!("; {remedy}")).unwrap_or_default();
            return Self::Away(format!("{error:#}{remedy}"));
        };
        let message = refusal.message().to_owned();
        match *refusal.code() {
            SqlState::READ_ONLY_SQL_TRANSACTION | SqlState::QUERY_CANCELED => Self::Away(message),
            _ if refusal.parsed_severity() != Some(Severity::Error) => Self::Away(message),
            SqlState::DISK_FULL => Self::DiskFull,
            SqlState::INSUFFICIENT_PRIVILEGE => {
                Self::Other(message + "; the URL's user must own the database")
            }
            _ => Self::Other(message),
        }
    }
}

impl From<PoolError> for Fault {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Backend(error) => error.into(),
            error => Self::Away(error.to_string()),
        }
    }
}
