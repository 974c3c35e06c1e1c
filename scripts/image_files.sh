#!/usr/bin/env bash
# Gathers all that the container's image holds. FOLDER/system gets the packaged program, the libraries that it is
# linked to and the certificate store. FOLDER/writable gets the folders that it writes to.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=${1:?usage: image_files.sh FOLDER}
system=$folder/system
umask 022

mkdir -p "$system"/usr/local/{bin,lib} "$folder"/writable/{data,tmp}
cp -R dist/parlour "$system/usr/local/lib/"
ln -s ../lib/parlour/parlour "$system/usr/local/bin/parlour"
libraries=$(ldd dist/parlour/parlour | grep -o '/[^ ]*')
for file in $libraries /etc/ssl/certs/ca-certificates.crt; do
  install -D "$file" "$system$file"
done
echo 'parlour:x:10001:10001::/data:' >"$system/etc/passwd"
chmod -R a+rX "$system"
