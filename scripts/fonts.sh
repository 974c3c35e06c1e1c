#!/usr/bin/env bash
# Copies the fonts that the site serves, and their licences, out of their packages.
set -euo pipefail
cd "$(dirname "$0")/.."

# An unchanged file keeps its date, or every build would look out of date.
copy() { cmp -s "node_modules/$1" "public/fonts/$2" || cp "node_modules/$1" "public/fonts/$2"; }

mkdir -p public/fonts
for weight in 400 700; do
  copy "@fontsource/josefin-sans/files/josefin-sans-latin-$weight-normal.woff2" "josefin-sans-$weight.woff2"
done
copy @fontsource/josefin-sans/LICENSE josefin-sans-license.txt
