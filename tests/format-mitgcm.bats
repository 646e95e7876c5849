#!/usr/bin/env bats

load helpers

# blocks TITLE...: each takes one second.
blocks() {
    local title
    for title; do
        printf '(PID.TID 0000.0001) %s\n' "Seconds in section \"$title\":" 'User time: 1.' 'System time: 0.' \
            'Wall clock time: 1.0' 'No. starts: 1' 'No. stops: 1' 'PAPI_FP_OPS: 77'
    done
}

@test "the real logs give their known values" {
    answers_hold mitgcm
}

@test "each block is a timer, under the one that its hint means" {
    exits 0 prof2tsv --all-columns "$SMALL/mitgcm.txt"
    is < err
    pick path calls incl_s self_s user system hint < out | is \
        'ALL|1|10.0|1.0|9.5|0.25|THE_MODEL_MAIN' \
        'ALL;THE_MAIN_LOOP|1|9.0|0.5|8.5|0.0|THE_MODEL_MAIN' \
        'ALL;THE_MAIN_LOOP;MAIN LOOP|1|8.5|0.25|8.0|0.0125|THE_MAIN_LOOP' \
        'ALL;THE_MAIN_LOOP;MAIN LOOP;FORWARD_STEP|12|8.25|8.175|7.0|0.0|THE_MAIN_LOOP' \
        'ALL;THE_MAIN_LOOP;MAIN LOOP;FORWARD_STEP;I/O (WRITE)|3|0.075|0.075|0.0|0.0|FORWARD_STEP'
    pick rank thread wall_s host < out | uniq | is '0|0|10.0|n21'
}

@test "abbreviated hints are known, and of two namesakes the first is the parent" {
    blocks 'ALL [THE_MODEL_MAIN]' 'LOAD_FIELDS_DRIVER [ALL]' 'A [LOAD_FLDS_DRIVER]' 'A  [ALL]' \
        'TRC_CORRECTION_STEP [A]' 'B [TRC_CORR_STEP]' 'MOM_CORRECTION_STEP [ALL]' 'C [MOM_CORR_STEP]' |
        prof2tsv -q | pick path | grep ';[ABC]$' | is 'ALL;LOAD_FIELDS_DRIVER;A' 'ALL;A' \
        'ALL;LOAD_FIELDS_DRIVER;A;TRC_CORRECTION_STEP;B' 'ALL;MOM_CORRECTION_STEP;C'
}

@test "a block that cannot be placed goes under ALL, and leaves no self time known" {
    blocks 'ALL [THE_MODEL_MAIN]' 'EARLY [LATE]' 'LATE [ALL]' 'NO HINT' | exits 0 prof2tsv
    says ":8: note: no earlier timer is known to hold 'EARLY'"
    pick path self_s < out | is 'ALL|' 'ALL;EARLY|' 'ALL;LATE|' 'ALL;NO HINT|'
}

@test "an excerpt without ALL has roots, and no wall time" {
    blocks 'A [B]' 'C [A]' | prof2tsv -q | pick path self_s wall_s | is 'A||' 'A;C||'
}

@test "a directory gives its ranks, and says how many are missing" {
    sed 's/nP\(.\) =    1/nP\1 =    2/' "$SMALL/mitgcm.txt" > STDOUT.0000
    sed 's/0000.0001/0003.0001/; s/n21/n22/' STDOUT.0000 > STDOUT.0003
    exits 0 prof2tsv --column host .
    says 'read 2 of 4 ranks'
    pick rank host < out | uniq | is '0|n21' '3|n22'
    cat STDOUT.* | prof2tsv -q --column host | cmp out -
}

@test "a second ALL starts another run" {
    blocks ALL 'A [ALL]' ALL | prof2tsv -q | pick run path | is '.|ALL' '.|ALL;A' '.:2|ALL'
}

@test "a damaged block is an error, and its children keep their place" {
    local script
    for script in '19s/8.5/slow/' 19d; do
        sed "$script" "$SMALL/mitgcm.txt" | exits 1 prof2tsv
        pick name self_s < out | is 'ALL|1.0' 'THE_MAIN_LOOP|' 'FORWARD_STEP|8.175' 'I/O (WRITE)|0.075'
        pick path < out | holds -x 'ALL;THE_MAIN_LOOP;MAIN LOOP;FORWARD_STEP'
    done
    says ":16: this block lacks its 'Wall clock time:' line"
}

@test "a lost or cut title is an error, and leaves no self time known" {
    local script
    for script in 28d '28s/WRITE.*//'; do
        sed "$script" "$SMALL/mitgcm.txt" | exits 1 prof2tsv
        says ':28: expected'
        pick incl_s self_s < out | is '10.0|' '9.0|' '8.5|' '8.25|'
    done
}

@test "a log that stops with a block may have been cut" {
    head -n 15 "$SMALL/mitgcm.txt" | exits 0 prof2tsv
    says 'nothing follows the last timer'
}

@test "timers that ran within MAIN LOOP go under it" {
    in_case mitgcm-main-loop
    prof2tsv STDOUT.0000 | treegrep 'MAIN LOOP' | pick self_s | is 0.0
}

@test "a timer whose hint names no timer goes under its one caller" {
    in_case mitgcm-rbcs
    prof2tsv STDOUT.0000 | treegrep LOAD_FIELDS_DRIVER | pick self_s | is 2.0
}
