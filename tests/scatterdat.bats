#!/usr/bin/env bats
# shellcheck disable=SC2016,SC2317 # backquotes are meant as text, and with_each_gnuplot calls check

load helpers

messages() {
    mpilog2tsv "$@" "$SMALL/swift.txt" | msgmatch -q
}

# with_each_gnuplot FUNCTION: runs it in an empty folder with each program that GNUPLOTS names.
with_each_gnuplot() {
    local program
    for program in ${GNUPLOTS:-gnuplot}; do
        needs "$program"
        echo "with $program"
        GNUPLOT=$(type -P "$program")
        cd "$(mktemp -d "$BATS_TEST_TMPDIR/gnuplot.XXXXXX")" || return
        "$1"
    done
}

# Runs the present gnuplot. A warning is a failure too.
draw() {
    "$GNUPLOT" "$@" 2> warnings || { cat warnings >&2 && false; }
    is < warnings >&2
}

# grid RANKS WIDTH: a map whose values are the ranks.
grid() {
    awk -v n="$1" -v w="$2" -v OFS='\t' 'BEGIN { print "run", "rank", "x", "y", "value"
        for (i = 0; i < n; i++) print "r", i, i % w, int(i / w), i }'
}

scaling() {
    records 'run|metric|ranks|value|speedup|efficiency|name|path|lost_s|fit_s|holdout_pct' "$@"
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
    check() {
        messages | scatterdat > data
        "$GNUPLOT" -e "set print '-'; stats 'data' index 1 using 1:2 nooutput; print STATS_min_x, STATS_max_y" | is '900.0 3000.0'
        messages | awk -F'\t' -v OFS='\t' 'NR > 1 { $9 = "" } 1' | scatterdat -q > data
        "$GNUPLOT" -e "set print '-'; stats 'data' index 1 using 1:2 nooutput; print STATS_min_x" | is 900.0
    }
    with_each_gnuplot check
}

@test "the script draws three plots on one range, with units, legend and diagonal" {
    check() {
        messages --hz 1000 | scatterdat --gnuplot --output m.svg > script
        exits 0 draw script
        is < err
        for text in 'send_posted (s)' 'recv_done (s)' '>rho<' '>xv<'; do
            grep -qF "$text" m.svg
        done
        grep -c '^plot x with lines' script | is 3
        grep '^set [xy]range' script | cut -d' ' -f 3 | uniq | grep -c '^\[0:3\.' | is 1
        for format in png pdf; do
            messages | scatterdat --gnuplot --output "m.$format" | draw
        done
        head -c 4 m.png | holds PNG
        head -c 4 m.pdf | holds PDF
    }
    with_each_gnuplot check
}

@test "without --output the script draws in text" {
    check() {
        drhook2tsv "$DATA/drhook/wall12" | treegrep HALO_EXCHANGE | scatterdat --gnuplot | draw > screen
        grep -q 'self_s (s) against rank' screen
        tr -cd '*' < screen | wc -c | tr -d ' ' | is 12
    }
    with_each_gnuplot check
}

@test "the traffic between ranks is drawn as a matrix" {
    check() {
        messages | statsum --by src,dst --metric bytes > traffic.tsv
        scatterdat -x src -y dst --color sum --gnuplot --output t.svg traffic.tsv | draw
        grep -qF 'sum (bytes)' t.svg
        scatterdat -x src -y dst --color sum --gnuplot traffic.tsv | draw | holds '|  *9  *|'
        messages | scatterdat --color bytes --gnuplot --output c.svg | draw
    }
    with_each_gnuplot check
}

@test "names print as they are, and none runs as a command" {
    check() {
        timers 'r|0|0|1||1.0||'{'a_b@c^d','`touch ran`','%22; system(%22touch ran%22) %23',"';!touch ran",'x%0A!touch ran','%5C'} > in
        sed 's/^r\t/`touch ran`\t/' in | scatterdat --series run --gnuplot | draw > /dev/null
        for picture in '|touch ran.svg' '`touch ran`.svg' $'a"\'\n!touch ran;.svg'; do
            scatterdat --series name --gnuplot --output "$picture" in | draw
            grep -qF '>a_b@c^d<' "./$picture"
            grep -qF '>`touch ran`<' "./$picture"
        done
        [ ! -e ran ] && [ ! -e ran.svg ]
    }
    with_each_gnuplot check
}

@test "too many series get no legend, and a note" {
    timers 'r|0|0|1||1.0||'{1..21} | exits 0 scatterdat --series name --gnuplot
    says 'too many for a legend'
    sed -n '/^print " /p' out | is
}

