#!/usr/bin/env bats

load helpers

# table HEADING ROW...
table() {
    printf '%s\n' 'Stats for thread 0:' "$@" 'Total calls  = 1'
}

# summary_values FILE COUNT FIELD...: NAME|VALUE... from a summary whose rows end in COUNT values.
summary_values() {
    awk -v count="$2" -v wanted="${*:3}" '
        /^name / { rows = 1; next }
        rows && /\)$/ {
            name = $0
            sub(/ +[0-9.]+ \([^(]*\) +[0-9.]+ \([^(]*\)$/, "", name)
            for (i = 0; i < 4; i++) sub(/ +[^ ]+$/, "", name)
            sub(/ +[-y]$/, "", name)
            gsub(/"/, "", name)
            gsub(/[()]/, " ")
            n = split(wanted, fields, " ")
            for (i = 1; i <= n; i++) name = name "|" $(NF - count + fields[i])
            print name
        }' "$1"
}

# Only for names in both, with as many ranks: GPTL leaves some out of either.
agree_where_shared() {
    awk -F'|' 'NR == FNR { has[$1, $2]; next } ($1, $2) in has' actual summary > expected
    awk -F'|' 'NR == FNR { has[$1]; next } $1 in has' expected actual > shared
    [ "$(wc -l < expected)" -ge 18 ]
    agree 0.0011 expected shared
}

@test "a timer with several callers is charged to each by its calls" {
    exits 0 gptl2tsv --no-split-shared --column shared --column call_min --column Recurse < "$SMALL/gptl.txt"
    pick rank calls incl_s self_s path shared call_min Recurse < out | is \
        '5|1|10.000|2.0|total|0|10.000|' \
        '5|3|5.000|2.0|total;dyn - 1 2|1|1.000|' \
        '5|8|4.000|4.000|total;dyn - 1 2;halo|1|0.00616|' \
        '5|1200000|3.000|2.0|total;phys|1|0.00|'
    says estimates
}

@test "a caller is charged no more than it has, and the rest goes to the others" {
    sed 's/ 3.000 / 0.500 /' "$SMALL/gptl.txt" | gptl2tsv --no-split-shared -q | pick name self_s |
        is 'total|4.5' 'dyn - 1 2|1.5' 'halo|4.000' 'phys|0.0'
}

@test "calls from the top level are charged to nobody" {
    sed 's/2 phys/2 GPTL_ROOT/' "$SMALL/gptl.txt" | gptl2tsv --no-split-shared -q | pick name self_s |
        is 'total|2.0' 'dyn - 1 2|2.0' 'halo|4.000' 'phys|3.000'
}

@test "without the list of callers, the first parent is charged" {
    sed '/^Multiple/,$d' "$SMALL/gptl.txt" | gptl2tsv -q --column shared | pick name self_s shared |
        is 'total|2.0|0' 'dyn - 1 2|1.0|1' 'halo|4.000|1' 'phys|3.000|0'
}

@test "a full tree's repeats count once" {
    gptl2tsv -q --no-split-shared "$DATA/gptl/v8-4r-3t-cpu-fulltree-on/timing.000000" | awk -F'\t' '$3 == 0' > thread0
    grep -c 'halo$' thread0 | is 1
    awk -F'\t' '{ calls += $4 } END { print calls }' thread0 | is 52 # its "Total calls"
}

@test "what a timer left running has adopted is made a root" {
    table '        Called Recurse Wallclock' '  init       1 - 1.0' '    loop     1 - 90.0' \
        '      step   9 - 80.0' | exits 0 gptl2tsv
    pick self_s path < out | is '1.0|init' '10.0|loop' '80.0|loop;step'
    says "'loop' takes longer than its parent 'init'"
}

@test "merged ranks reproduce timing.summary" {
    for run in v8-4r-3t-cpu-fulltree-on v5-4r-2t-cpu-on-imperfect; do
        gptl2tsv -q --per-rank "$DATA/gptl/$run" > timers.tsv
        summary_values "$DATA/gptl/$run/timing.summary" 10 2 3 4 5 > summary
        statsum -q --metric incl_s timers.tsv | pick name ranks mean stdev max > actual
        agree_where_shared
        summary_values "$DATA/gptl/$run/timing.summary" 10 2 8 > summary
        statsum -q --metric incl_s --per-thread each timers.tsv | pick name ranks min > actual
        agree_where_shared
    done
}

@test "merged threads reproduce the fork's summary" {
    for file in cime-12r-2t/model_timing_stats cime-4r-2t-unquoted-cpu/timing.summary; do
        summary_values "$DATA/gptl/$file" 10 1 2 4 5 8 > summary
        gptl2tsv -q --per-rank "$DATA/gptl/${file%/*}" | statsum --metric incl_s --per-thread each |
            pick name ranks n sum max min > actual
        agree_where_shared
    done
}

@test "in a production run, self times add up to the roots' time" {
    needs_samples
    gptl2tsv -q "$SAMPLES/gptl/public/e3sm-hatchet" | awk -F'\t' '
        NR > 1 { self[$2] += $6; if ($8 == $9) roots[$2] += $5 }
        END { for (rank in self) print rank "|" self[rank] / roots[rank] }' > actual
    agree 0.005 <(printf '%s|1\n' 0 2048 2752) actual
}

@test "every production report converts" {
    needs_samples
    for report in "$SAMPLES"/gptl/public/*/*; do
        [[ $report != *.tar.* ]] || continue
        gptl2tsv -q "$report" | statsum -q --top 1 | pick name | holds .
    done
}

@test "headings may touch, hold blanks, or lack their cells" {
    table '     On  Called RecurseUsr  sys Wallclock  max  min%_of_  run      UTR Overhead' \
        '  "a b"  y  2  -  0.5  0.0  1.000000  0.7  0.3  100.00  0.000001' |
        gptl2tsv --column Usr --column '%_of_  run' --column 'UTR Overhead' --column On |
        cut -f 4- | tr '\t' '|' | is 'calls|incl_s|self_s|wall_s|name|path|Usr|%25_of_  run|UTR Overhead|On' \
        '2|1.000000|1.000000||a b|a b|0.5|100.00|0.000001|y'
    table '     Called Recurse Wall max min Collide' '  17  2  -  1.000 0.700 0.300' \
        '  b   3  1  2.000 0.900 0.200  40' | gptl2tsv --column Collide | pick name calls incl_s Collide |
        is '17|2|1.000|' 'b|3|2.000|40'
    exits 1 gptl2tsv --column TOT_INS "$SMALL/gptl.txt"
    says "no table has the heading 'TOT_INS'"
}

@test "a flat table has no self times, and a running timer in 5.x no numbers" {
    exits 0 gptl2tsv "$DATA/gptl/v5-4r-2t-cpu-on-imperfect/timing.2"
    says 'flat table'
    treegrep -e grid -e 'a_very*' out | pick rank calls incl_s self_s | is '2|1|0.014|' '2|||'
}

@test "the ancestor's layout states its rank, and has no tree" {
    printf '%s\n' 'Procid = 3' 'Stats for thread 0:' 'Name      Called   Wallclock  Percent of total' \
        '    total      1     20.000    100.000' ' step 2       10      5.000     25.000' '' \
        'TIMER OVERHEAD (wallclock seconds) = 0.1' | gptl2tsv -q | pick rank calls incl_s self_s path |
        is '3|1|20.000||total' '3|10|5.000||step 2'
}

@test "the fork's single file holds a summary and every rank" {
    gptl2tsv -q --per-rank "$DATA/gptl/cime-4r-2t-singlefile" | pick rank | uniq | is 0 1 2 3
    gptl2tsv -q "$DATA/gptl/cime-4r-2t-singlefile" | pick run_ranks | uniq | is 4
}

@test "GPTL's summary has a sample for each rank" {
    gptl2tsv "$SMALL/gptl-summary.txt" |
        pick name mean stdev sum n calls per_call max max_rank max_thread self_s pct run_ranks run_s | is \
        'total|10.000|0.500|120.0|12|12||11.000|11|0|||12|11.0' \
        'f(x) 2|2.000|0.250|6.0|3|1200000||2.250|161377|1|||12|11.0'
}

@test "the fork's summary has a sample for each thread" {
    gptl2tsv --column on "$DATA/gptl/cime-12r-2t/model_timing_stats" | treegrep -e column -e t_prf -e tiny |
        pick name sum mean n ranks threads calls min on | is \
        'column|1.377603|0.057400125|24|12||72|0.024|' \
        'tiny|0.0000005710000|0.000000048|12|12|1|12|0.000|' \
        't_prf|0.000000||0|0||0||y'
}

@test "summaries of builds without MPI, and the oldest, are read" {
    printf '%s\n' 'name ncalls walltim' 'a 4 2.000' | gptl2tsv | pick mean min sum ranks per_call |
        is '2.000|2.000|2.0|1|0.5'
    printf '%s\n' 'name ncalls wallmax (thred) wallmin (thred)' 'a 4 2.000 ( 1) 1.000 ( 0)' | gptl2tsv |
        pick mean min max_thread ranks per_call | is '2.000|1.000|1|1|'
    printf '%s\n' 'name count wallmax (proc thrd) wallmin (proc thrd)' 'a 4 2.000 ( 7 1) 1.000 ( 2 0)' |
        gptl2tsv | pick mean max max_rank ranks calls | is '|2.000|7||4'
}

@test "a summary whose columns were cut out is skipped" {
    { printf '%s\n' 'name  reads  count  walltotal  wallmax  wallmin' 'a  6  6.0e+00  1.0e+00  0.2  0.1' &&
        cat "$SMALL/gptl-summary.txt"; } | exits 0 gptl2tsv
    pick run name < out | is '.|total' '.|f(x) 2'
    says 'heading is not'
}

@test "a table without its closing line is an error, and its rows are kept" {
    head -n 6 "$SMALL/gptl.txt" | cat - "$SMALL/gptl-summary.txt" | exits 1 gptl2tsv
    says 'from line 2 lacks its closing line'
    pick name < out | is total 'dyn - 1 2' halo
}

@test "a damaged row is an error, and its children keep their place" {
    sed '5s/5.000/five /' "$SMALL/gptl.txt" | exits 1 gptl2tsv --no-split-shared
    says 'stdin:5: expected a name and a value'
    pick path < out | is total 'total;dyn - 1 2;halo' 'total;phys'
    sed '7s/^    phys/        phys/;6d' "$SMALL/gptl.txt" | exits 1 gptl2tsv
    says 'stdin:6: impossible indent'
    sed '7s/^    phys/phys/' "$SMALL/gptl.txt" | exits 1 gptl2tsv
    says 'stdin:7: impossible indent'
    sed '3s/Called/Cal/' "$SMALL/gptl.txt" | exits 1 gptl2tsv
    says 'stdin:3: expected a heading'
    sed '3s/0.500/half /' "$SMALL/gptl-summary.txt" | exits 1 gptl2tsv
    pick name < out | is 'f(x) 2'
}

@test "a table without its first line, or callers that do not add up, do not pass unnoticed" {
    sed '/^Stats for thread 1/d' "$DATA/gptl/cime-12r-2t/model_timing.01" | exits 1 gptl2tsv
    says 'lacks its first line'
    sed 's/^       6 dyn/       x dyn/' "$SMALL/gptl.txt" | exits 0 gptl2tsv
    says 'do not add up'
}

@test "text with brackets after a summary is no row" {
    { cat "$SMALL/gptl-summary.txt" && echo 'Job ended (status 0) on node (n01)'; } | exits 0 gptl2tsv
    pick name < out | is total 'f(x) 2'
}

@test "what a running timer has adopted goes under a stopped timer that contains it" {
    exits 0 gptl2tsv "$CASES/gptl-unstopped-timer"
    pick self_s path < out | is '5.0|main_loop' '5.000000|main_loop;io:lookup' \
        '60.000000|main_loop;dynamics' '30.000000|main_loop;physics'
    says "put under 'main_loop'"
    table '        Called Recurse Wall' '  run     1 - 100.0' '!   open  1 - 10.0' '      a   1 - 8.0' \
        '      b   1 - 9.0' '      c   1 - 7.0' | gptl2tsv -q | pick self_s path |
        is '74.0|run' '2.0|run;open' '8.0|run;open;a' '9.0|run;b' '7.0|run;c'
    table '        Called Recurse Wall' '  init    1 - 30.0' '    open  1 - 1.0' '      loop 1 - 25.0' \
        '    grid  1 - 20.0' | gptl2tsv -q | pick path | is init 'init;open' loop 'init;grid'
}

@test "the list of callers may have its old heading" {
    gptl2tsv -q --no-split-shared "$CASES/gptl-old-parent-heading" | pick name self_s | is 'driver|0.0' 'advect|3.0' 'halo|12.000' 'diffuse|5.0'
}

@test "a caller's name may start with a blank" {
    sed 's/^    phys /     phys/; s/2 phys/2  phys/' "$SMALL/gptl.txt" | gptl2tsv --no-split-shared -q | pick self_s | is 2.0 2.0 4.000 2.0
}

@test "names that GPTL cut short get their full length, in paths and in the list of callers" {
    gptl2tsv -q --no-split-shared "$CASES/gptl-long-names" | pick self_s path | sed 's/sea_ice_momentum_solver_module_mp_//g' | is \
        '0.0|total' '1.0|total;advance_the_velocity_one_substep_east' \
        '6.000|total;advance_the_velocity_one_substep_east;exchange_ghost_cells_with_all_neighbours' \
        '3.0|total;advance_the_velocity_one_substep_north' '5.0|total;ridging'
}

@test "the fork's min may touch a counter's heading" {
    for overhead in on off; do
        gptl2tsv --column FP_OPS --column call_min "$CASES/gptl-fork-papi-no-overhead/$overhead" |
            pick path call_min FP_OPS | is 'total|10.000000|1234' 'total;solve|7.000000|1234'
    done
}

@test "a counter's heading in a summary may be two words" {
    for kind in v8-raw v8-derived; do
        gptl2tsv "$CASES/gptl-summary-papi/$kind" | pick name mean min max max_rank |
            is 'total|10.000|9.000|11.000|1' 'solve|7.000|6.000|8.000|1'
    done
    gptl2tsv --column 'FP_OPS  max' "$CASES/gptl-summary-papi/fork" | cut -f 4-6,24,26 | sed 1d | tr '\t' '|' |
        is '10.0|8.000|12.000|total|2000000000.0' '7.0|5.600|8.400|solve|2000000000.0'
}

@test "the table of GPU timers is skipped with a note" {
    exits 0 gptl2tsv "$CASES/gptl-gpu-table"
    pick name < out | is host_loop
    says 'gptl-gpu-table:7: note: skipping the table of GPU timers'
}

@test "rss_mb is each report's own" {
    { echo 'Process size=300.5 MB rss=41.25 MB' && table '   Called Recurse Wall' '  a 1 - 1.0' &&
        table '   Called Recurse Wall' '  a 1 - 1.0' &&
        echo 'Process size=292 MB rss=13 MB' && table '   Called Recurse Wall' '  a 1 - 1.0'; } |
        gptl2tsv -q --all-columns | pick rank rss_mb | is '0|41.25' '1|' '2|13'
}

@test "a directory may have the files of CIME's instances, Pacer or SCORPIO" {
    gptl2tsv "$CASES/gptl-file-names/instance" | pick name mean | is 'total|10.0' 'solve|7.0'
    gptl2tsv "$CASES/gptl-file-names/pacer" | pick rank | uniq | is 3
    gptl2tsv "$CASES/scorpio-rank" | pick rank | uniq | is 4
    gptl2tsv "$CASES"/scorpio-rank/* | pick rank | uniq | is 4
    cp "$SMALL/gptl-summary.txt" omega.summary
    cp "$SMALL/esmf-summary.txt" ESMF_Profile.summary
    gptl2tsv . | pick run | uniq | is ./omega.summary
}

@test "each checkpoint and instance is a run, unless the final report is there" {
    mkdir t
    for name in 00010102_00000.0 00010103_00000.1 0002_00010103_00000.0; do
        sed "s/PROCESS      0/PROCESS      ${name#*.}/" "$CASES"/gptl-file-names/checkpoints/*.0 > "t/model_timing_$name"
    done
    gptl2tsv t | pick run rank | sort -u | is 't/model_timing_00010102_00000|0' 't/model_timing_00010103_00000|1' \
        't/model_timing_0002_00010103_00000|0'
    cp "$SMALL/gptl.txt" t/model_timing.5
    gptl2tsv -q t | pick run rank | uniq | is 't|5'
}

@test "a timer is written under each of its callers" {
    exits 0 gptl2tsv "$CASES/gptl-shared-callers"
    says 'split by their calls' --no-split-shared
    pick calls incl_s self_s path < out | is \
        '1|50.000000|46.0|startup' '10|4.0|4.0|startup;io:read' '1|100.000000|64.0|stepping' '90|36.0|36.0|stepping;io:read'
    sed '/^Multiple/,$d' "$SMALL/gptl.txt" | exits 0 gptl2tsv --split-shared
    says 'stay under their first caller'
}

@test "splitting divides what is below a shared timer, and ends at recursion" {
    { table '      Called Recurse Wall max min selfOH' '  a  1 - 20.0 1.0 1.0 0.5' '*   io  4 - 8.0 3.0 1.0 0.5' \
        '      pack  7 - 4.0 1.0 0.1 0.5' '  b  1 - 30.0 1.0 1.0 0.5' &&
        printf '%s\n' 'Multiple parent info for thread 0:' '   1 a' '   3 b' '   2 io' '   6   io'; } |
        gptl2tsv -q --split-shared --column call_max --column selfOH | pick calls incl_s self_s path call_max selfOH | is \
        '1|20.0|18.0|a|1.0|0.5' '1|2.0|1.0|a;io|3.0|' '2|1.0|1.0|a;io;pack|1.0|' \
        '1|30.0|24.0|b|1.0|0.5' '3|6.0|3.0|b;io|3.0|' '5|3.0|3.0|b;io;pack|1.0|'
}

@test "splitting keeps each name's self time" {
    runs=("$DATA"/gptl/{cime-12r-2t,v8-4r-3t-cpu-fulltree-on})
    [ ! -d "$SAMPLES" ] || runs+=("$SAMPLES/gptl/public/e3sm-hatchet")
    for run in "${runs[@]}"; do
        gptl2tsv -q --no-split-shared "$run" | statsum | pick name sum > expected
        gptl2tsv -q --split-shared "$run" | statsum | pick name sum > actual
        agree 0.00001 expected actual
    done
}

@test "a tree that doubles at every level is not split" {
    awk 'BEGIN { print "Stats for thread 0:\n   Called Recurse Wall"
        for (i = 0; i < 50; i++) print "  t" i, "2 - 1.0"
        print "Total calls  = 100\nMultiple parent info for thread 0:"
        for (i = 2; i < 50; i++) print " 1 t" i - 2 "\n 1 t" i - 1 "\n 2   t" i }' | exits 0 gptl2tsv
    says 'more than the limit of 1000000 timers'
    pick name < out | grep -c . | is 50
}
