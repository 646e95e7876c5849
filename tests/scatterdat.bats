#!/usr/bin/env bats
# shellcheck disable=SC2016 # backquotes are meant as text

load helpers

messages() {
    mpilog2tsv "$@" "$SMALL/swift.txt" | msgmatch -q
}

@test "timers give rank against self time" {
    drhook2tsv "$SMALL/drhook.txt" | treegrep SOLVE | scatterdat | tr '\t' '|' | is '# rank|self_s' '0|3.000' '1|2.000'
    timers 'r|4|0|1|2.5|||a' | scatterdat -q --no-header | is "4${TAB}2.5"
}

@test "timers of several runs are a series each" {
    timers 'a|0|0|1||1.0||x' 'b|0|0|1||2.0||x' | scatterdat --no-header --bins 1 | tr '\t' '|' |
        is '0|1.0|a' '' '' '0|2.0|b'
}

@test "each series is a block, and records without a value are left out" {
    records 'x|y|c|kind' '1|2e-3|7|b' '2|5|8|a' '3||9|a' '4|6.50|1|b' | exits 0 scatterdat -x x -y y --color c --series kind
    tr '\t' '|' < out | is '# x|y|c|kind' '1|0.002|7|b' '4|6.50|1|b' '' '' '# x|y|c|kind' '2|5|8|a'
    says '1 records lack a value'
}

@test "messages give three blocks, or the one that --plot names" {
    messages | scatterdat --no-header | tr '\t' '|' | is '1000|1600|xv' '1550|1700|rho' '' '' \
        '900|3000|xv' '1100|1500|rho' '' '' '1000|3000|xv' '1550|1500|rho'
    messages | scatterdat --no-header --plot recvs | tr '\t' '|' | is '900|3000|xv' '1100|1500|rho'
}

@test "messages without a latency are left out" {
    mpilog2tsv "$DATA/swift/hydro3-2019" | msgmatch -q > in
    scatterdat -q --no-header --plot sends in | wc -l | cmp - <(awk -F'\t' '$2 + 0 > 0' in | wc -l)
    awk -F'\t' '$2 + 0 == 0' in | refuses 1 'step 0' scatterdat
}

@test "--bins keeps one point in each cell, the one with the highest colour" {
    awk 'BEGIN { print "x\ty"; for (i = 0; i < 10000; i++) print i % 100 "\t" int(i / 100) }' |
        scatterdat --no-header -x x -y y --bins 4 | grep -c . | is 16
    records 'x|y|c' '0|0|1' '1|1|5' '2|2|3' '10|10|0' | scatterdat --no-header -x x -y y --color c --bins 2 |
        tr '\t' '|' | is '1|1|5' '10|10|0'
    messages | scatterdat --no-header --bins 1 | grep -c . | is 3
}

@test "a column that does not exist, or holds text, is an error" {
    messages > in
    refuses 1 "no column 'size'; the columns are run step src" scatterdat -x size -y latency in
    refuses 1 "in:2: expected a number in column subtype" scatterdat -x subtype -y latency in
    refuses 2 'both -x and -y' scatterdat -x bytes in
    refuses 2 'only to messages' scatterdat --plot sends -x bytes -y latency in
    refuses 2 'needs --gnuplot' scatterdat --output a.png in
    refuses 2 '.png, .svg or .pdf' scatterdat --gnuplot --output a.jpg in
    timers | refuses 1 'no records' scatterdat
}

@test "gnuplot finds the blocks by index" {
    needs gnuplot
    messages | scatterdat > data
    gnuplot -e "set print '-'; stats 'data' index 1 using 1:2 nooutput; print STATS_min_x, STATS_max_y" | is '900.0 3000.0'
    messages | awk -F'\t' -v OFS='\t' 'NR > 1 { $9 = "" } 1' | scatterdat -q > data
    gnuplot -e "set print '-'; stats 'data' index 1 using 1:2 nooutput; print STATS_min_x" | is 900.0
}

@test "the script draws three plots on one range, with units, legend and diagonal" {
    needs gnuplot
    messages --hz 1000 | scatterdat --gnuplot --output m.svg > script
    exits 0 gnuplot script
    is < err
    for text in 'send_posted (s)' 'recv_done (s)' '>rho<' '>xv<'; do
        grep -qF "$text" m.svg
    done
    grep -c '^plot x with lines' script | is 3
    grep '^set [xy]range' script | cut -d' ' -f 3 | uniq | grep -c '^\[0:3\.' | is 1
    for format in png pdf; do
        messages | scatterdat --gnuplot --output "m.$format" | gnuplot
    done
    head -c 4 m.png | holds PNG
    head -c 4 m.pdf | holds PDF
}

@test "without --output the script draws in text" {
    needs gnuplot
    drhook2tsv "$DATA/drhook/wall12" | treegrep HALO_EXCHANGE | scatterdat --gnuplot | gnuplot > screen
    grep -q 'self_s (s) against rank' screen
    tr -cd '*' < screen | wc -c | tr -d ' ' | is 12
}

@test "the traffic between ranks is drawn as a matrix" {
    needs gnuplot
    messages | statsum --by src,dst --metric bytes > traffic.tsv
    scatterdat -x src -y dst --color sum --gnuplot --output t.svg traffic.tsv | gnuplot
    grep -qF 'sum (bytes)' t.svg
    scatterdat -x src -y dst --color sum --gnuplot traffic.tsv | gnuplot | holds '|  *9  *|'
    messages | scatterdat --color bytes --gnuplot --output c.svg | gnuplot
}

@test "names print as they are, and none runs as a command" {
    needs gnuplot
    timers 'r|0|0|1||1.0||'{'a_b@c^d','`touch ran`','%22; system(%22touch ran%22) %23',"';!touch ran",'x%0A!touch ran','%5C'} > in
    sed 's/^r\t/`touch ran`\t/' in | scatterdat --series run --gnuplot | gnuplot > /dev/null
    for picture in '|touch ran.svg' '`touch ran`.svg' $'a"\'\n!touch ran;.svg'; do
        scatterdat --series name --gnuplot --output "$picture" in | gnuplot
        grep -qF '>a_b@c^d<' "./$picture"
        grep -qF '>`touch ran`<' "./$picture"
    done
    [ ! -e ran ] && [ ! -e ran.svg ]
}

@test "too many series get no legend, and a note" {
    timers 'r|0|0|1||1.0||'{1..21} | exits 0 scatterdat --series name --gnuplot
    says 'too many for a legend'
    sed -n '/ title "/p' out | sed '/^set title/d' | is
}
