#!/usr/bin/env bats
# Runs with a planted cause, whose true gain comes from running the model again without it.

load helpers

simulate() {
    awk -v cause="$1" -v size="$2" -v ranks="$3" -v seed="$4" -v fixed="${5:-0}" -f "$SUPPORT/parallel-run.awk"
}

# comes_first CAUSE TOPIC NAME [TOLERANCE]: at each size the first finding is of that topic and name.
# Its range holds the gain, give or take the noise, and its top is within the tolerance of it.
comes_first() {
    local setting gain
    for setting in '0.7 8 1' '0.9 16 2' '1.2 24 3'; do
        # shellcheck disable=SC2086 # three arguments
        simulate "$1" $setting > in && simulate "$1" $setting 1 > fixed
        gain=$(awk -F'\t' 'FNR == 2 { wall[++n] = $7 } END { print wall[1] - wall[2] }' in fixed)
        ${FILTER:-cat} in | profreport -q --tsv | pick order topic name gain_min_s gain_max_s | sed -n 1p > first
        echo "$setting: $(< first) for a gain of $gain"
        cut -d '|' -f 1-3 first | is "1|$2|$3"
        awk -F'|' -v gain="$gain" -v tolerance="${4:-1}" '
            { exit $5 != "" && !($4 <= 1.05 * gain && $5 >= 0.95 * gain && $5 <= (1 + tolerance) * gain) }' first
    done
}

@test "uneven work comes first, also where the ranks wait under the name of work" {
    comes_first uneven imbalance convection 0.15
    comes_first hidden imbalance convection 0.15
    FILTER=statsum comes_first uneven imbalance convection 0.15
}

@test "imbalance that the totals hide comes first" {
    comes_first moving imbalance convection 0.15
    simulate opposed 0.9 16 1 | profreport --tsv | pick order topic name | sed -n 1,2p | sort |
        is '1|imbalance|'{dynamics,radiation}
}

@test "slow ranks come first" {
    comes_first slow slow_ranks '' 0.15
}

@test "work or writing on one rank comes first, also in a summary" {
    for filter in cat statsum; do
        FILTER=$filter comes_first serial odd_rank budgets 0.15
        FILTER=$filter comes_first writer serial_io write_history 0.15
    done
}

@test "start-up, output and a slow network come first" {
    comes_first startup startup initialize 0.15
    comes_first output io write_history 0.15
    simulate network 1.5 8 1 | profreport | tr -s ' \n' ' ' | holds '1. Communication[^:]*most is transfer'
}

@test "nothing is found where nothing was planted, or where uneven work cancels" {
    for seed in 1 2 3 4 5; do
        for cause in none cancelling; do
            simulate $cause 0.9 $((4 * seed + 4)) $seed > in
            for filter in cat statsum; do
                $filter in | profreport -q --tsv | pick topic | uniq | is hotspot
            done
        done
    done
}
