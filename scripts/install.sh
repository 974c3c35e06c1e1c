#!/usr/bin/env bash
# Copies dist/parlour/ to PREFIX/lib/parlour/ and links PREFIX/bin/parlour to it.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix=${1:?usage: install.sh PREFIX}
# Some shells leave the tilde in `PREFIX=~/x` alone.
prefix=${prefix/#\~/$HOME}
home=$prefix/lib/parlour

mkdir -p "$prefix/bin" "$home"
# Only our own files go: the owner may keep data or settings in this folder.
rm -rf "$home/site" "$home/parlour"
cp -R dist/parlour/. "$home"
ln -sf ../lib/parlour/parlour "$prefix/bin/parlour"
echo "installed $prefix/bin/parlour"