@test "names and files with special characters come out the same in every gnuplot" {
    check() {
        timers 'r|'{0,1}'|0|1||1.0||'{'>MPL-HALO(807)','<module>','a*789=0'} > in
        for file in p.pdf p.svg np=12.png; do
            scatterdat --series name --gnuplot --title '<1>' --output "$file" in | draw
        done
        [ "$(wc -c < p.pdf)" -gt 2000 ]
        head -c 4 np=12.png | holds PNG
        sed 's/&gt;/>/g' p.svg > text
        for name in '>MPL-HALO(807)' '&lt;module>' 'a*789=0' '&lt;1>'; do
            grep -qF ">$name<" text
        done
    }
    with_each_gnuplot check
}

@test "a legend takes no room from the plot, and shortens a huge name in the middle" {
    check() {
        long=$(printf 'word%03d_' {1..25})
        timers 'r|'{0,1}'|0|1||1.0||a' > one
        timers 'r|'{0,1}'|0|1||1.0||'{a..s} "r|0|0|1||1.0||$long" > many
        for input in one many; do
            { echo "set print '-'" && scatterdat --series name --gnuplot --output "$input.svg" "$input" &&
                echo 'print GPVAL_TERM_XMAX - GPVAL_TERM_XMIN, (GPVAL_TERM_YMAX - GPVAL_TERM_YMIN + 5) / 10'; } |
                draw > "$input.room"
            scatterdat --series name --gnuplot "$input" | draw > "$input.text"
        done
        paste one.room many.room | awk '{ print $1 == $3, ($2 / $4 > 0.97 && $2 / $4 < 1.03) }' | is '1 1'
        holds '>word001_.*[.][.][.].*word025_<' many.svg
        holds "$long" many.text
        grep -c '|$\||  *$' many.text | cmp - <(grep -c '|$\||  *$' one.text)
    }
    with_each_gnuplot check
}

@test "a map needs no axes, and is shaded in text" {
    check() {
        grid 3 2 | scatterdat | tr '\t' '|' | is '# x|y|value|run' '0|0|0|r' '1|0|1|r' '0|1|2|r'
        grid 10 4 | scatterdat --gnuplot --title Work | draw | is Work '     2 |@@@@    |' '     1 |++++XXXX|' \
            '     0 |....::::|' 'x runs from 0 to 3 across, and y upwards.' 'time (s): 0.00 .. 1.80 :: 3.60 ++ 5.40 XX 7.20 @@ 9.00'
    }
    with_each_gnuplot check
}

@test "a map has square cells and a colour scale at any size" {
    check() {
        for size in '1 1' '504 24' '288 6' '100000 317' '100000 24'; do
            read -r ranks width <<< "$size"
            grid "$ranks" "$width" > in
            { echo "set print '-'" && scatterdat --gnuplot --output m.svg in &&
                echo 'print (GPVAL_TERM_XMAX - GPVAL_TERM_XMIN) / (GPVAL_X_MAX - GPVAL_X_MIN),' \
                    '(GPVAL_TERM_YMAX - GPVAL_TERM_YMIN) / (GPVAL_Y_MAX - GPVAL_Y_MIN)'; } | draw |
                awk '{ print ($1 / $2 > 0.96 && $1 / $2 < 1.04) }' | is 1
            holds -F '>time (s)<' m.svg
            [ "$(wc -c < m.svg)" -lt 1000000 ]
            scatterdat --gnuplot in | draw | awk 'length > 79 || NR > 104' | is
        done
    }
    with_each_gnuplot check
}

@test "in a large map in text, one slow rank still shows" {
    check() {
        grid 10000 100 | awk -v OFS='\t' 'NR > 1 { $5 = $2 == 4321 ? 2 : 1 } 1' | scatterdat --gnuplot | draw > screen
        grep '|.*@' screen | is "    43 |$(printf '..%.0s' {1..7})@@$(printf '..%.0s' {1..26})|"
        holds 'highest of 3 by 1 ranks' screen
    }
    with_each_gnuplot check
}

@test "the maps of several runs are drawn apart" {
    check() {
        { grid 2 2 && records 's|0|0|0|1' 's|1|1|0|0'; } > in
        scatterdat --gnuplot in | draw | sed -n 1,4p | is r '     0 |..@@|' s '     0 |@@..|'
        scatterdat --gnuplot --output m.svg in | draw
        holds '>s<' m.svg
        refuses 2 'cannot apply to a map' scatterdat --logx in
        records 'rank|x|y|value' '0|0.5|0|1' | refuses 1 'places in a grid' scatterdat
    }
    with_each_gnuplot check
}

