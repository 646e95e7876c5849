# shellcheck shell=sh
for rate in '' --hz=1e9; do
    # shellcheck disable=SC2086 # no word at all for ticks
    mpilog2tsv -q --run r $rate tests/data/swift/hydro3-2019 | msgmatch -q |
        awk 'NR == 1 || NR % 60 == 0' | seed "messages$rate"
done
