#!/usr/bin/env bash
# bench.sh [PART ...]: run it with make bench, or make bench BENCH=speed. A part is a script here.
#
#   DRHOOK_PERL   drhook_merge_walltime.pl; without it those rows are skipped
#   SLOW_FILES    the source of a library to preload, which makes each open and first read wait 2 ms
#   RELEASE       the commit that is built as a peer (default 27825ce); it needs git's history
#   ROUNDS        how often each group of commands takes turns (default 3)
#   TMPDIR        needs 2 GB
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
export LC_ALL=C
ROUNDS=${ROUNDS:-3}
if [ -f "${DRHOOK_PERL:-}" ]; then
    DRHOOK_PERL=$(cd "$(dirname "$DRHOOK_PERL")" && pwd)/$(basename "$DRHOOK_PERL")
else
    DRHOOK_PERL=
fi
ROOT=$(cd "$here/../.." && pwd)
export DRHOOK_PERL ROUNDS ROOT

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# shellcheck disable=SC2046 # the names are single words
[ $# -gt 0 ] || set -- $(basename -s .sh "$here"/*.sh | grep -vx bench)
for part; do
    mkdir "$work/$part"
    (cd "$work/$part" && bash "$here/$part.sh")
    rm -rf "${work:?}/$part"
done