@test "--lines orders each series by x, and a logarithmic axis leaves out 0" {
    records 'x|y' '100|1' '0|5' '1|3' '10|0' > in
    scatterdat --no-header -x x -y y --lines in | cut -f 1 | is 0 1 10 100
    exits 0 scatterdat --no-header -x x -y y --logx --logy in
    cut -f 1 out | is 100 1
    says '2 records have a value of 0 or less'
    records 'x|y' '0|0' | refuses 1 'above 0' scatterdat -x x -y y --logy
    records 'x|y' '1|1' '2|1' '30|1' '1000|1' | scatterdat --no-header -x x -y y --logx --bins 3 | cut -f 1 | is 1 30 1000
    exits 0 scatterdat -x x -y y --title T in
    says 'needs --gnuplot'
}

@test "logarithmic axes are numbered over short and long ranges" {
    check() {
        for high in 100 130 500 10000 1e9; do
            records 'x|y' '1|100' "2|$high" | scatterdat -x x -y y --logy --lines --gnuplot --output p.svg | draw
            [ "$(grep -cE '> *(100|[0-9]{2,}|[0-9]e\+[0-9]+)<' p.svg)" -ge 3 ]
        done
        messages | scatterdat --logx --logy --lines --title All --gnuplot --output m.svg | draw
        holds '>All<' m.svg
    }
    with_each_gnuplot check
}

@test "a scaling stream gives log-log lines, the ideal slope and the prediction" {
    check() {
        scaling 'a|self_s|2|8.0|1.0|1.0|f|m;f|||' 'b|self_s|8|4.0|2.0|0.5|f|m;f|||' '|self_s|32||||f|m;f||3.0|' \
            'a|self_s|2|1.0|1.0|1.0|f|n;f|||' > in
        exits 0 scatterdat --gnuplot --output s.svg in
        is < err
        grep -c '^set logscale [xy]' out | is 2
        sed -n '/^$ref0 <</,/^END/p' out | cut -s -f 1,2,4 | tr '\t' '|' | is '2.0|8.0|NaN' '8.0|2.0|NaN' '32.0|NaN|3.0'
        draw out
        for text in 'f &lt; m' 'f &lt; n' 'ideal scaling' predicted 'time (s)' ranks 32; do
            holds -F ">$text<" s.svg
        done
        scatterdat --gnuplot in | draw | holds '|.*?'
        scatterdat -q -y efficiency --gnuplot in | draw | holds 'efficiency against ranks'
    }
    with_each_gnuplot check
}

@test "of many regions, a script draws the first that do not hide each other" {
    scaling 'a|self_s|1|'{100,99}'|1|1|x|x'{1..12}'|||' 'a|self_s|1|'{50,40,30,20,10,5,2}'|1|1|y|y|||' |
        awk -F'\t' -v OFS='\t' 'NR > 1 { $7 = $8 = "r" NR - 1 } 1' | exits 0 scatterdat --gnuplot
    says 'of 31 series, the first 7'
    sed -n 's/^print ".* \(r[0-9]*\)"$/\1/p' out | is r1 r25 r26 r27 r28 r29 r30
}

@test "verdicts give a trend over the runs, with the limits and the runs beyond them" {
    check() {
        records 'run|metric|verdict|base|limit|value|name|path' \
            /scratch/nightly/{'100%25/out|incl_s|same|10|1|10.5','feb/out|incl_s|slower|10|1|12','mar/out|incl_s|faster|10|1|8'}'|t|t' > in
        scatterdat --no-header in | tr '\t' '|' | is '1|10.5|t' '2|12|t' '3|8|t'
        scatterdat --gnuplot --output t.svg in | draw
        for text in ...100%... ...feb... slower faster 'within the limit'; do
            holds -F ">$text<" t.svg
        done
        scatterdat --gnuplot in | draw | grep '|' | tr -cd '^v*' > marks
        echo | cat marks - | is '^*v'
    }
    with_each_gnuplot check
}

@test "names on the x axis give bars, the largest first" {
    timers 'r|0|0|1|'{'1|1||a','3|3||b%25`x`','2|2||c'} | statsum > in
    scatterdat --no-header -x name -y mean in | tr '\t' '|' | is '1|3.0|b%25`x`' '2|2.0|c' '3|1.0|a'
    needs gnuplot
    scatterdat -x name -y mean --gnuplot in | gnuplot | holds -F 'b%`x` |---'
}
