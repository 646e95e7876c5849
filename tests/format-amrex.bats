#!/usr/bin/env bats
# AMReX's TinyProfiler. The small reports are synthetic.

load helpers

@test "the real reports give their answers" {
    answers_hold amrex
}

@test "the two tables are joined by name, and of Other only the mean is kept" {
    exits 0 prof2tsv --all-columns "$SMALL/amrex.txt"
    is < err
    pick path pct mean min max sum self_s incl_s ranks calls_mean incl_min incl_mean incl_max < out | is \
        'Fab<T, 2>::add(a)|60.0|12.0|10.0|16.0|48.0|48.0|52.0|4|50|11.0|13.0|17.0' \
        'main|25.0|5.0|4.0|6.0|20.0|20.0|80.0|4|1|19.9|20.0|20.1' \
        'plot 2|1.25|0.25|0.0|1.0|1.0|1.0|2.0||0|0.0|0.5|2.0' \
        'Other|13.75|2.75|||11.0|11.0|||9|||'
    pick metric n run_ranks run_s calls stdev omp_threads < out | uniq | is 'self_s|4|4|20.0|||2'
}

@test "--metric incl_s takes the statistics from the second table" {
    prof2tsv --metric incl_s "$SMALL/amrex.txt" | pick metric name mean min max sum self_s | sed -n '2p; 4p' |
        is 'incl_s|main|20.0|19.9|20.1|80.0|20.0' 'incl_s|Other|||||11.0'
}

@test "a build without MPI has one rank, and a log's tail an unknown number" {
    sed '1,3d; s/19.9 \.\.\. 20 \.\.\. 20.1/20 ... 20 ... 20/' "$SMALL/amrex.txt" | prof2tsv | pick n calls | sed -n 1p | is '1|50'
    for lost in 2 4; do
        sed "1,${lost}d" "$SMALL/amrex.txt" | prof2tsv | pick mean n sum incl_s run_ranks run_s | sed -n 1p | is '12.0|||||20.0'
    done
}

@test "each start-up begins a run, of which the last report counts" {
    { sed '1s/4/64/; 4q' "$SMALL/amrex.txt" && cat "$SMALL/amrex.txt" && sed 1,4d "$SMALL/amrex.txt" &&
        sed '1s/4/8/; 3d' "$SMALL/amrex.txt"; } | prof2tsv -q --column omp_threads | pick run n omp_threads | uniq |
        is '.|4|2' '.:2|8|'
}

@test "regions and memory tables are skipped, and a pasted table may be indented" {
    prof2tsv < "$SMALL/amrex.txt" > clean
    { cat "$SMALL/amrex.txt" && echo 'BEGIN REGION loop' && sed 1,5d "$SMALL/amrex.txt" &&
        printf '%s\n' 'END REGION loop' 'Name  Nalloc  AvgMem' '------------' 'main  1  2 B'; } | sed 's/^/    /' | exits 0 prof2tsv
    cmp clean out
    says 'skipping the tables of regions'
}

@test "timers that were not nested get a note" {
    echo 'WARNING: TinyProfilers not properly nested!!!' | cat - "$SMALL/amrex.txt" | exits 0 prof2tsv
    says 'self times are unsound'
}

@test "a damaged row and a missing rule are errors, and a missing second table is noted" {
    sed '11s/ 5 / x /' "$SMALL/amrex.txt" | exits 1 prof2tsv
    says ':11: expected'
    pick name < out | is 'Fab<T, 2>::add(a)' 'plot 2' Other
    sed '$d' "$SMALL/amrex.txt" | exits 1 prof2tsv
    says 'lacks its closing line'
    head -n 14 "$SMALL/amrex.txt" | exits 0 prof2tsv
    says 'no Incl. table'
    head -n 14 "$SMALL/amrex.txt" | exits 1 prof2tsv --metric incl_s
}

@test "a report from the middle of a run is skipped" {
    in_case amrex-flush
    prof2tsv -q out | pick run run_s | uniq | is 'out|20.0'
}

@test "without the total line, the shares give the run's time" {
    in_case amrex-untitled-share
    prof2tsv -q input | pick run_s | uniq | awk '{ printf "%.0f\n", $1 }' | is 50
}

@test "rows without a heading get a message that names it" {
    in_case paste-amrex-rows
    refuses 1 'Excl. Min' prof2tsv input
}
