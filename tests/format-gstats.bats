#!/usr/bin/env bats
# The tables of GSTATS. The small reports are synthetic.

load helpers

@test "the real reports give their answers" {
    answers_hold gstats --summary
    prof2tsv -q "$SAMPLES/gstats/public/ifs-t21/nodefile_default" | pick name incl_s wall_s > timers
    grep -c . timers | is 130
    grep '^1210 ' timers | cut -d '|' -f 2,3 | is '23.1125|34.347'
}

@test "the tables over all tasks make one summary, from times per call" {
    exits 0 prof2tsv --all-columns "$SMALL/gstats.txt"
    is < err
    pick path mean max sum calls num frac unbal table < out | is \
        '0 CNT0     - WHOLE RUN|40.0|40.4|160.0|4|0|101.00|1.00|ALL TASKS' \
        '7|10.0|12.0|40.0|80|7|30.00|5.00|ALL TASKS' \
        '1010 SLCOMM   2|2.0|4.0|8.0|32|1010|10.00|5.00|PARALLEL REGIONS'
    pick metric n ranks run_ranks run_s min pct self_s < out | uniq | is 'incl_s|4|4|4|40.0|||'
}

@test "only a whole line gives NPROC" {
    sed '1s/$/ NPRTRW = 2/' "$SMALL/gstats.txt" | prof2tsv | pick mean n sum calls | sed -n 1p | is '40.0|||'
}

@test "old cycles have another title, after a blank" {
    # Their UNBAL is the excess over the mean, in percent of the mean.
    sed 's/^STATS FOR ALL TASKS/ STATS FOR ALL PROCESSORS/; /600.000/s/ 5.00$/20.00/; /SLCOMM/s/  5.00$/100.00/' "$SMALL/gstats.txt" |
        prof2tsv | pick mean | is 40.0 10.0 2.0
}

@test "a task's times come from AVE where calls are few, and else from SUM" {
    exits 0 prof2tsv --all-columns "$SMALL/gstats-task.txt"
    says 'read 1 of 2 ranks'
    pick path calls incl_s num type call_max < out | is '0 CNT0     - WHOLE RUN|1|40.04|0||40.04' \
        '1010 SLCOMM   2|8|2.02|1010|OMP|0.26' '1011|5000|1.7|1011|OMP|0.0015' '600 SEND||3.5|600|MPL|0.002'
    pick rank thread self_s wall_s < out | uniq | is '1|0||40.04'
}

@test "the tasks' tables come first, so the summary needs its option" {
    { sed '$d' "$SMALL/gstats-task.txt" && sed 1,2d "$SMALL/gstats.txt"; } > log
    prof2tsv -q log | pick rank | is 1 1 1 1
    prof2tsv -q --summary --column type log | pick n type | is '2|' '2|' '2|'
}

@test "a damaged row or heading and a missing end are errors" {
    sed '6s/600.000/   many/' "$SMALL/gstats.txt" | exits 1 prof2tsv
    says ':6: expected'
    pick mean < out | is 40.0 2.0
    sed 12d "$SMALL/gstats.txt" | exits 1 prof2tsv
    says ':12: expected the heading'
    sed '$d' "$SMALL/gstats.txt" | exits 1 prof2tsv
    says 'lacks its END line'
}

@test "NPROC is found with any blanks, far up a log on a pipe" {
    local line
    for line in 'NPROC   =  3' 'NPROC= 3' ' NPROC=3' ' NPROC = 3'; do
        { echo "$line" && seq 1000000 && sed 1d "$SMALL/gstats.txt"; } | prof2tsv |
            pick mean n sum | sed -n 1p | is '40.0|3|120.0'
    done
}

@test "ecTrans states its ranks in lower case" {
    in_case gstats-ectrans-nproc
    prof2tsv out | pick sum n calls | is '96.0|8|8' '48.0|8|80'
}

@test "the shares give the totals of short or unequal calls" {
    in_case gstats-totals
    prof2tsv --summary NODE.001_01 | pick mean max | is '200.0|200.0' '4.0|4.8' '7.5|9.0'
}
