#!/usr/bin/env bats
# Enzo's performance.out. The small reports are synthetic.

load helpers

@test "the real runs give their answers" {
    needs_runs
    prof2tsv "$RUNS/enzo/sample" > out
    pick ranks steps < out | uniq | is '4|73'
    total Total mean 6 < out | is '1 0.593026'
    total RebuildHierarchy mean 5 < out | is '1 0.17887'
    prof2tsv "$RUNS/enzo/earliest/chronos.out" > out
    pick ranks steps < out | uniq | is '|502'
    total Total mean 3 < out | is '1 34.875'
}

@test "the blocks' means are added up" {
    exits 0 prof2tsv --column sum_of_max "$SMALL/enzo.txt"
    is < err
    # The second block is twice the first.
    pick name mean sum_of_max < out | is 'Level_00|6.0|7.5' 'RebuildHierarchy|1.5|2.25' 'SetBoundaryConditions|3.0|4.5' 'Total|9.0|9.0'
    pick metric ranks run_s steps min max stdev < out | uniq | is 'incl_s|2|9.0|2|||'
}

@test "the earliest layout has no ranks, and its rate is no record" {
    prof2tsv "$SMALL/enzo-earliest.txt" | pick name mean ranks | is 'Level_0|6.0|' 'Level_1|0.0|' 'RebuildHierarchy|1.5|' 'Total|9.0|'
}

@test "each rank's time after a row is passed over" {
    prof2tsv "$SMALL/enzo-verbose.txt" | pick mean | is 2.0 0.5 3.0
}

@test "a step is a block's Total" {
    prof2tsv --steps --column updates "$SMALL/enzo.txt" | pick name step model_time self_s updates |
        awk -F'|' '{ print $1, $2, $3 == "", $4 + 0, $5 }' | is 'step 1 1 3 1000' 'step 2 1 6 2000'
}

@test "cycle 1 again is another run, and a later one a restart" {
    sed 's/processes: 2/processes: 8/' "$SMALL/enzo.txt" > again
    cat "$SMALL/enzo.txt" again | prof2tsv -q | pick run ranks run_s | uniq | is '.|2|9.0' '.:2|8|9.0'
    { cat "$SMALL/enzo.txt" && sed 4,9d "$SMALL/enzo.txt"; } | prof2tsv -q | pick run run_s steps | uniq | is '.|15.0|3'
}

@test "a damaged row is an error, and a block without its Total is skipped" {
    sed '6s/5.000000e-01/half/' "$SMALL/enzo.txt" | exits 1 prof2tsv
    says ':6: expected a name and four numbers'
    pick name mean < out | holds -x 'Total|9.0'
    head -n 12 "$SMALL/enzo.txt" | exits 0 prof2tsv
    says 'lacks its Total'
    pick mean < out | is 2.0 0.5 1.0 3.0
}

@test "pasted rows are told which line they lack" {
    sed -n 5,8p "$SMALL/enzo.txt" | refuses 1 "(format enzo), but a line such as 'Cycle_Number" prof2tsv
}

@test "the first finding is the boundary exchange, and not a level that holds it" {
    first_finding "$SMALL/enzo.txt" | is 'Communication and waiting take at least 3.00 s, or 33% of the run.'
}
