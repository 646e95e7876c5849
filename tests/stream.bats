#!/usr/bin/env bats
# Streams that other tools have had their hands on.

load helpers

setup_file() {
    drhook2tsv --run r "$DATA/drhook/names" > "$BATS_FILE_TMPDIR/in"
    statsum "$BATS_FILE_TMPDIR/in" > "$BATS_FILE_TMPDIR/expected"
}

stream() {
    cat "$BATS_FILE_TMPDIR/in"
}

reads_the_same() {
    statsum -q "$@" | cmp - "$BATS_FILE_TMPDIR/expected"
}

@test "a stream is read without its header, as awk and grep leave it" {
    stream | tail -n +2 | reads_the_same
    stream | awk -F'\t' '$4 + 0 > 1' | statsum | pick name calls | is 'RECURSE|12'
    stream | grep solve | statsum | pick name | is solvepoisson 'solve poisson'
    stream | statsum | grep MASTER | treemerge | pick name | is MASTER
    mpilog2tsv "$SMALL/swift.txt" | grep xv | msgmatch -q | grep xv | statsum | pick sum | is 2000.0
}

@test "a header that sort has moved, or cat repeated, is skipped" {
    stream | sort | reads_the_same
    stream | awk -F'\t' 'NR == 1 || $2 == 0 || $2 == 1' > first
    stream | awk -F'\t' 'NR == 1 || $2 == 2 || $2 == 3' > second
    cat first second | reads_the_same
    reads_the_same first - < second
}

@test "a rank that goes on in another stream gets a note" {
    timers 'r|0|0|1||1.0||a' > in
    exits 0 statsum in in
    says 'goes on in another stream'
}

@test "columns are found by name" {
    stream | awk -F'\t' -v OFS='\t' '{ print $9, "x", $8, $7, $6, $5, $4, $3, $2, $1 }' | reads_the_same
    stream | cut -f 2,6,9 | statsum --top 1 | pick run name sum | is '|solvepoisson|0.201'
}

@test "CRLF, a byte-order mark, blank lines and a title change nothing" {
    stream | sed $'s/$/\r/' | reads_the_same
    { printf '\357\273\277' && stream; } | reads_the_same
    stream | awk '{ print; print ""; print "\t\t" }' | reads_the_same
    { echo 'Timers of the test run' && stream; } | reads_the_same
}

@test "a spreadsheet's quotes and exponents change nothing" {
    stream | awk -F'\t' -v OFS='\t' '{ for (i = 1; i <= NF; i++) $i = "\"" $i "\""; print }' | reads_the_same
    stream | awk -F'\t' -v OFS='\t' 'NR > 1 { $4 = $4 ".0"; $6 = sprintf("%E", $6); $8 = "\"" $8 "\"" } 1' | reads_the_same
}

@test "a stream that Miller or datamash has passed on is read" {
    needs mlr
    needs datamash
    stream | mlr --tsv sort -nr rank | reads_the_same
    stream | datamash reverse | reads_the_same
}

@test "commas, for tabs or for points, are refused with the cause" {
    stream | tr '\t' , | refuses 1 'not as CSV' statsum
    stream | tr . , | refuses 1 'stdin:2: expected a number in column incl_s' statsum
    says 'decimal point'
    stream | expand | refuses 1 "keep a stream's tabs" statsum
    refuses 1 converter statsum "$SMALL/drhook.txt"
}

@test "a malformed record stops the filter, and no totals come out" {
    for record in 'r|1|0|1|1.0|1.0||A' 'r|1|0|1|1.0|1.0||A|A|A' 'r|1|0|1|1.0|nan||A|A' 'r|1|0|1|1.0|1.0.0||A|A' \
        'r|-1|0|1|1.0|1.0||A|A' 'r||0|1|1.0|1.0||A|A' 'r|1|0|1.5|1.0|1.0||A|A' 'r|1|0|1|1.0|1e400||A|A' \
        'r|2147483648|0|1|1.0|1.0||A|A' 'r|1|0|18446744073709551616|1.0|1.0||A|A' 'r|1|0|1|1.0|1.0|||A' \
        'job finished'; do
        { timers 'r|0|0|1|1.0|1.0||A' && records "$record"; } | refuses 1 'stdin:3: expected' statsum
    done
}

@test "another header, or one of unknown records, is refused" {
    { stream && requests; } | refuses 1 'different header' statsum
    records 'a|b|a' | refuses 1 "column 'a' twice" statsum
    records '1|2|3' | refuses 1 'keep the header' statsum
    records 'a|b|c|d|5|6|7|8|9' | refuses 1 'kind was guessed' statsum
}

@test "a last line without LF is kept with a note if it is whole" {
    printf %s "$(timers 'r|0|0|1|1.0|1.0||a;bc')" > in
    exits 0 statsum in
    says 'in:2: note: the last line has no newline'
    head -c "$(($(wc -c < in) - 1))" in | refuses 1 'was cut' statsum
    printf %s "$(requests 'r|1|0|1|send|x|1|8|1|2|tic')" | refuses 1 'was cut' msgmatch
}

@test "trailing tabs and a header in capitals are accepted" {
    timers 'r|0|0|1||1.0||a' > in
    sed $'s/$/\t\t/' in | statsum | cmp - <(statsum in)
    awk 'NR == 1 { $0 = toupper($0) } 1' in | statsum | cmp - <(statsum in)
}

@test "a hole of NUL bytes in a stream is an error" {
    timers 'r|0|0|1||1.0||a' 'r|0|0|1||1.0||b~~~c' | tr '~' '\000' | refuses 1 'stdin:3: expected a record, found NUL bytes' statsum
}

@test "a filter's result that has a rank and a name is not taken for timers" {
    records 'run|role|rank|finding|ratio|extra_s|name|path' 'r|0|3|region|2.0|1.5|a|a' > in
    refuses 1 'expected timers or summaries, found outliers' treemerge in
    statsum --metric extra_s in | pick sum name | is '1.5|a'
}

@test "timers with further columns are checked as closely as any" {
    wide() { timers 'r|0|0|1|1.0|1.0||'{a,b,c,d} | sed "1s/\$/${TAB}host${TAB}x/; 2,\$s/\$/${TAB}n1${TAB}/"; }
    wide | statsum | pick name mean | is {a,b,c,d}'|1.0'
    wide | sed "4s/$TAB\$//" | statsum | cmp - <(wide | statsum)
    wide | sed "4s/${TAB}c${TAB}n1.*//" | refuses 1 'stdin:4: expected 11 fields, found 8' statsum
    wide | sed "4s/\$/${TAB}y/" | refuses 1 'stdin:4: expected 11 fields, found 12' statsum
}
