#!/usr/bin/env bats
# Inputs cut at every byte. Values that derive from lost lines are not compared: self times, shares,
# a last Dr.Hook row's callers, and Omega_h's wall time.
# shellcheck disable=SC2016 # $0 is awk's

load helpers

cut_everywhere() {
    sh "$SUPPORT/cut-everywhere.sh" "$@"
}

SUMMARY_COLUMNS=1,2,4,5,6,7,10,11,12,14,16,18,24,25

@test "the check fails a program that refuses every cut, invents a record, or loses one" {
    printf '%s\n' name 11 22 33 > in
    exits 0 cut_everywhere in 1 awk 'length($0) == 2 || NR == 1'
    exits 1 cut_everywhere in 1 sh -c 'echo bad >&2; exit 1'
    holds 'the whole file has status 1' out
    CUT_STEP=1 exits 1 cut_everywhere in 1 awk 1
    holds 'status 0 with 1$' out
    exits 1 cut_everywhere in 1 sh -c 'cmp -s - in && cat in || { echo bad >&2; exit 1; }'
    holds 'no cut gives some' out
    exits 1 cut_everywhere in 1 awk '{ line[NR] = $0 } END { for (i = 1; i <= NR && NR != 3; i++) if (length(line[i]) > 1) print line[i] }'
    holds 'where a shorter cut has 1' out
}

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
    cut_everywhere "$SMALL/gptl.txt" 1,2,3,4,5,7,8,9 gptl2tsv --no-split-shared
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

# A summary's sums and calls derive from the run's size, which some reports state after the rows.
# TAU's flat row of a routine stands in for call paths that were cut off.
@test "every layout of the formats that only prof2tsv reads" {
    local -x CUT_ALSO=$'tide\t0\t0\t200002\t1.500012\t1.500012\t7.500262\tlimit\tlimit'
    for report in $(small_reports --new); do
        echo "$report"
        if [[ $(format_of "$report") =~ enzo|gadget ]]; then
            continue
        elif [ "$(format_of "$report")" = ufs ]; then
            cut_everywhere "$report" 1,2,3,4,5,8 prof2tsv --steps
        elif prof2tsv -q "$report" | sed -n 1p | holds metric; then
            cut_everywhere "$report" 1,2,4,24,25 prof2tsv --summary
        else
            cut_everywhere "$report" 1,2,3,4,5,8 prof2tsv --per-rank
        fi
    done
}

# These have at most two blocks. One that is cut in its second is rightly a run of the first alone.
@test "a log of blocks gives the run up to its last whole one" {
    for report in "$SMALL"/{enzo,gadget}*.txt; do
        echo "$report"
        awk '/^(Step|Cycle_Number) / && ++blocks == 2 { exit } 1' "$report" | prof2tsv -q > first
        CUT_ALSO=$(cat first) CUT_ALL_OR_NOTHING=1 cut_everywhere "$report" 1,2,4,24,25 prof2tsv --summary
    done
}

@test "a stream" {
    cut_everywhere "$DATA/saved/timers-1.tsv" 1,2,3,4,5,6,7,8,9 treegrep '*'
}

@test "a part, which is never accepted cut" {
    CUT_STEP=1 CUT_ALL_OR_NOTHING=1 cut_everywhere "$DATA/saved/part-1.tsv" 1,2,3,4,5,6,7,8,9,10 statsum
    is "cuts/$(wc -c < "$DATA/saved/part-1.tsv" | tr -d ' ')" < accepted # all but the last LF
}
