#!/usr/bin/env bash
# The rank tools against statsum on a real run, and their growth with ranks and roles.
set -euo pipefail
# shellcheck source=tests/bench/race.bash
. "$ROOT/tests/bench/race.bash"

tools=(rankbalance 'rankbalance --regions' rankoutliers rankmap)

# The target is at most 3 times statsum's time, which is a ratio of 0.33, and 32 MB.
drhook_run run
drhook2tsv -q run > timers.tsv
rm -r run
for tool in "${tools[@]}"; do
    race "$tool FILE" 0.33 "$tool -q timers.tsv" statsum 'statsum timers.tsv'
done
race 'treerename FILE' '' "treerename -q ':.*' '' timers.tsv" sed "sed 's/:[^[:space:]]*//g' timers.tsv"

# model RANKS RANKS_PER_ROLE: 40 regions on each rank, with a grid, a slow node and a writer.
model() {
    awk -v ranks="$1" -v roles=$(($2 ? $1 / $2 : 0)) -v regions=37 -v width=125 -v slow='10[0-9]' -v writer=0 \
        -f "$ROOT/tests/support/model-run.awk"
}

# sparse RANKS: each runs 10 of 200 regions, so that nearly each has a role of its own.
sparse() {
    awk -v ranks="$1" -v OFS='\t' 'BEGIN {
        srand(1)
        print "run", "rank", "thread", "calls", "incl_s", "self_s", "wall_s", "name", "path"
        for (rank = 0; rank < ranks; rank++)
            for (i = 0; i < 10; i++) {
                do region = int(200 * rand()); while (taken[region] == rank + 1)
                taken[region] = rank + 1
                seconds = sprintf("%.3f", 1 + rand())
                print "r", rank, 0, 10, seconds, seconds, 20, "f" region, "f" region
            }
    }'
}

# The target is 15 times as long, which is a ratio of 0.067.
sparse 2000 > small
sparse 20000 > large
for tool in "${tools[@]}"; do
    release_peer "$tool -q large"
    race_peers "$tool, sparse" 0.067 "$tool -q large" '2,000 ranks' "$tool -q small"
done

# Linear work takes ten times as long on the larger input. The limit on memory is 32 MB, and 8 bytes
# for each of the 4 million times. Each role has 37 names of its own, which the limit leaves out.
printf '\n%-24s %-24s %6s %6s %5s %6s %6s %6s\n' 'from 10000 ranks' work s '10x s' ratio MB '10x MB' limit
for per_role in 0 1000 100 10; do
    model 10000 $per_role > small
    model 100000 $per_role > large
    roles=$((per_role ? 100000 / per_role : 1))
    rankbalance -q large | awk -v roles=$roles 'END { exit NR != roles + 1 }'
    if [ $per_role = 0 ]; then
        rankoutliers large | awk '{ found[$4]++ } END { exit found["slow"] != 10 || found["region"] != 1 }'
        rankmap -q large | awk 'END { exit $3 != 124 }'
    fi
    input="to $roles role(s)"
    for tool in "${tools[@]}" statsum; do
        measure "$ROUNDS" "$tool -q small > /dev/null" "$tool -q large > /dev/null" | xargs |
            awk -v input="$input" -v tool="$tool" '{
                printf "%-24s %-24s %6.3f %6.3f %5.1f %6.1f %6.1f %6s\n", input, tool, $1, $3, $3 / $1,
                    $2 / 1024, $4 / 1024, tool == "statsum" ? "" : sprintf("%.1f", 32 + 8 * 4e6 / 2 ^ 20) }'
        input=
    done
done
