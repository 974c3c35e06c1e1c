//! `--database-url`. No error here repeats the URL, which holds a password.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use url::Url;

use super::{Shared, non_blank};

pub struct DatabaseSettings {
    pub config: Config,
    pub root_certificate: Option<PathBuf>,
    pub connections: usize,
    /// For messages.
    pub name: String,
}

impl Shared {
    /// `None` when the data folder is used.
    pub fn database(&self) -> Result<Option<DatabaseSettings>> {
        let parse = |url| DatabaseSettings::parse(url, self.database_connections as usize);
        non_blank(&self.database_url).map(parse).transpose()
    }
}

impl DatabaseSettings {
    pub fn parse(text: &str, connections: usize) -> Result<Self> {
        const SHAPE: &str = "--database-url must be like postgres://USER:PASSWORD@HOST/DATABASE, \
                             with any / ? # or % in the password percent-encoded";
        // An @ further on means that a / or ? in the password has ended the host early.
        let is_whole =
            |url: &Url| url.fragment().is_none() && !url[url::Position::BeforePath..].contains('@');
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "postgres" | "postgresql"));
        let mut url = url.filter(is_whole).context(SHAPE)?;

        // tokio-postgres knows neither the stricter modes nor sslrootcert.
        let option = |name| url.query_pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into_owned());
        let (mode, root_certificate) = (option("sslmode"), option("sslrootcert"));
        let is_own = |pair: &&str| pair.starts_with("sslmode=") || pair.starts_with("sslrootcert=");
        let rest: Vec<_> = url.query().unwrap_or_default().split('&').filter(|pair| !is_own(pair)).collect();
        url.set_query(Some(rest.join("&")).filter(|rest| !rest.is_empty()).as_deref());

        let mut config: Config = url
            .as_str()
            .parse()
            .map_err(|error| anyhow!("--database-url has an {:#}", anyhow::Error::new(error)))?;
        let host = match config.get_hosts().first().context(SHAPE)? {
            Host::Tcp(host) => host.clone(),
            Host::Unix(folder) => folder.display().to_string(),
        };
        config.ssl_mode(match mode.as_deref() {
            None if root_certificate.is_none() && config.get_hosts().iter().all(is_local) => SslMode::Disable,
            None | Some("require" | "verify-ca" | "verify-full") => SslMode::Require,
            Some("prefer") => SslMode::Prefer,
            Some("disable") => SslMode::Disable,
            Some(_) => bail!("sslmode in --database-url must be verify-full, prefer or disable"),
        });
        if config.get_application_name().is_none() {
            config.application_name("parlour");
        }
        let database = config.get_dbname().or(config.get_user()).unwrap_or_default();
        let name = format!("'{database}' at {host}:{}", config.get_ports().first().unwrap_or(&5432));
        let root_certificate = root_certificate.filter(|file| file != "system").map(PathBuf::from);
        Ok(Self { config, root_certificate, connections, name })
    }
}

fn is_local(host: &Host) -> bool {
    match host {
        Host::Tcp(name) => super::values::is_loopback(name),
        Host::Unix(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(url: &str) -> Result<DatabaseSettings> {
        DatabaseSettings::parse(url, 1)
    }

    #[test]
    fn only_this_machine_is_reached_without_tls_unless_the_url_says_so() {
        for (rest, mode) in [
            ("localhost/games", SslMode::Disable),
            ("[::1]:5433/games", SslMode::Disable),
            ("localhost/games?sslmode=verify-full", SslMode::Require),
            ("localhost/games?sslrootcert=ca.pem&connect_timeout=3", SslMode::Require),
            ("db.example/games", SslMode::Require),
            ("db.example/games?sslmode=disable", SslMode::Disable),
        ] {
            assert_eq!(
                parse(&format!("postgres://ann:pw@{rest}")).unwrap().config.get_ssl_mode(),
                mode,
                "{rest}"
            );
        }
    }

    #[test]
    fn a_password_is_decoded_and_is_in_no_message() {
        let settings = parse("postgresql://ann:se%2Fcret@db.example/games").unwrap();
        assert_eq!(settings.config.get_password(), Some(&b"se/cret"[..]));
        assert_eq!(settings.name, "'games' at db.example:5432");
        for wrong in [
            "ann:secret@db.example",
            "mysql://ann:secret@db.example",
            "postgres://ann:12/secret@db.example/games",
            "postgres://ann:12?secret@db.example/games",
            "postgres://ann:secret@db.example/games?sslmode=on",
            "postgres://ann:secret@db.example/games?colour=red",
        ] {
            let message = format!("{:#}", parse(wrong).err().expect(wrong));
            assert!(message.contains("--database-url") && !message.contains("secret"), "{message}");
        }
    }
}
