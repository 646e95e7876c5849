#!/usr/bin/env bash
# profreport against the plain pipeline on a real run, and the size of its page at 100,000 ranks.
set -euo pipefail
# shellcheck source=tests/bench/race.bash
. "$ROOT/tests/bench/race.bash"

# The target is 1.3 times the speed of the release, and 64 MB.
drhook_run run
release_peer 'profreport -q --html run'
race_peers 'profreport --html DIR' 1.3 'profreport -q --html run' 'drhook2tsv|statsum' 'drhook2tsv -q run | statsum'
race 'profreport DIR' '' 'profreport -q run'
profreport -q --html run > real.html
rm -r run

awk -v ranks=100000 -v regions=37 -v width=125 -v slow='10[0-9]' -v writer=0 -f "$ROOT/tests/support/model-run.awk" > large
race '--html, 100000 ranks' '' 'profreport --html large' statsum 'statsum large'
profreport --html large > large.html
grep -q 'Ranks 100-109 are slow' large.html
echo "pages: $(($(wc -c < real.html) / 1000)) kB, and $(($(wc -c < large.html) / 1000)) kB at 100000 ranks; the limit is 1000 kB"
