#!/usr/bin/env bash
# Installs the tools that are missing, without sudo. Run it through make, which sets PATH.
# For each tool: what is on PATH, then its makers' build, then conda-forge or a source build.
set -euo pipefail
cd "$(dirname "$0")/.."

: "${PARLOUR_TOOLS:?run this through make}"
CARGO_LEPTOS=0.3.11
CONDA_RUST=1.96.0
WASM=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
WASM_BINDGEN=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
BIN=$PARLOUR_TOOLS/tools/bin
LOG=$PARLOUR_TOOLS/setup.log
mkdir -p "$BIN"

say() { echo "setup: $*"; }
fail() { echo "setup: $*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }
has_version() { hash -r; has "$1" && [ "$("$1" --version 2>/dev/null | awk '{ print $2 }')" = "$2" ]; }

# within SECONDS COMMAND...: logs its output, and never hangs. Perl, because macOS has no `timeout`.
within() { perl -e 'alarm shift; exec @ARGV or exit 127' "$@" </dev/null >>"$LOG" 2>&1; }

# download PROGRAM URL: takes one program out of a release archive, if it runs on this system.
download() {
  local scratch found status=1
  scratch=$(mktemp -d)
  if within 300 curl --fail --silent --show-error --location --connect-timeout 10 -o "$scratch/archive" "$2" &&
    tar -xzf "$scratch/archive" -C "$scratch"; then
    found=$(find "$scratch" -type f -name "$1" | head -n 1)
    [ -n "$found" ] && within 30 "$found" --help && mv "$found" "$BIN/$1" && status=0
  fi
  rm -rf "$scratch"
  return $status
}

from_conda() {
  local prefix=$PARLOUR_TOOLS/$1
  shift
  has micromamba && within 900 micromamba create --yes --prefix "$prefix" --override-channels -c conda-forge "$@"
}

from_debian() { [ "$(id -u)" = 0 ] && within 120 apt-get update && within 900 apt-get install --yes "$@"; }

case "$(uname -m)" in
  arm64 | aarch64) CPU=aarch64 GO_CPU=arm64 ;;
  *) CPU=$(uname -m) GO_CPU=amd64 ;;
esac
case "$(uname -s)" in
  Darwin) PLATFORM=$CPU-apple-darwin GO_SYSTEM=darwin ;;
  *) PLATFORM=$CPU-unknown-linux-musl GO_SYSTEM=linux ;;
esac

rust_is_ready() {
  hash -r
  has rustc && at_least "$(rustc --version | awk '{ print $2 }')" "$OLDEST_RUST" &&
    [ -d "$(rustc --print target-libdir --target $WASM)" ]
}

need_rust() {
  has cc || fail "Install a C compiler (build-essential, or Xcode's command line tools), then try again."
  rust_is_ready && return
  say "adding Rust's WebAssembly target (about a minute)"
  has rustup && within 180 rustup target add $WASM && rust_is_ready && return
  from_conda conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" && rust_is_ready && return
  fail "Install Rust $OLDEST_RUST or newer from https://rustup.rs and run 'rustup target add $WASM', then try again."
}

need_node_packages() {
  if ! has npm || ! at_least "$(node -p process.versions.node)" 20.19; then
    fail "Install Node.js 20.19 or newer, with npm, then try again."
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "installing the fonts, Sass, wasm-opt and Playwright (under a minute)"
    within 600 npm ci --include=dev --ignore-scripts || fail "npm could not install the packages; $LOG says why."
    cp package-lock.json node_modules/.installed-lock
  fi
  node scripts/fonts.js
}

need_cargo_leptos() {
  has_version cargo-leptos $CARGO_LEPTOS && return
  say "downloading cargo-leptos $CARGO_LEPTOS"
  download cargo-leptos "https://github.com/leptos-rs/cargo-leptos/releases/download/v$CARGO_LEPTOS/cargo-leptos-$PLATFORM.tar.gz" && return
  say "no download, so compiling cargo-leptos (5 to 12 minutes, once)"
  # One of its dependencies asks for Rust 1.96, and builds with 1.95.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off within 3600 \
    cargo install --locked --force --ignore-rust-version cargo-leptos --version $CARGO_LEPTOS \
    --features no_downloads --root "$BIN/.." ||
    fail "cargo-leptos did not compile; $LOG says why."
}

need_wasm_bindgen() {
  has_version wasm-bindgen "$WASM_BINDGEN" && return
  say "downloading wasm-bindgen $WASM_BINDGEN"
  download wasm-bindgen "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$WASM_BINDGEN/wasm-bindgen-$WASM_BINDGEN-$PLATFORM.tar.gz" && return
  say "no download, so compiling wasm-bindgen (3 to 6 minutes, once)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 within 3600 \
    cargo install --force wasm-bindgen-cli --version "$WASM_BINDGEN" --bin wasm-bindgen --root "$BIN/.." ||
    fail "wasm-bindgen did not compile; $LOG says why."
}

