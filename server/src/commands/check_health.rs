//! `parlour check-health`, since the image has no other program that could ask.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::config::Listening;
use crate::terminal;

const PATIENCE: Duration = Duration::from_secs(3);

pub fn run(listening: &Listening) -> Result<()> {
    let mut address = listening.address()?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let status = status_line(address).with_context(|| format!("nothing answers at {address}"))?;
    ensure!(status.split(' ').nth(1) == Some("200"), "{address} answered '{}'", status.trim());
    terminal::say("ok");
    Ok(())
}

fn status_line(address: SocketAddr) -> std::io::Result<String> {
    let (mut stream, mut line) = (TcpStream::connect_timeout(&address, PATIENCE)?, String::new());
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    BufReader::new(stream).read_line(&mut line)?;
    Ok(line)
}
