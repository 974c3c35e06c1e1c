//! Bringing the tables up to date, which any number of servers may try at once.

use deadpool_postgres::Object;

use crate::fault::Fault;

/// A released step is never edited: a change to the schema is a new step. It must leave the release before it
/// working, since servers are upgraded one at a time.
const SCHEMA: &[&str] =
    &[include_str!("schema-1.sql"), include_str!("../outbox/schema-2.sql"), include_str!("schema-3.sql")];

pub async fn migrate(client: &mut Object) -> Result<(), Fault> {
    let transaction = client.transaction().await?;
    transaction
        .batch_execute(
            "SET LOCAL statement_timeout = 0;
             SET LOCAL idle_in_transaction_session_timeout = '5s';
             SELECT pg_advisory_xact_lock(hashtext('parlour schema'));
             CREATE TABLE IF NOT EXISTS schema_step (step INTEGER PRIMARY KEY)",
        )
        .await?;
    let done: i32 =
        transaction.query_one("SELECT coalesce(max(step), 0) FROM schema_step", &[]).await?.get(0);
    for (step, sql) in (done + 1..).zip(SCHEMA.get(done as usize..).ok_or(Fault::Newer)?) {
        transaction.batch_execute(sql).await?;
        transaction.execute("INSERT INTO schema_step VALUES ($1)", &[&step]).await?;
    }
    Ok(transaction.commit().await?)
}

#[cfg(test)]
mod tests {
    use crate::postgres::Postgres;
    use crate::postgres::testing::Cluster;

    #[tokio::test]
    async fn servers_that_start_together_migrate_once_and_a_newer_schema_is_refused() {
        let cluster = Cluster::start();
        let settings = cluster.settings();
        let servers =
            futures::future::try_join_all([(); 6].map(|()| Postgres::start(&settings))).await.unwrap();
        assert_eq!(servers[0].query("SELECT FROM deliverer", &[]).await.unwrap().len(), 1);

        servers[0].query("INSERT INTO schema_step VALUES (99)", &[]).await.unwrap();
        let refusal = format!("{:#}", Postgres::start(&settings).await.err().unwrap());
        assert!(refusal.ends_with("it comes from a newer release of Parlour, so upgrade"), "{refusal}");
    }
}
