#!/usr/bin/env bats
# Inputs cut at every byte. Values that derive from lost lines are not compared: self times, shares,
# a last Dr.Hook row's callers, and Omega_h's wall time.

load helpers

cut_everywhere() {
    sh "$SUPPORT/cut-everywhere.sh" "$@"
}

SUMMARY_COLUMNS=1,2,4,5,6,7,10,11,12,14,16,18,24,25

@test "a Dr.Hook profile" {
    cut_everywhere "$SMALL/drhook.txt" 1,2,3,4,5,6,7,8 drhook2tsv
}

@test "an ESMF table" {
    cut_everywhere "$SMALL/esmf.txt" 1,2,3,4,5,6,7,8,9 esmf2tsv
}

@test "an ESMF log" {
    cut_everywhere "$SMALL/esmf-log.txt" 1,2,3,4,5,6,7,8,9 esmf2tsv
}

@test "an ESMF summary" {
    cut_everywhere "$SMALL/esmf-summary.txt" $SUMMARY_COLUMNS esmf2tsv
}

@test "a GPTL report" {
    cut_everywhere "$SMALL/gptl.txt" 1,2,3,4,5,7,8,9 gptl2tsv
}

@test "a GPTL summary" {
    cut_everywhere "$SMALL/gptl-summary.txt" $SUMMARY_COLUMNS gptl2tsv
}

@test "an Omega_h report" {
    sed 11,17d "$SMALL/omegah.txt" | sed -n 1,14p > report
    cut_everywhere report 1,2,3,4,5,8,9 omegah2tsv
}

@test "Omega_h's TOP FUNCTIONS" {
    sed 1,18d "$SMALL/omegah.txt" > report
    cut_everywhere report $SUMMARY_COLUMNS omegah2tsv
}

@test "folded stacks" {
    head -n 3 "$SMALL/folded.txt" > stacks
    cut_everywhere stacks 1,2,8,9 folded2tsv --unit us
}

@test "a SWIFT log" {
    head -n 8 "$SMALL/swift.txt" > log
    cut_everywhere log 1,2,3,4,5,6,7,8,9,10,11 mpilog2tsv
}

@test "a stream" {
    cut_everywhere "$DATA/saved/timers-1.tsv" 1,2,3,4,5,6,7,8,9 treegrep '*'
}

@test "a part, which is never accepted cut" {
    cut_everywhere "$DATA/saved/part-1.tsv" 1,2,3,4,5,6,7,8,9,10 statsum
    is "cuts/$(wc -c < "$DATA/saved/part-1.tsv" | tr -d ' ')" < accepted # all but the last LF
}
