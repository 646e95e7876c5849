#!/usr/bin/env bash
# The work that needs most memory, beside an earlier release. Here the target is in MB.
set -euo pipefail
# shellcheck source=tests/bench/race.bash
. "$ROOT/tests/bench/race.bash"

# beside_release WORK TARGET COMMAND
beside_release() {
    release_peer "$3"
    race_peers "$@"
}

awk 'BEGIN { for (i = 0; i < 3000000; i++) printf "r\t%d\t0\t1\t%d.5\t%d.25\t\tf%d\tf%d\n", i / 3, i % 977, i % 977, i % 3, i % 3 }' > in
statsum in | awk -F'\t' 'NR > 1 && $12 != 1000000 { exit 1 }'
beside_release 'statsum, a million ranks' '4 MB' 'statsum in'

drhook_run run
drhook2tsv -q run > in
rm -r run
beside_release 'statsum --by rank,name' '200 MB' 'statsum --by rank,name in'
race 'the same with --partial' 0.67 'statsum --by rank,name --partial in' 'without' 'statsum --by rank,name in'

statsum in | awk -F'\t' -v OFS='\t' 'NR == 1 { print; next } { row[NR] = $0 }
    END { for (run = 1; run <= 1000; run++) for (i = 2; i <= NR; i++) { $0 = row[i]; $1 = "r" run; print } }' > summaries
beside_release 'statsum, summaries of 1,000 runs' '128 MB' 'statsum -q summaries'
rm summaries

# All sends come before any receive, so each of the messages has to wait.
awk 'BEGIN { for (i = 0; i < 20000000; i++) { k = i % 10000000; from = k % 100; to = (from + 1) % 100; sends = i < 10000000
    printf "r\t1\t%d\t%d\t%s\tx\t%d\t8\t%d\t%d\ts\n", sends ? from : to, sends ? to : from, sends ? "send" : "recv", k / 100, i, i + 9 } }' > in
[ "$(msgmatch -q --no-header in | wc -l)" -eq 10000000 ]
ROUNDS=1 beside_release 'msgmatch, 10 million messages' '900 MB' 'msgmatch -q in'
