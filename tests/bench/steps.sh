#!/usr/bin/env bash
# Long logs of steps. A million must go through prof2tsv | stepsum within 2.5 times the time of a
# count of their words, which is a ratio of 0.4, and in 64 MB. Both tools' time must be linear.
set -euo pipefail
# shellcheck source=tests/bench/race.bash
. "$(dirname "$0")/race.bash"

# wrf_log STEPS: with noise, a dear first step, a period and three stalls.
wrf_log() {
    awk -v n="$1" -v noise=0.05 -v first=9 -v every=40 -v dear=2 -v stalls=777,5555,91919 -v stall=5 \
        -f "$ROOT/tests/support/steps.awk"
}

wrf_log 1000000 > log
[ "$(prof2tsv log | stepsum | awk -F'\t' '$2 == "periodic" { print $3, $7 }')" = '25000 40' ]
word_count_peer log
race_peers 'prof2tsv | stepsum, 1e6 steps' 0.4 'prof2tsv log | stepsum'

prof2tsv log > 1e6
head -n 100001 1e6 > 1e5
rm log
race 'stepeta, 1e6 steps' '' 'stepeta --until 400d 1e6' '1e5 steps' 'stepeta --until 400d 1e5'
race 'stepsum, 1e6 steps' '' 'stepsum 1e6' '1e5 steps' 'stepsum 1e5'
rm 1e5 1e6

wrf_log 10000000 | prof2tsv > 1e7
ROUNDS=1 race 'stepsum, 1e7 steps' '' 'stepsum 1e7'
