#!/usr/bin/env bats
# The times of the atmosphere's steps in UFS. The small reports are synthetic.

load helpers

@test "the real run gives its answers" {
    needs_runs
    prof2tsv -q --steps "$RUNS/ufs/wave/out" | total 'phase [12]' self_s 3 | is '120 73.766'
}

@test "each phase is a record, under either name of the step's number" {
    for report in "$SMALL"/ufs{,-atmsteps}.txt; do
        exits 0 prof2tsv "$report"
        is < err
        pick name step model_time self_s < out | sed 's/\.*0*$//' | is 'phase 1|0||3' 'phase 2|0||0.5' 'phase 1|1||1.5' 'phase 2|1||0.25'
    done
}

@test "a log with a table gives that, unless --steps is given" {
    cat "$SMALL"/{ufs,fms}.txt > log
    prof2tsv -q < log | cmp - <(prof2tsv -q < "$SMALL/fms.txt")
    prof2tsv -q --steps < log | cmp - <(prof2tsv -q < "$SMALL/ufs.txt")
}

@test "a damaged line is an error, and the others are kept" {
    sed '2s/0\.50*/half/' "$SMALL/ufs.txt" | exits 1 prof2tsv
    says ':2: expected a number of seconds'
    total 'phase [12]' self_s 2 < out | is '3 4.75'
}

@test "the first finding of a log without its closing line is that the run has not ended" {
    sed '$d' "$SMALL/ufs.txt" > log
    first_finding log | holds 'not ended'
}
