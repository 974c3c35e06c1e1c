//! The `parlour` command.

mod commands;
mod config;
mod http;
mod mail;
mod outbox;
mod terminal;

use std::process::ExitCode;

use clap::error::ErrorKind;

use config::{Cli, Command};

#[tokio::main]
async fn main() -> ExitCode {
    let cli = match Cli::read() {
        Ok(cli) => cli,
        // A wrong value needs its one sentence, and not the usage hint that clap would add.
        Err(error) if error.kind() == ErrorKind::ValueValidation => {
            let text = error.to_string();
            let sentence = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            eprintln!("parlour: {}", terminal::one_line(sentence));
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    let result = match &cli.command {
        Command::Serve(options) => commands::serve::run(&cli.shared, options).await,
        Command::Feedback(action) => commands::feedback::run(&cli.shared, action),
        Command::MailTest => commands::mail_test::run(&cli.shared).await,
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlour: {}", terminal::one_line(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
