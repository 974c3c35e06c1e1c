//! Commands, flags and their variables.

mod database;
mod listening;
mod smtp;
mod social;
mod values;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::BoolishValueParser;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

pub use database::{DatabaseSettings, Trust};
pub use listening::Listening;
pub use smtp::{MailSettings, Security};
pub use values::full_name;
use values::{count, non_blank, seconds};

/// Parlour, a web arcade: serves the games, runs online rooms and delivers visitors' feedback.
#[derive(Parser)]
#[command(name = "parlour", version, propagate_version = true, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub shared: Shared,
}

impl Cli {
    pub fn read() -> Result<Self, clap::Error> {
        Self::from_arg_matches(&without_blank_variables(Self::command()).try_get_matches()?)
    }
}

/// A variable that is set to nothing counts as not set.
fn without_blank_variables(command: clap::Command) -> clap::Command {
    let is_blank = |name: &std::ffi::OsStr| std::env::var(name).is_ok_and(|value| value.trim().is_empty());
    command
        .mut_args(|flag| if flag.get_env().is_some_and(is_blank) { flag.env(None) } else { flag })
        .mut_subcommands(without_blank_variables)
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the arcade
    Serve(Box<Serve>),
    /// Read, resend or erase stored feedback
    #[command(subcommand)]
    Feedback(FeedbackAction),
    /// Check the mail settings by sending the owner a test message
    MailTest,
    /// Copy all feedback to a new file that only you can read
    Backup {
        /// Where to write the copy
        file: PathBuf,
    },
    /// Put a backup in the database's place, and keep the database beside it
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
    },
    /// Copy the data folder's feedback and rooms into --database-url, but for what is there already
    CopyToPostgres,
    /// Check that every stored room opens, and that its game follows from its log
    CheckRooms,
    /// Check that the server on this machine answers, as a container's health check
    CheckHealth(Listening),
}

#[derive(Subcommand)]
pub enum FeedbackAction {
    /// Print every message with the state of its mail, oldest first
    List {
        /// Print a JSON array
        #[arg(long, env = "PARLOUR_JSON", value_parser = BoolishValueParser::new())]
        json: bool,
    },
    /// Queue failed mail again
    Retry,
    /// Erase one message, and any of its mail that is unsent
    Delete {
        /// The message's number or reference, as `list` shows them
        id: String,
    },
}

/// Accepted by every command, so that one set of flags or variables serves them all.
#[derive(Args)]
pub struct Shared {
    /// Folder of the feedback and room databases [default: "parlour" in the user's data folder]
    #[arg(long, env = "PARLOUR_DATA_DIR", global = true, value_name = "DIR", help_heading = "Storage")]
    data_dir: Option<String>,

