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
copy @fontsource/bangers/files/bangers-latin-400-normal.woff2 bangers-400.woff2
copy @fontsource/nunito/files/nunito-latin-700-normal.woff2 nunito-700.woff2
for family in josefin-sans bangers nunito; do
  copy "@fontsource/$family/LICENSE" "$family-license.txt"
done
