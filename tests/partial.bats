#!/usr/bin/env bats

load helpers

# Nine ranks, in the files rank0 to rank8, of which several lack some regions.
make_ranks() {
    sh "$SUPPORT/random-timers.sh" 7 9 > all
    for rank in 0 1 2 3 4 5 6 7 8; do
        awk -F'\t' -v rank=$rank 'NR == 1 || $2 == rank' all > "rank$rank"
    done
}

@test "parts give the same bytes as one pass, for any split, order and stages" {
    make_ranks
    for tool in statsum treemerge 'statsum --per-thread each' 'treemerge --per-thread sum --metric self_s' \
        'statsum --by thread,name'; do
        $tool --absent zero all > expected
        $tool --partial rank7 rank0 > a
        $tool --partial rank3 > b
        $tool --partial rank8 rank1 rank2 rank6 rank5 rank4 > c
        cat c a b | $tool --absent zero | cmp - expected
        ${tool%% *} --partial b c | ${tool%% *} --absent zero - a | cmp - expected
    done
}

@test "a part without ranks fits with any other" {
    timers | statsum --partial > none
    timers 'r|0|0|1|2.0|||A' | statsum -q --partial | statsum none - none | pick metric sum | is 'incl_s|2.0'
}

@test "a rank given twice is refused" {
    make_ranks
    statsum --partial rank1 rank2 > a
    statsum --partial rank2 rank3 > b
    refuses 1 'rank 2 of run' statsum a b
}

@test "parts made with different options are refused" {
    make_ranks
    statsum --partial rank1 > a
    for options in '--metric incl_s' '--per-thread sum' '--by thread'; do
        # shellcheck disable=SC2086 # several words
        statsum --partial $options rank2 | refuses 1 "expected ${options% *}" statsum a -
        # shellcheck disable=SC2086
        refuses 1 'same options' statsum $options a
    done
    refuses 1 'combine it with that tool' treemerge a
    refuses 1 'different header' statsum a rank2
}

@test "a part that has lost or changed a line is refused" {
    make_ranks
    statsum --partial rank1 > a
    statsum --partial rank2 > b
    for line in $(seq 2 "$(wc -l < a)"); do
        sed "${line}d" a | refuses 1 part statsum b -
        head -n $((line - 1)) a | cat - b | refuses 1 part statsum
    done
    sed 's/^1/3/' a | refuses 1 'later release' statsum
    sed '/group/s/ / x/' a | refuses 1 damaged statsum
    sed '/ranks/s/1/x/2' a | refuses 1 damaged statsum
    sed 's/max$/most/' a | refuses 1 damaged statsum
    sed '8p' a | refuses 1 damaged statsum
}

@test "options that select belong to the combining step" {
    for option in --threshold=1 --top=1 --depth=1 --match=a --sort=max --absent=zero --table --no-header; do
        timers | refuses 2 'step that combines' treemerge --partial $option
    done
    timers | refuses 2 'hold no samples' statsum --partial --percentiles 50
    timers | statsum --partial | refuses 2 'hold no samples' statsum --percentiles 50
}

@test "a stream and a part of version 1 still open" {
    for saved in timers-1.tsv part-1.tsv; do
        statsum --absent zero "$DATA/saved/$saved" | pick name pct mean min_rank calls run_s |
            is 'SOLVE|83.333333333|2.5|1|24|3.0' 'MAIN|16.666666667|0.5|1|1|3.0'
    done
}

@test "so do summaries, requests and messages of version 1" {
    statsum "$DATA/saved/summaries-1.tsv" | pick name pct mean min_rank calls run_s |
        is 'SOLVE|83.333333333|2.5|1|24|3.0' 'MAIN|16.666666667|0.5|1|1|3.0'
    msgmatch -q "$DATA/saved/requests-1.tsv" | pick src dst latency lateness | is '0|1|2000|100' '1|0|-50|450'
    statsum "$DATA/saved/messages-1.tsv" | pick subtype max | is 'xv|2000.0' 'rho|-50.0'
}

@test "so do the streams of the rank and run filters" {
    while read -r kind column sum; do
        statsum --by run --metric "$column" "$DATA/saved/$kind-1.tsv" | pick sum | xargs | is "$sum"
    done <<'END'
balance work_max 4.0
region-balance mean 4.0
outliers extra_s 2.0
map value 6.0
changes delta -3.0
scaling value 8.0 5.0
verdicts delta 1.0
layout busy_s 15.0
blame wait 550.0
END
    for kind in map scaling verdicts; do
        scatterdat --gnuplot "$DATA/saved/$kind-1.tsv" | holds '^set terminal'
    done
}
