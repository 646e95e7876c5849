#!/usr/bin/env bats
# The timers of the Unified Model and of LFRic. The small reports are synthetic.

load helpers

@test "the real reports give their answers" {
    answers_hold um
}

@test "the inclusive summary is the default" {
    exits 0 prof2tsv --all-columns "$SMALL/um.txt"
    is < err
    pick path mean min max min_rank max_rank stdev ranks sum incl_s median < out | is \
        'Step (AS)|92.00|90.00|96.00|0|3|2.236067977|5|460.0|460.0|91.50' \
        'DUMP 2|0.80|0.00|4.00|4|0|1.788854382||4.0|4.0|0.00'
    pick metric n run_ranks run_s calls pct self_s omp_threads cpu_s < out | uniq | is 'incl_s|5|5|100.5||||2|'
}

@test "--metric self_s takes the other half" {
    prof2tsv --metric self_s "$SMALL/um.txt" | pick metric name pct self_s incl_s run_s |
        is 'self_s|UM_SHELL|75.0|375.0||100.5' 'self_s|SKEB2|25.0|125.0||100.5'
}

@test "--per-rank takes the rank's own table" {
    prof2tsv -q --per-rank --column cpu_s "$SMALL/um.txt" | pick rank thread calls incl_s self_s wall_s path cpu_s |
        is '0|0|8|90.00||100.25|Step (AS)|180.00' '0|0||4.00||100.25|DUMP 2|8.00'
    prof2tsv -q --per-rank --metric self_s "$SMALL/um.txt" | pick incl_s self_s name | is '|75.00|UM_SHELL'
}

@test "so does a log without a summary, here with a padded index" {
    exits 0 prof2tsv "$SMALL/um-rank.txt"
    is < err
    pick rank calls incl_s wall_s name < out | is '3|8|42.00|50.5|Solver' '3|16|4.50|50.5|Halo (H)'
}

@test "version 7 wraps its line of ranks, and spells a title otherwise" {
    prof2tsv "$SMALL/um-7.txt" | pick name mean n run_s | is 'ATM_STEP|18.00|2|20.125'
    sed 's/: Inclusive/: None Inclusive/' "$SMALL/um-7.txt" > self
    prof2tsv --metric self_s self | pick name self_s | is 'ATM_STEP|36.0'
    refuses 1 'try --metric self_s' prof2tsv self
}

@test "any line may come twice" {
    for kind in --summary --per-rank; do
        prof2tsv -q $kind < "$SMALL/um.txt" > clean
        sed p "$SMALL/um.txt" | prof2tsv -q $kind | cmp - clean
    done
}

@test "intermediate output is skipped, and a further report is another run" {
    sed 's/END OF RUN - TIMER OUTPUT/INTERMEDIATE TIMER OUTPUT : step 4/; s/92.00/11.00/' "$SMALL/um.txt" |
        cat - "$SMALL/um.txt" "$SMALL/um-7.txt" | exits 0 prof2tsv
    says 'skipping intermediate'
    pick run mean < out | is '.|92.00' '.|0.80' '.:2|18.00'
}

@test "a directory gives its summary, or with --per-rank its ranks" {
    mkdir run
    cp "$SMALL/um.txt" run/a.fort6.pe00
    cp "$SMALL/um-rank.txt" run/a.fort6.pe03
    prof2tsv -q --format um run | pick run name | is 'run|Step (AS)' 'run|DUMP 2'
    prof2tsv -q --format um --per-rank run | pick run rank | uniq | is 'run|0' 'run|3'
}

@test "a word for a number, and a cut before or in the summary, are errors" {
    sed 's/91.50/lots!/' "$SMALL/um.txt" | exits 1 prof2tsv
    says ':27: expected'
    pick name < out | is 'DUMP 2'
    sed '$d' "$SMALL/um.txt" | exits 1 prof2tsv
    says 'lacks its closing line'
    head -n 21 "$SMALL/um.txt" | refuses 1 'the report was cut' prof2tsv
    head -n 19 "$SMALL/um.txt" | exits 0 prof2tsv
    says 'no summary follows'
}

@test "LFRic states no ranks" {
    prof2tsv --column rank0_calls "$SMALL/um-lfric.txt" | pick path mean min max n sum calls run_ranks run_s rank0_calls |
        is 'lfric_atm|40.00|39.00|42.00|||||40.0|1' 'mixed solver|10.00|8.00|16.00|||||40.0|20'
}

@test "LFRic's damaged rows are errors, and its other tables are skipped" {
    sed '3s/16.00/  ten/' "$SMALL/um-lfric.txt" | exits 1 prof2tsv
    says ':3: expected a name and 6 numbers'
    pick name < out | is lfric_atm
    sed '1s/mean time/total time/' "$SMALL/um-lfric.txt" | refuses 1 'only tables that are skipped' prof2tsv
}

@test "a time stamp before the number of ranks is not taken for it" {
    sed 's/^/2031-01-02T03:04:05.678: /' "$SMALL/um-7.txt" | prof2tsv | pick n | is 2
}
