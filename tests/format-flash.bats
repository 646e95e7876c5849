#!/usr/bin/env bats
# FLASH's performance summaries. The small reports are synthetic.

load helpers

@test "the real reports give their answers" {
    needs_samples
    # One sample is a cut table, and so has the status 1. In a list, only the values decide.
    answers_hold flash --summary || false
    exits 1 prof2tsv "$SAMPLES/flash/public/readme-excerpt/table.txt"
    says 'it was cut'
    exits 0 prof2tsv --summary "$SAMPLES"/flash/public/channel-*/*.log
}

@test "a process's table gives a tree of timers" {
    exits 0 prof2tsv --column steps "$SMALL/flash.txt"
    says 'read 1 of 2 ranks'
    pick path calls incl_s self_s < out | is 'init|1|5.000|5.000' 'evolution|1|45.000|12.5' \
        'evolution;hydro 2|20|30.000|20.0' 'evolution;hydro 2;eos||10.000|10.000' 'evolution;eos|5|2.500|2.500'
    pick rank thread wall_s steps < out | uniq | is '0||50.5|20'
}

@test "the statistics are max, min and mean, in that order" {
    prof2tsv --all-columns "$SMALL/flash-statistics.txt" > out
    pick path mean min max sum self_s calls_rank0 < out | is 'evolution|45.000|44.000|46.000|90.0|34.0|1' \
        'evolution;hydro 2|28.000|24.000|32.000|56.0|36.0|20' 'evolution;hydro 2;eos|10.000|8.000|12.000|20.0|20.0|2000000'
    pick metric n ranks run_ranks run_s calls stdev steps < out | uniq | is 'incl_s|2|2|2|50.5|||20'
}

@test "the first table decides the kind, unless an option does" {
    sed 1,2d "$SMALL/flash-statistics.txt" | cat "$SMALL/flash.txt" - > log
    prof2tsv -q log | pick wall_s | grep -c . | is 5
    prof2tsv -q --summary log | pick n | is 2 2 2
}

@test "a restart has the ranks of its own opening" {
    { cat "$SMALL/flash-statistics.txt" && sed '2s/2$/1/' "$SMALL/flash-statistics.txt" && sed 2d "$SMALL/flash-statistics.txt"; } |
        prof2tsv -q | pick run name n calls self_s | grep evolution | is '.|evolution|2||34.0' '.:2|evolution|1|1|17.0' '.:3|evolution|||'
}

@test "old logs name no process, and have other keys" {
    sed 's/ for process.*//; s/evolution steps/  evolved zones/' "$SMALL/flash.txt" | prof2tsv -q --column steps |
        pick rank steps | uniq | is '0|'
}

@test "a directory gives the ranks' files rather than the log" {
    mkdir run
    cp "$SMALL/flash.txt" run/flash.log
    prof2tsv -q --format flash run | pick run rank | uniq | is 'run|0'
    for rank in 0 1; do
        sed "1,2d; /for process/s/0\$/$rank/" "$SMALL/flash.txt" > "run/timer_summary_00000$rank"
    done
    prof2tsv -q --format flash run | pick run rank | uniq | is 'run|0' 'run|1'
}

@test "the table with a column for each rank is skipped" {
    sed '1,2d; s/code performance summary.*/Timers from all procs/' "$SMALL/flash.txt" | cat "$SMALL/flash.txt" - | exits 0 prof2tsv
    says 'a column for each rank'
    pick name < out | grep -c . | is 5
}

@test "a damaged row and a cut are errors" {
    sed '12s/30.000/thirty/' "$SMALL/flash.txt" | exits 1 prof2tsv
    says ':12: expected'
    pick path self_s < out | is 'init|5.000' 'evolution|' 'evolution;hydro 2;eos|10.000' 'evolution;eos|2.500'
    sed '$d' "$SMALL/flash.txt" | exits 1 prof2tsv
    says 'lacks its closing line'
    head -n 6 "$SMALL/flash.txt" | refuses 1 ':4: expected the heading' prof2tsv
}
