#!/bin/sh
# bats.sh VERSION FILES...: runs the Bats on PATH, or else that version from npm, on as many files at
# once as there are processors, or TEST_JOBS.
set -eu
version=$1
shift

bats=.bats/node_modules/bats/bin/bats
if command -v bats > /dev/null; then
    bats=bats
elif [ ! -x $bats ] && command -v npm > /dev/null; then
    npm install --silent --no-save --no-package-lock --prefix .bats "bats@$version" || true
fi
if ! command -v $bats > /dev/null; then
    echo "The tests need Bats 1.5 or later. Install it with 'apt install bats', 'dnf install bats'" \
        "or 'brew install bats-core', or install npm, and run make test again." >&2
    exit 1
fi

# A login node has many processors, which others need too.
processors=$(getconf _NPROCESSORS_ONLN)
jobs=${TEST_JOBS:-$((processors < 8 ? processors : 8))}

# Each file's results are printed whole, when it has ended.
# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" sh -c '
    start=$(date +%s)
    results=$("$0" --tap "$1" 2>&1 < /dev/null)
    status=$?
    printf "# %s, %s s\n%s\n" "$1" $(($(date +%s) - start)) "$results"
    exit $((status != 0))' $bats
