#!/usr/bin/env bats
# RAMSES's timer table. The small reports are synthetic.

load helpers

@test "the real runs give their answers" {
    needs_runs
    prof2tsv -q "$RUNS/ramses/galaxy" > out
    pick name min mean max min_rank max_rank run_s < out | holds -x 'poisson|25022.898|25410.890|25585.446|0|601|78327.986'
    pick name mean max < out | holds -x 'feedback|9619.415|26606.857'
    prof2tsv "$RUNS/ramses/serial/timer.txt" > out
    pick name mean run_s < out | holds -x 'hydro - godunov|247.685|560.623'
    pick name < out | grep -c . | is 10
    prof2tsv "$RUNS/ramses/first-snapshot" | pick name mean ranks | holds -x 'load balance|0.003|1'
    first_finding "$RUNS/ramses/galaxy" | is 'feedback is uneven across the ranks.'
}

@test "a table gives self times, with the ranks counted from 0" {
    exits 0 prof2tsv "$SMALL/ramses.txt"
    is < err
    pick name min mean max sum min_rank max_rank < out | is 'poisson|8.000|10.000|14.000|40.0|2|0' \
        'hydro - godunov|12.000|15.000|18.000|60.0|1|3' 'hydro - rev ghostzones|18.000|25.000|30.000|100.0|0|1'
    pick metric ranks run_s calls < out | uniq | is 'self_s|4|50.0|'
    # 1.5 times the root of 4 / 3.
    pick stdev < out | sed -n 2p | is 1.732050808
}

@test "one rank's table has only seconds" {
    prof2tsv "$SMALL/ramses-serial.txt" | pick name mean max ranks run_s | sed -n 2p | is 'hydro - godunov|15.000|15.000|1|20.0'
}

@test "without the number of ranks, the sums and the deviation are unknown" {
    sed 1d "$SMALL/ramses.txt" | prof2tsv | pick mean ranks sum stdev | sed -n 1p | is '10.000|||'
}

@test "ranks of four digits touch, and those of five are stars" {
    sed '1s/   4/20000/; 5s/   3   1/10241000/; 6s/   2   4/   2****/; 7s/   1   2/********/' "$SMALL/ramses.txt" | exits 0 prof2tsv
    pick min_rank max_rank < out | is '1023|999' '1|' '|'
}

@test "snapshots are one run until TOTAL falls, and info_N.txt has the ranks" {
    for snapshot in 1:50 2:70 3:60; do
        number=0000${snapshot%:*}
        mkdir -p "run/output_$number"
        sed "1d; s/50.000/${snapshot#*:}.000/" "$SMALL/ramses.txt" > "run/output_$number/timer_$number.txt"
        echo 'ncpu        =          4' > "run/output_$number/info_$number.txt"
    done
    prof2tsv -q run | pick run ranks run_s | uniq | is 'run|4|70.0' 'run:2|4|60.0'
}

@test "ranks with different timers get a note" {
    { echo ' Error: Inconsistent number of timers on each rank' && cat "$SMALL/ramses.txt"; } | exits 0 prof2tsv
    says 'rows may be wrong'
}

@test "a damaged row or a lost TOTAL is an error, and the other rows are kept" {
    sed '6s/15.000/fifteen/' "$SMALL/ramses.txt" | exits 1 prof2tsv
    says ':6: expected a name'
    pick mean < out | is 10.000 25.000
    head -n 6 "$SMALL/ramses.txt" | exits 1 prof2tsv
    says 'lacks its closing line'
    pick mean run_s < out | is '10.000|' '15.000|'
}

@test "pasted rows are read" {
    sed -n 5,6p "$SMALL/ramses.txt" | prof2tsv -q | pick mean | is 10.000 15.000
}

@test "the first finding is the exchange of ghost zones" {
    first_finding "$SMALL/ramses.txt" | is 'Communication and waiting take 25.0 s, or 50% of the run.'
}
