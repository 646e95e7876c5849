#!/bin/sh
# bats.sh VERSION TESTS...: runs the Bats on PATH, or else that version from npm.
set -eu
version=$1
shift

if command -v bats > /dev/null; then
    exec bats "$@"
fi
fetched=.bats/node_modules/bats/bin/bats
if [ ! -x "$fetched" ] && command -v npm > /dev/null; then
    npm install --silent --no-save --no-package-lock --prefix .bats "bats@$version" || true
fi
if [ -x "$fetched" ]; then
    exec "$fetched" "$@"
fi
echo "The tests need Bats 1.5 or later. Install it with 'apt install bats', 'dnf install bats'" \
    "or 'brew install bats-core', or install npm, and run make test again." >&2
exit 1
