#!/usr/bin/env bats

load helpers

@test "the real report gives its known values" {
    answers_hold nemo
    prof2tsv -q --per-rank "$SAMPLES/nemo/public/amm7-fabm-1212" | pick name self_s wall_s > out
    sed -n '1p;$=' out | is 'trc_nxt|180.298|838.627' 51
}

@test "the extremes come from percentages of the mean wall time, and never pass the mean" {
    exits 0 prof2tsv --column cpu "$SMALL/nemo.txt"
    says 'below 0'
    pick path mean min max sum self_s calls cpu < out | is \
        'dyn_spg|24.00000|20.0|28.0|48.0|48.0|192|23.50' \
        '1_eos-pot|6.001000|6.0|6.001000|12.002|12.002|5|6.00' \
        'day|-0.01000000|-0.01000000|-0.008|-0.02|-0.02||0.00'
    pick metric n ranks run_ranks run_s incl_s stdev threads min_rank < out | uniq | is 'self_s|2|2|2|40.0||||'
}

@test "--per-rank gives the detailed table, whose heading may be wrapped" {
    exits 0 prof2tsv --per-rank --column cpu "$SMALL/nemo.txt"
    says 'read 1 of 2 ranks'
    pick rank thread path calls incl_s self_s wall_s cpu < out |
        is '0|0|dyn_spg|96||28.000|39.5|27.500' '0|0|1_eos-pot|2||6.000|39.5|6.000'
}

@test "without averages it gives timers, and without ranks their wall time is the total" {
    sed '8,13c\
 W A R N I N G: the ranks have different timers' "$SMALL/nemo.txt" | prof2tsv -q | pick self_s wall_s |
        is '28.000|39.5' '6.000|39.5'
    sed 8,24d "$SMALL/nemo.txt" | prof2tsv | pick wall_s | is 80.0 80.0
}

@test "5.0: the extremes are joined by name, unless it is absent or repeats" {
    exits 0 prof2tsv --all-columns "$SMALL/nemo-5.txt"
    says 'skipping the tables for a part of the run'
    pick path mean min max full frequency < out | is \
        'dyn_spg|12.000000|10.000000|14.000000|16.000000|96' 'dom_qco_r3c_|2.000000|||2.000000|8' \
        'dom_qco_r3c_|1.000000|||1.000000|4' 'day|0.400000||15.000000|0.400000|96'
    pick metric run_s n ranks run_ranks sum calls self_s incl_s < out | uniq | is 'self_s|40.0|||||||'
}

@test "5.0: the local table gives timers, by --per-rank or where it is alone" {
    prof2tsv -q --per-rank < "$SMALL/nemo-5.txt" > out
    pick rank path calls incl_s self_s wall_s < out |
        is '0|dyn_spg|96|15.000000|11.000000|39.5' '0|day|96|0.250000|0.250000|39.5'
    sed '3d;8,27d' "$SMALL/nemo-5.txt" | prof2tsv -q | cmp out -
}

@test "a directory gives the summary, or every rank that wrote a file" {
    cp "$SMALL/nemo-5.txt" timing.output
    sed 8,27d timing.output > timing.output_0003
    prof2tsv -q . | pick metric | uniq | is self_s
    prof2tsv -q --per-rank . | pick rank | uniq | is 0 2
}

@test "two reports are two runs" {
    cat "$SMALL/nemo.txt" "$SMALL/nemo-5.txt" "$SMALL/nemo.txt" | prof2tsv -q | pick run run_ranks | uniq |
        is '.|2' '.:2|' '.:3|2'
}

@test "a crashed run's file is refused with the reason" {
    head -n 2 "$SMALL/nemo.txt" | refuses 1 'only when a run ends normally' prof2tsv
}

@test "a word for a number is an error at its line, and the other rows are kept" {
    sed 11s/70.00/most/ "$SMALL/nemo.txt" | exits 1 prof2tsv
    says ':11: expected'
    pick name < out | is 1_eos-pot day
    sed 31s/15.190/some/ "$SMALL/nemo.txt" | exits 1 prof2tsv --per-rank
    says ':31: expected'
    pick name < out | is dyn_spg
    sed '15s/ .400000s/ short/' "$SMALL/nemo-5.txt" | exits 1 prof2tsv
    says ':15: expected'
    pick mean < out | is 12.000000 2.000000 1.000000
    sed 26s/14.000000/long/ "$SMALL/nemo-5.txt" | exits 1 prof2tsv
    says ':26: expected'
}

@test "averages that have lost their heading are an error, and are kept" {
    sed 10d "$SMALL/nemo.txt" | exits 1 prof2tsv
    says ':10: expected the heading'
    pick name < out | is dyn_spg 1_eos-pot day
}

@test "a table of ranks that is cut or has lost a row leaves their number unknown" {
    local script
    for script in 13q 16q 21q 20d 21s/1/one/; do
        sed "$script" "$SMALL/nemo.txt" | exits 1 prof2tsv
        pick mean n calls < out | sed -n 1p | is '24.00000||'
    done
}

@test "a cut in the detailed table is an error, and in 5.0's extremes a note" {
    head -n 30 "$SMALL/nemo.txt" | exits 1 prof2tsv --per-rank
    says 'it was cut'
    head -n 21 "$SMALL/nemo-5.txt" | exits 0 prof2tsv
    says 'stops early'
}
