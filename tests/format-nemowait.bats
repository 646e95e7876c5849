#!/usr/bin/env bats
# NEMO's report of each rank's waiting. The small reports are synthetic.

load helpers

waits() {
    prof2tsv --format nemowait "$@"
}

@test "the real run gives its answers" {
    needs_runs
    waits "$RUNS/nemo/amm7" | statsum --metric self_s | pick name ranks mean max |
        awk -F'|' '{ printf "%s %d %.*f\n", $1, $2, $1 != "Computing", $3 } $1 == "Computing" { printf "%.0f\n", $4 }' |
        is 'Computing 1212 528' 648 'Waiting lbc_lnk 1212 219.2' 'Waiting global 1212 15.5'
}

@test "each rank has three self times, and its Total is the wall time" {
    exits 0 waits "$SMALL/nemowait.txt"
    is < err
    pick rank name self_s < out | sed 's/\.0*$//' | is '0|Computing|80' '0|Waiting lbc_lnk|15' '0|Waiting global|5' \
        '1|Computing|40' '1|Waiting lbc_lnk|45' '1|Waiting global|15'
    pick wall_s calls incl_s < out | uniq | is '100.000000||'
}

@test "it is read only when it is named" {
    cat "$SMALL"/nemo{,wait}.txt | prof2tsv -q | cmp - <(prof2tsv -q < "$SMALL/nemo.txt")
    refuses 1 "each rank's waiting" prof2tsv "$SMALL/nemowait.txt"
}

@test "CRLF, a prefix and a mail's quote change nothing" {
    for change in $'s/$/\r/' 's/^/  0: /' 's/^/[1,0]<stdout>:/' 's/^/> /' G; do
        sed "$change" "$SMALL/nemowait.txt" | waits | cmp - <(waits < "$SMALL/nemowait.txt")
    done
}

@test "a damaged or lost line is an error, and other ranks are kept" {
    for damage in '2s/15.000000/fifteen/' 2d; do
        sed "$damage" "$SMALL/nemowait.txt" | exits 1 waits
        says ":2: expected a rank's four lines"
        pick rank < out | is 1 1 1
    done
    CUT_STEP=7 sh "$SUPPORT/cut-everywhere.sh" "$SMALL/nemowait.txt" 1,2,6,7,8 prof2tsv --format nemowait
}

@test "the first finding is the uneven computing" {
    first_finding --format nemowait "$SMALL/nemowait.txt" | is 'Computing is uneven across the ranks.'
}