    /// postgres://USER:PASSWORD@HOST/DATABASE, in place of the data folder. Any number of servers can share it
    // Parsed later, because clap would repeat a wrong value, password and all.
    #[arg(
        long,
        env = "PARLOUR_DATABASE_URL",
        hide_env_values = true,
        global = true,
        value_name = "URL",
        help_heading = "Storage"
    )]
    database_url: Option<String>,

    /// Most connections to PostgreSQL, besides the one that listens for other servers
    #[arg(long, env = "PARLOUR_DATABASE_CONNECTIONS", default_value = "10", value_parser = count(1..=50), global = true, value_name = "COUNT", help_heading = "Storage")]
    database_connections: u32,

    /// Set by Parlour's image. DATABASE_URL is obeyed, and feedback is refused if nothing would keep it
    #[arg(long, env = "PARLOUR_IN_CONTAINER", value_parser = BoolishValueParser::new(), global = true, help_heading = "Storage")]
    pub in_container: bool,

    /// smtps://USER:PASSWORD@HOST for TLS, or smtp://USER:PASSWORD@HOST for STARTTLS. Without it,
    /// feedback is stored and no mail is sent
    // Parsed later, because clap would repeat a wrong value, password and all.
    #[arg(
        long,
        env = "PARLOUR_SMTP_URL",
        hide_env_values = true,
        global = true,
        value_name = "URL",
        help_heading = "Mail"
    )]
    smtp_url: Option<String>,

    /// Sender of all mail, as ADDRESS or "Name <ADDRESS>"
    #[arg(long, env = "PARLOUR_MAIL_FROM", global = true, value_name = "ADDRESS", help_heading = "Mail")]
    mail_from: Option<String>,

    /// Who gets the feedback
    #[arg(long, env = "PARLOUR_OWNER_EMAIL", global = true, value_name = "ADDRESS", help_heading = "Mail")]
    owner_email: Option<String>,

    /// Use smtp:// without encryption, even to another machine
    #[arg(long, env = "PARLOUR_SMTP_ALLOW_PLAIN", value_parser = BoolishValueParser::new(), global = true, help_heading = "Mail")]
    smtp_allow_plain: bool,

    /// This machine's full name, for greeting the mail server [default: its host name if that is a
    /// full one, or else its address]
    #[arg(long, env = "PARLOUR_SMTP_EHLO_NAME", value_parser = values::full_name, global = true, value_name = "NAME", help_heading = "Mail")]
    smtp_ehlo_name: Option<String>,

    /// How long the mail server has to get ready for a mail. It then has ten minutes to accept it
    #[arg(long, env = "PARLOUR_SMTP_TIMEOUT", default_value = "30", value_parser = seconds(1..=600), global = true, value_name = "SECONDS", help_heading = "Mail")]
    smtp_timeout: Duration,
}

impl Shared {
    pub fn data_dir(&self) -> Result<PathBuf> {
        (non_blank(&self.data_dir).map(PathBuf::from))
            .or_else(|| Some(dirs::data_dir()?.join("parlour")))
            .context("this user has no home folder, so name a folder for feedback with --data-dir")
    }
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    pub listening: Listening,

    /// Another address, at which /metrics serves Prometheus. Keep it private
    #[arg(long, env = "PARLOUR_METRICS_LISTEN", value_parser = values::listen_address, value_name = "ADDRESS:PORT")]
    pub metrics_listen: Option<SocketAddr>,

    /// The site's address as visitors see it, such as https://games.example.org
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    /// How many proxies stand in front, each adding to X-Forwarded-For [default: any that have a
    /// loopback or private address]
    #[arg(long, env = "PARLOUR_TRUSTED_PROXIES", value_parser = count(0..=16), value_name = "HOPS")]
    pub trusted_proxies: Option<u32>,

    /// A link for the footer, as URL or LABEL=URL, in place of the share links. Repeat the flag,
    /// or separate links with commas
    #[arg(long, env = "PARLOUR_SOCIAL_LINK", value_name = "LINK")]
    social_link: Vec<String>,

    /// Folder of the site's files [default: "site", beside the program or one folder up]
    #[arg(long, env = "PARLOUR_SITE_DIR", value_name = "DIR")]
    pub site_dir: Option<PathBuf>,

    /// How to write the log
    #[arg(
        long,
        env = "PARLOUR_LOG_FORMAT",
        default_value = "text",
        ignore_case = true,
        value_name = "FORMAT"
    )]
    pub log_format: LogFormat,

    #[command(flatten, next_help_heading = "Connections")]
    pub connections: Connections,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,

    #[command(flatten, next_help_heading = "Rooms")]
    pub rooms: RoomLimits,
}

impl Serve {
    pub fn site(&self) -> Result<app::site::Site> {
        Ok(app::site::Site {
            public_url: non_blank(&self.public_url).map(values::public_url).transpose()?,
            social_links: social::links(&self.social_link)?,
            ..Default::default()
        })
    }
}

#[derive(Args, Clone, Copy)]
pub struct Connections {
    /// How long a new client has for its headers, any client for the rest of a request, and one that
    /// has stopped reading its answer to go on
    #[arg(long, env = "PARLOUR_REQUEST_TIMEOUT", default_value = "10", value_parser = seconds(1..=600), value_name = "SECONDS")]
    pub request_timeout: Duration,

