#!/usr/bin/env bats
# What a person sees at a terminal.

load helpers

@test "statsum's table opens with the run and closes with what is shown" {
    drhook2tsv < "$SMALL/drhook.txt" | statsum --table --threshold 50 | is \
        'toy: 2 ranks x 2 threads, wall 3.000 s (min 2.000, max 4.000, sd 1.414)' \
        'self seconds per rank (slowest thread), mean over 50% of the run' \
        '   %   mean    min @rank    max @rank  stdev  imbal%  ranks  thr  calls  per call  name' \
        '83.3  2.500  2.000 @1     3.000 @0     0.707    33.3      2    1     24    208 ms  SOLVE' \
        '1 of 2 rows, 83.3% of the total'
}

@test "the table says how much of the wall time is missing from the input" {
    drhook2tsv "$SMALL/drhook.txt" | treegrep MAIN | statsum --table | tail -n 1 |
        is '1 of 1 rows, 100.0% of the total; 75.0% of the wall time is not in this input'
}

@test "a tree is indented, and empty columns are left out" {
    esmf2tsv < "$SMALL/esmf-summary.txt" | treemerge --table --depth 2 | is \
        '.: 12 ranks, 10.000 s' \
        'inclusive seconds from a summary' \
        '    %    mean   self    min @rank     max @rank  imbal%  ranks  calls  per call  region' \
        '100.0  10.000  7.500  9.000 @0     11.000 @11      18.2     12     12   10.0  s  [ESMF]' \
        ' 20.0   6.000  6.000  5.000 @10     7.000 @8       28.6      4                     ocean 1' \
        '  5.0   0.500  0.500  0.250 @3      1.000 @11      75.0     12     24    250 ms    halo' \
        '3 of 4 rows; self includes the callees that are not shown'
}

@test "a caller without a record still has its line" {
    timers 'r|0|0|1|1.0|1.0||a;b;c' | treemerge --table | awk 'NR == 3 { at = index($0, "region") } NR > 3 && NR < 7 { print substr($0, at) }' |
        is a '  b' '    c'
}

@test "names are decoded, but control characters are not" {
    timers 'r%1B|0|0|1||3.0||a%3Bb 5%25' $'r%1B|0|0|1||2.0||%1B[2J%07\xc2\x9b\e' 'r%1B|0|0|1||1.0||%00' |
        statsum --table > out
    awk '/  s  / { sub(/.*  s  /, ""); print }' out | is 'a;b 5%' '%1B[2J%07%C2%9B%1B' '(empty)'
    grep -q '^r%1B: ' out
}

@test "other records have a shorter table, with their unit" {
    mpilog2tsv < "$SMALL/swift.txt" | msgmatch -q | statsum --table --percentiles 50 | is '.' 'latency in ticks' \
        '    %  mean   min   max  stdev   sum  n   p50  subtype' \
        '102.6  2000  2000  2000      0  2000  1  2000  xv' \
        ' -2.6   -50   -50   -50      0   -50  1   -50  rho' '2 of 2 rows'
}

@test "with a sample for each thread, the thread stands beside the rank" {
    timers 'r|0|0|1||0.001||a' 'r|0|1|1||0.002||a' | statsum --table --per-thread each |
        holds '0.00100 @0.0  *0.00200 @0.1'
}

@test "a terminal gets the table, and --tsv or a pipe the stream" {
    drhook2tsv "$DATA"/drhook/{wall12,serial} | statsum > summary.tsv
    for tool in statsum treemerge statdiff statscale; do
        terminal "$tool -q summary.tsv" | sed -n 1,2p | cmp - <($tool --table summary.tsv | head -n 2)
        terminal "$tool -q --tsv summary.tsv" | cmp - <($tool summary.tsv)
    done
}

@test "THRESHOLD_PERCENT applies only to statsum's table of timers" {
    drhook2tsv "$SMALL/drhook.txt" > in
    export THRESHOLD_PERCENT=50
    statsum --table in | tail -n 1 | holds '^1 of 2'
    statsum --table --threshold 0 in | tail -n 1 | holds '^2 of 2'
    statsum in | statsum --table | tail -n 1 | holds '^2 of 2'
    treemerge --table in | tail -n 1 | holds '^3 of 3'
    THRESHOLD_PERCENT=some refuses 2 THRESHOLD_PERCENT statsum --table in
}

@test "progress shows after a second, only at a terminal, and is erased" {
    timers 'r|0|0|1||1.0||a' > in
    slowly='{ sleep 1.5; cat in; }'
    sh -c "$slowly | statsum > /dev/null 2> err" &
    terminal "$slowly | statsum > /dev/null" > screen
    wait $!
    is < err
    grep -q 'statsum: read 0.0 MB' screen
    tail -c 4 screen | cmp - <(printf '\r\033[K')
}

@test "a terminal gets a screenful that fits 100 columns, and --table all rows" {
    generate drhook 3 200 2 | drhook2tsv --run r > in
    terminal 'statsum in' > screen
    awk 'length($0) > 100' screen | is
    grep -c . screen | is 21
    tail -n 2 screen | cut -d , -f 1 | is '16 of 200 rows' '184 more rows; --table shows all.'
    terminal 'statsum --table in' | grep -c . | is 204
    terminal 'statsum --top 30 in' | grep -c . | is 34
    terminal 'treemerge in' | awk 'length($0) > 100' | is
}

@test "the column that the rows are sorted by is shown" {
    timers 'r|0|0|1||1.0||a' 'r|1|0|1||4.0||a' | statsum --table --sort excess | awk 'NR == 3 || NR == 4 { print $1 }' | is excess 1.500
}

@test "a time that is only the largest region's is called so" {
    gptl2tsv < "$SMALL/gptl-summary.txt" | statsum -q --table | sed -n 1p | holds ', largest region [0-9.]* s$'
    timers 'r|0|0|1|2.0|||a' | statsum -q --table | sed -n 1p | is 'r: 1 rank, largest region 2.000 s'
}

@test "a key that is named like a percentile is shown" {
    records 'p1|v' 'left|2' | statsum --by p1 --metric v --table | holds '  left$'
}

@test "--no-header with a table gets a note" {
    timers 'r|0|0|1||1.0||a' | exits 0 statsum --table --no-header
    says '--no-header applies only to the stream'
}

@test "in Markdown, names and labels stay text, and a tree keeps its indentation" {
    timers '%2D *r*|0|0|1|2.0|1.0||<b>x</b>' '%2D *r*|0|0|1|1.0|1.0||<b>x</b>;a%7Cb &amp%3B_[l](www.u)`' | treemerge --markdown > out
    sed -n 1p out | is '\- \*r\*: 1 rank, 2.000 s'
    grep '^|' out | sed 's/.* | \([^ ]\)/\1/' |
        is 'region |' ':--- |' '\<b\>x\</b\> |' '&nbsp;&nbsp;a\|b \&amp;\_\[l\](www\.u)\` |'
}
