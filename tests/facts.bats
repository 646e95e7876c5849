#!/usr/bin/env bats
# A run's facts reach every filter with no option.

load helpers

@test "a digest's days and layout reach statlayout" {
    in_case digest-readme-pipeline
    prof2tsv run | statlayout | pick years_per_day | sed -n 1p | holds '^23.67'
    prof2tsv run | refuses 2 '365 days' statlayout --days 30
}

@test "the size of a run is that of the summary beside its few files" {
    in_case few-ranks-hide-summary
    prof2tsv -q n064 n256 | statsum | statscale | treegrep CPL:ATM_RUN | pick ranks efficiency | is '64|1.0' '256|0.5'
}

@test "facts pass through parts and through the filters of trees" {
    in_case report-omits-missing-ranks
    prof2tsv -q run > in
    statsum --partial in | statsum | pick run_ranks read_ranks run_threads | uniq | is '12|6|3'
    treeinvert in | treerename A B | treegrep '*' | treemerge | pick run_ranks read_ranks | uniq | is '12|6'
    prof2tsv -q --no-header run | awk -F'\t' '{ print NF }' | uniq | is 9
}

@test "a history that an earlier release saved takes a new run" {
    in_case report-omits-missing-ranks
    prof2tsv -q --run before run | cut -f 1-9 | statsum > old
    prof2tsv -q --run new run | statsum | cat old - | statgate -q | pick run verdict | is 'new|same'
}

@test "a part of version 2 keeps its run's facts" {
    statsum "$DATA/saved/part-2.tsv" | pick mean run_ranks read_ranks run_threads | is '2.0|8|2|4'
}

@test "no cost is given without the threads, and nothing is said of ranks that were not read" {
    in_case cost-ignores-threads
    prof2tsv -q run | statlayout -q --days 1 | pick cost | uniq | is ''
    prof2tsv -q "$CASES/unread-ranks-called-idle/run" | statlayout -q --table | awk '/Idle/' | is
}

@test "a total that overflowed, and a run without rows, never pass the gate" {
    in_case stars-total-faster
    prof2tsv -q run?.out | refuses 1 'has no total' statgate
    in_case statgate-header-only
    exits 1 prof2tsv new
    head -n 1 h1.tsv | refuses 1 'no records' statgate h?.tsv -
}

@test "a bottom-up tree with threads has statsum's shares" {
    in_case invert-with-threads
    prof2tsv run | treeinvert | treemerge --depth 1 --match KERNEL | pick pct | is 60.0
}

@test "a name on different components' ranks is regrouped over all of them" {
    in_case regrouped-mean-too-large
    prof2tsv run | statsum -q --match halo | pick mean ranks | is '60.0|8'
}

@test "a table shows the time with callees where the input lacks them" {
    timers 'r|0|0|1|50|2||main' | statsum --table | holds 'with callees'
}
