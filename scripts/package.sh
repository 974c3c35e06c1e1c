#!/usr/bin/env bash
# Builds the release into dist/parlour/ and dist/parlour.tar.gz. Run it through make.
# With --check it builds nothing, and fails if there is anything to build.
set -euo pipefail
cd "$(dirname "$0")/.."

# The wasm is split and optimised on every build, changed or not, so skip it when nothing has.
sources=(Cargo.toml Cargo.lock package-lock.json .cargo app frontend server style public scripts/{package.sh,sheets.js,optimise.js,packs.js,compress.js})
fingerprint=$(find "${sources[@]}" -type f -print0 | LC_ALL=C sort -z | xargs -0 cksum | cksum)
if [ -x dist/parlour/parlour ] && [ -f dist/parlour.tar.gz ] && [ "$(cat dist/.built 2>/dev/null)" = "$fingerprint" ]; then
  exit 0
fi
[ "${1:-}" != --check ] || exit 1

echo "build: compiling the release (8 to 20 minutes the first time, on two cores)"
ln -sf ../../scripts/skip-wasm-opt.sh node_modules/.bin/wasm-opt
cargo leptos build --release --split

rm -rf dist
mkdir -p dist/parlour
cp "${CARGO_TARGET_DIR:-target}/release/parlour" LICENSE dist/parlour/
system="$(uname -s) on $(uname -m)"
if libc=$(getconf GNU_LIBC_VERSION 2>/dev/null); then
  system="$system, with $libc or newer and libgcc"
fi
cat >dist/parlour/README.txt <<END
Parlour, a web arcade.

It needs $system.
To reach a mail server or PostgreSQL by TLS, it also needs the system's
certificates (on Debian, the package ca-certificates).

Keep this folder together, anywhere, and run one of these in it:

  ./parlour serve                  for this computer, at http://127.0.0.1:3000
  ./parlour serve --home-network   for the phones on your Wi-Fi too
  ./parlour serve --help           for every setting
  ./parlour feedback list          for what visitors have written to you

Rooms and feedback are kept in ~/.local/share/parlour, or where --data-dir says.
The manual is in docs/, in Parlour's repository.
END
cp -R target/site dist/parlour/site
rm dist/parlour/site/pkg/*.d.ts
node scripts/sheets.js dist/parlour/site

# The second release in the tests of updating.
cp -R dist/parlour/site dist/unoptimised-site
node scripts/packs.js dist/unoptimised-site

echo "build: optimising the wasm (about a minute)"
for step in optimise packs compress; do node "scripts/$step.js" dist/parlour/site; done
tar -czf dist/parlour.tar.gz -C dist parlour
echo "$fingerprint" >dist/.built
echo "build: made dist/parlour/ and dist/parlour.tar.gz"
