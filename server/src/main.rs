//! The `parlour` command.

// These panic when nobody is reading: use `terminal`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod commands;
mod config;
mod fault;
mod home_network;
mod http;
mod log;
mod mail;
mod metrics;
mod online;
mod outbox;
mod postgres;
mod rate_limit;
mod set_aside;
mod sync;
mod terminal;
mod time;
mod volume;

use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;

use config::{Cli, Command};

/// A move makes many small values on several threads, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = match Cli::read() {
        Ok(cli) => cli,
        // A wrong value needs its one sentence, and not the usage hint that clap would add.
        Err(error) if error.kind() == ErrorKind::ValueValidation => {
            let text = error.to_string();
            terminal::warn(text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: "));
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    match run(&cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::warn(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { command, shared }: &Cli) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = match command {
        Command::Serve(options) => runtime.block_on(commands::serve::run(shared, options)),
        Command::Feedback(action) => runtime.block_on(commands::feedback::run(shared, action)),
        Command::MailTest => runtime.block_on(commands::mail_test::run(shared)),
        Command::Backup { file } => commands::backup::back_up(shared, file),
        Command::Restore { file } => commands::backup::restore(shared, file),
        Command::CopyToPostgres => runtime.block_on(commands::copy::run(shared)),
        Command::CheckHealth(listening) => commands::check_health::run(listening),
        Command::CheckRooms => runtime.block_on(commands::check_rooms::run(shared)),
    };
    // Dropping it would wait for a stalled look-up of the relay's name.
    runtime.shutdown_background();
    result
}
