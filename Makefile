# `make run` and `make test` work on a fresh clone: each first installs the tools that it lacks.

PREFIX ?= $(HOME)/.local
# Outside the checkout, so that every clone shares them.
export PARLOUR_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/parlour
export PATH := $(CURDIR)/node_modules/.bin:$(PARLOUR_TOOLS)/tools/bin:$(PARLOUR_TOOLS)/conda/bin:$(PATH):$(HOME)/.cargo/bin:/usr/sbin
# macOS's make ignores an exported PATH for commands that it can run without a shell.
SHELL := env bash

.NOTPARALLEL:
.PHONY: run dev package install test test-all lint test-rust test-browser test-browsers test-container test-upgrade bench sheets films pictures format setup setup-test

run: package
	@exec dist/parlour/parlour serve $(ARGS)

dev: setup
	PARLOUR_DATA_DIR="$${PARLOUR_DATA_DIR:-target/dev-data}" cargo leptos watch --split -- serve $(ARGS)

package: setup
	@scripts/package.sh

install:
	@scripts/install.sh "$(PREFIX)"

test: lint test-rust test-browser

test-all:
	PARLOUR_EXHAUSTIVE=1 $(MAKE) test test-container

lint: setup-test
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked --target wasm32-unknown-unknown -p frontend -p app --all-targets -- -D warnings
	biome ci --error-on-warnings
	tsc
	tsc --project tsconfig.worker.json

test-rust: setup-test
	cargo test --locked --workspace

test-browser: setup-test package
	playwright test --config end2end $(ARGS)

test-browsers: setup-test package
	@scripts/setup.sh --for-browsers
	playwright test --config end2end/engines $(ARGS)

test-container: setup-test package
	@scripts/setup.sh --for-container
	playwright test --config end2end/container $(ARGS)

test-upgrade: setup-test package
	playwright test --config end2end/upgrade

bench: setup-test package
	@scripts/setup.sh --for-bench
	playwright test --config end2end/bench $(ARGS)

sheets: setup-test package
	playwright test --config end2end/sheets $(ARGS)

films: setup-test package
	playwright test --config end2end/films $(ARGS)

pictures: setup-test package
	node scripts/pictures.js

format: setup
	cargo fmt --all
	biome check --write

setup:
	@scripts/setup.sh

setup-test:
	@scripts/setup.sh --for-tests