need_linters() {
  within 30 cargo clippy --version && within 30 cargo fmt --version && return
  say "adding Clippy and rustfmt (about a minute)"
  within 180 rustup component add clippy rustfmt || fail "Install Clippy and rustfmt, then try again."
}

need_mailpit() {
  has mailpit && return
  say "installing Mailpit, the tests' mail server (under a minute)"
  download mailpit "https://github.com/axllent/mailpit/releases/latest/download/mailpit-$GO_SYSTEM-$GO_CPU.tar.gz" && return
  from_conda mailpit mailpit && ln -sf "$PARLOUR_TOOLS/mailpit/bin/mailpit" "$BIN/mailpit" && return
  fail "Install Mailpit (https://mailpit.axllent.org) on your PATH, then try again."
}

need_chromium() {
  node end2end/support/chromium.js >/dev/null && return
  say "installing Chromium (one or two minutes)"
  within 300 playwright install chromium && return
  from_debian chromium && return
  fail "Install Chromium or Chrome on your PATH, or name it in PARLOUR_CHROMIUM, then try again."
}

# The tests pass without it, in twice the time.
want_headless_shell() {
  has chromium-headless-shell || ! has chromium || from_debian chromium-headless-shell || true
}

# need_package PROGRAM PACKAGE
need_package() {
  has "$1" && return
  say "installing $2 (a minute or two)"
  from_debian "$2" || fail "Install $1 (on Debian, the package $2), then try again."
}

# need_system_font LANGUAGE PACKAGE: Chinese, and names in any script, are shown in the system's fonts. Only Linux may
# come without them.
need_system_font() {
  has fc-list && [ -z "$(fc-list ":lang=$1")" ] || return 0
  say "installing $2 (a minute or two)"
  from_debian "$2" || fail "Install a font for the language $1 (on Debian, the package $2), then try again."
}

need_nginx() {
  has nginx && return
  say "installing nginx (a minute or two)"
  from_debian nginx-light && return
  from_conda nginx nginx && ln -sf "$PARLOUR_TOOLS/nginx/sbin/nginx" "$BIN/nginx" && return
  fail "Install nginx on your PATH, then try again."
}

need_postgres() {
  scripts/postgres.sh 2>/dev/null && return
  say "installing PostgreSQL (a minute or two)"
  from_debian postgresql && return
  from_conda postgresql postgresql && return
  fail "Install PostgreSQL 14 or newer, with initdb on your PATH, then try again."
}

# need_from_conda PROGRAM
need_from_conda() {
  has "$1" && return
  say "installing $1 (a minute or two)"
  from_conda "$1" "$1" && ln -sf "$PARLOUR_TOOLS/$1/bin/$1" "$BIN/$1" && return
  fail "Install $1 on your PATH, then try again."
}

need_geckodriver() {
  has geckodriver && return
  say "installing geckodriver (up to three minutes)"
  from_conda geckodriver geckodriver && ln -sf "$PARLOUR_TOOLS/geckodriver/bin/geckodriver" "$BIN/geckodriver" && return
  within 1800 cargo install geckodriver --root "$BIN/.." || fail "Install geckodriver on your PATH, then try again."
}

need_peers() (
  cd end2end/bench/peers
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "installing boardgame.io and Colyseus, to measure against (under a minute)"
  within 600 npm ci --ignore-scripts || fail "npm could not install the peers; $LOG says why."
  cp package-lock.json node_modules/.installed-lock
)

need_rust
need_node_packages
need_cargo_leptos
need_wasm_bindgen
case "${1:-}" in
  --for-tests)
    need_linters
    need_mailpit
    need_chromium
    want_headless_shell
    need_system_font zh-cn fonts-noto-cjk
    need_system_font hi fonts-lohit-deva
    need_nginx
    need_postgres
    need_package sqlite3 sqlite3
    ;;
  --for-browsers)
    has firefox || need_package firefox-esr firefox-esr
    need_geckodriver
    need_package WebKitWebDriver webkit2gtk-driver
    need_package Xvfb xvfb
    ;;
  --for-container)
    [ "$(uname -s) $(id -u)" = "Linux 0" ] || fail "The container's tests need root, on Linux."
    need_package buildah buildah
    need_package debootstrap debootstrap
    need_package caddy caddy
    need_from_conda docker-compose
    need_from_conda actionlint
    ;;
  --for-bench)
    need_package wrk wrk
    need_peers
    ;;
esac
