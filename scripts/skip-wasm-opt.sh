#!/bin/sh
# Stands in for wasm-opt, and does nothing. cargo-leptos has no switch to leave that out, and would take two minutes
# to start it for each of 200 pieces. optimise.js does the work afterwards.
