//! Connections to PostgreSQL, none of which is waited on for long.

mod schema;
#[cfg(test)]
pub mod testing;
mod tls;

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use deadpool_postgres::{Manager, Object, Pool, PoolError};
use futures::StreamExt;
use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_postgres::error::Severity;
use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Config, Row};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::config::DatabaseSettings;
use crate::fault::Fault;

/// For a connection, or for an answer. A database that is slower counts as away.
const PATIENCE: Duration = Duration::from_secs(4);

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
        let (config, tls) = (settings.config.clone(), tls::connector(settings.root_certificate.as_deref())?);
        let manager = Manager::new(config.clone(), tls.clone());
        let pool = Pool::builder(manager).max_size(settings.connections).build()?;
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

    pub async fn client(&self) -> Result<Object, Fault> {
        in_time(self.pool.get()).await
    }

    /// A connection that has failed to answer is closed, or it would hold up whoever got it next.
    pub async fn with_client<T>(
        &self,
        work: impl AsyncFnOnce(&mut Object) -> Result<T, tokio_postgres::Error>,
    ) -> Result<T, Fault> {
        let mut client = self.client().await?;
        let result = in_time(work(&mut client)).await;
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
        Ok((client, payloads))
    }
}

/// Only the message of the database's error is kept, since its details can quote a visitor.
impl From<tokio_postgres::Error> for Fault {
    fn from(error: tokio_postgres::Error) -> Self {
        match error.as_db_error() {
            Some(error) if error.parsed_severity() != Some(Severity::Error) => {
                Self::Away(error.message().into())
            }
            Some(error) if *error.code() == tokio_postgres::error::SqlState::DISK_FULL => Self::DiskFull,
            Some(error) => Self::Other(error.message().into()),
            None => Self::Away(format!("{:#}", anyhow::Error::new(error))),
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
