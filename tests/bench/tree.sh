#!/usr/bin/env bash
# The report on a tree of 250 MPAS logs, from the page cache and from a slow file system.
set -euo pipefail
# shellcheck source=tests/bench/race.bash
. "$ROOT/tests/bench/race.bash"

# The real logs are of three models, and so make several families.
logs=("$SAMPLES"/mpas/public/*/log*)
if [ ! -f "${logs[0]}" ]; then
    echo '(the real MPAS logs are not here, so a generated one stands in)'
    { seq -f ' Begin timestep, and other words of step %g' 3000 && cat "$ROOT/tests/data/small/mpas.txt"; } > log
    logs=(log)
fi
for run in {0..249}; do
    mkdir -p "tree/case$((run / 10))/run$run"
    cp "${logs[run % ${#logs[@]}]}" "tree/case$((run / 10))/run$run"
done
profreport -q tree | grep -c '250 runs' > /dev/null

word_count_peer 'tree/*/*/log*'
race_peers 'profreport, 250 MPAS logs' 0.5 'profreport -q tree'
mkdir large
for copy in {0..9}; do cp -R tree "large/$copy"; done
race 'profreport, 2,500 MPAS logs' '' 'profreport -q large' '250 logs' 'profreport -q tree'
if slow=$(slow_files); then
    race 'the same on slow files' 5 "$slow; profreport -q tree" '--jobs 1' "$slow; profreport -q --jobs 1 tree"
fi
