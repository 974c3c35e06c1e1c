//! `--database-url`. No error here repeats the URL, which holds a password.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, TargetSessionAttrs};

use super::values::variable;
use super::{Shared, non_blank};

const PLATFORMS_URL: &str = "DATABASE_URL";
/// For each host, so that one that is silent leaves time for the next.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(1500);

pub struct DatabaseSettings {
    pub config: Config,
    pub trust: Trust,
    pub connections: usize,
    /// For messages.
    pub name: String,
}

/// Which certificates the database may show.
pub struct Trust {
    /// Of authorities, or of the database's own certificate. Without it, the system's authorities.
    pub file: Option<PathBuf>,
    pub checks_name: bool,
}

impl Shared {
    /// `None` when the data folder is used.
    pub fn database(&self) -> Result<Option<DatabaseSettings>> {
        let parse = |url: &str| DatabaseSettings::parse(url, self.database_connections as usize);
        match (non_blank(&self.database_url), variable(PLATFORMS_URL).filter(|_| self.in_container)) {
            (None, Some(url)) => parse(&url).context("DATABASE_URL is read as --database-url").map(Some),
            (url, _) => url.map(parse).transpose(),
        }
    }

    /// Outside Parlour's own image, `DATABASE_URL` may be meant for another program.
    pub fn ignores_a_database(&self) -> bool {
        !self.in_container && non_blank(&self.database_url).is_none() && variable(PLATFORMS_URL).is_some()
    }
}

impl DatabaseSettings {
    pub fn parse(text: &str, connections: usize) -> Result<Self> {
        let (address, query) = split(text).context(
            "--database-url must be like postgres://USER:PASSWORD@HOST/DATABASE, \
             with any / ? # or % in the password percent-encoded",
        )?;
        // tokio-postgres knows neither the stricter modes nor sslrootcert.
        let (own, rest): (Vec<_>, Vec<_>) = (query.split('&').filter(|pair| !pair.is_empty()))
            .partition(|pair| pair.starts_with("sslmode=") || pair.starts_with("sslrootcert="));
        let option = |name| {
            let value = own.iter().find_map(|pair| pair.strip_prefix(name))?;
            Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
        };
        let (mode, file) = (option("sslmode="), option("sslrootcert="));

        let mut config: Config = format!("{address}?{}", rest.join("&"))
            .parse()
            .map_err(|error| anyhow!("--database-url has an {:#}", anyhow::Error::new(error)))?;
        ensure!(!config.get_hosts().is_empty(), "--database-url needs a HOST, or ?host=FOLDER for a socket");
        config.ssl_mode(match mode.as_deref() {
            None if file.is_none() && config.get_hosts().iter().all(is_local) => SslMode::Disable,
            None | Some("require" | "verify-ca" | "verify-full") => SslMode::Require,
            Some("prefer") => SslMode::Prefer,
            Some("disable") => SslMode::Disable,
            Some(_) => {
                bail!("sslmode in --database-url must be verify-full, verify-ca, require, prefer or disable")
            }
        });
        // After a failover, the first host may be a standby.
        config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        if config.get_application_name().is_none() {
            config.application_name("parlour");
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(CONNECT_TIMEOUT);
        }
        let file = file.filter(|file| file != "system").map(PathBuf::from);
        // Anyone can get a certificate from one of the system's authorities, so there the name is all that counts.
        let checks_name = file.is_none() || mode.as_deref() != Some("verify-ca");
        Ok(Self { name: name(&config), config, trust: Trust { file, checks_name }, connections })
    }
}

/// Into what comes before the `?` and what comes after. It is no URL to the `url` crate, which takes one host only.
fn split(text: &str) -> Option<(String, &str)> {
    let (scheme, rest) = text.split_once("://")?;
    let (authority, rest) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    // An @ further on means that a / or ? in the password has ended the host early.
    let is_whole = !text.contains('#') && !rest.contains('@');
    let is_postgres = ["postgres", "postgresql"].contains(&scheme.to_ascii_lowercase().as_str());
    let authority = authority.replacen('@', "%40", authority.matches('@').count().saturating_sub(1));
    (is_whole && is_postgres).then(|| (format!("postgres://{authority}{path}"), query))
}

fn name(config: &Config) -> String {
    let ports = config.get_ports();
    let hosts = config.get_hosts().iter().enumerate().map(|(place, host)| {
        let port = ports.get(place).or(ports.first()).unwrap_or(&5432);
        match host {
            Host::Tcp(host) => format!("{host}:{port}"),
            Host::Unix(folder) => format!("{}:{port}", folder.display()),
        }
    });
    let database = config.get_dbname().or(config.get_user()).unwrap_or_default();
    format!("'{database}' at {}", hosts.collect::<Vec<_>>().join(","))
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
    fn a_socket_and_several_hosts_are_written_as_for_libpq() {
        for (url, name) in [
            ("postgres://ann:pw@/games?host=/run/pg", "'games' at /run/pg:5432"),
            ("postgres://ann:pw@%2Frun%2Fpg:5433/games", "'games' at /run/pg:5433"),
            ("postgres://ann:pw@h1:5432,h2:5433/games?sslmode=require", "'games' at h1:5432,h2:5433"),
            ("Postgres://ann:p@w@h1,[::1]", "'ann' at h1:5432,::1:5432"),
        ] {
            assert_eq!(parse(url).unwrap().name, name);
        }
        assert_eq!(parse("postgres://ann:p@w@h1").unwrap().config.get_password(), Some(&b"p@w"[..]));
        assert!(parse("postgres://ann:pw@/games").err().unwrap().to_string().contains("needs a HOST"));
    }

    #[test]
    fn only_verify_ca_with_a_file_leaves_the_name_unchecked() {
        let options = ["", "sslmode=verify-ca", "sslrootcert=ca.pem", "sslmode=verify-ca&sslrootcert=ca.pem"];
        let checks =
            |options| parse(&format!("postgres://db.example/games?{options}")).unwrap().trust.checks_name;
        assert_eq!(options.map(checks), [true, true, true, false]);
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