    /// How long a connection is kept for its next request. Make it longer than your proxy's
    #[arg(long, env = "PARLOUR_IDLE_TIMEOUT", default_value = "130", value_parser = seconds(1..=7200), value_name = "SECONDS")]
    pub idle_timeout: Duration,

    /// Connections at which a new one takes the place of the quietest that isn't a player's
    #[arg(long, env = "PARLOUR_MAX_CONNECTIONS", default_value = "12000", value_parser = count(1..=1_000_000), value_name = "COUNT")]
    pub max_connections: u32,
}

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// Messages from one client in any hour
    #[arg(long, env = "PARLOUR_MESSAGES_PER_HOUR", default_value = "20", value_parser = count(1..=1_000_000), value_name = "COUNT")]
    pub messages_per_hour: u32,

    /// Receipts to one address in any 24 hours
    #[arg(long, env = "PARLOUR_RECEIPTS_PER_ADDRESS", default_value = "3", value_parser = count(0..=1_000_000), value_name = "COUNT")]
    pub receipts_per_address: u32,

    /// Receipts to everyone in any 24 hours
    #[arg(long, env = "PARLOUR_RECEIPTS_PER_DAY", default_value = "200", value_parser = count(0..=1_000_000), value_name = "COUNT")]
    pub receipts_per_day: u32,

    /// Send visitors no receipts
    #[arg(long, env = "PARLOUR_NO_RECEIPTS", value_parser = BoolishValueParser::new())]
    pub no_receipts: bool,

    /// Messages not yet delivered to the owner, at which more are refused
    #[arg(long, env = "PARLOUR_OUTBOX_LIMIT", default_value = "5000", value_parser = count(1..=1_000_000), value_name = "COUNT")]
    pub outbox_limit: u32,

    /// Don't refuse a form whose hidden field is filled in
    #[arg(long, env = "PARLOUR_NO_HONEYPOT", value_parser = BoolishValueParser::new())]
    pub no_honeypot: bool,

    /// Accept feedback and players from other sites' pages
    #[arg(long, env = "PARLOUR_ALLOW_ANY_ORIGIN", value_parser = BoolishValueParser::new())]
    pub allow_any_origin: bool,
}

#[derive(Args, Clone, Copy)]
pub struct RoomLimits {
    /// Offer no online play
    #[arg(long, env = "PARLOUR_NO_ROOMS", value_parser = BoolishValueParser::new())]
    pub no_rooms: bool,

    /// Rooms in all, at which no more are made
    #[arg(long, env = "PARLOUR_MAX_ROOMS", default_value = "10000", value_parser = count(1..=1_000_000), value_name = "COUNT")]
    pub max_rooms: u32,

    /// How long a room is kept after anyone last did anything in it
    #[arg(long, env = "PARLOUR_ROOM_LIFETIME", default_value = "86400", value_parser = seconds(1..=2_592_000), value_name = "SECONDS")]
    pub room_lifetime: Duration,

    /// Rooms that one client may make in any hour, and rooms that it may keep from being erased
    #[arg(long, env = "PARLOUR_ROOMS_PER_HOUR", default_value = "60", value_parser = count(1..=1_000_000), value_name = "COUNT")]
    pub rooms_per_hour: u32,

    /// Sockets that one client may have open. A school is one client
    #[arg(long, env = "PARLOUR_SOCKETS_PER_CLIENT", default_value = "200", value_parser = count(1..=1_000_000), value_name = "COUNT")]
    pub sockets_per_client: u32,

    /// Different codes of no room that one client may try in any hour
    #[arg(long, env = "PARLOUR_WRONG_CODES_PER_HOUR", default_value = "100", value_parser = count(1..=1_000_000), value_name = "COUNT")]
    pub wrong_codes_per_hour: u32,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[cfg(test)]
impl Serve {
    pub fn defaults() -> Self {
        let Command::Serve(serve) = Cli::parse_from(["parlour", "serve"]).command else { unreachable!() };
        *serve
    }
}
