#!/usr/bin/env bats
# MPAS's timer table. The small reports are synthetic.

load helpers

@test "the real reports give their answers" {
    answers_hold mpas
}

@test "the mean comes from avg, or from par_eff where calls are short" {
    exits 0 prof2tsv --all-columns "$SMALL/mpas.txt"
    is < err
    pick path mean min max sum self_s calls pct < out | is \
        'total time|50.0|48.00000|52.00000|200.0|50.0|4|100.0' \
        'total time;step|35.0||40.00000|140.0|132.0|40|70.0' \
        'total time;step;halo 2|2.0||4.00000|8.0|8.0|40000|4.0' \
        'total time;halo 2|2.5|1.00000|5.00000|10.0|10.0|4|5.0'
    pick metric n ranks run_ranks run_s stdev min_rank threads core < out | uniq | is 'incl_s|4|4|4|50.0||||seaice'
    pick call_min call_max call_mean par_eff < out | sed -n 2p | is '2.00000|5.00000|3.50000|0.88'
}

@test "the mean is never above the total" {
    sed 's/ 3.50000/ 4.50000/' "$SMALL/mpas.txt" | prof2tsv | pick mean | sed -n 2p | is 40.0
}

@test "without the first line, what needs the ranks is unknown" {
    sed 1d "$SMALL/mpas.txt" | prof2tsv | pick mean n sum calls self_s run_ranks run_s | sed -n 2p | is '35.0||||||50.0'
}

@test "with threads only the maxima are known" {
    sed 's/ 50.00000/ 25.00000/' "$SMALL/mpas.txt" | exits 0 prof2tsv
    says 'idle threads'
    pick mean min max sum self_s calls run_s < out | sed -n 1,2p | is '||52.00000|||4|52.0' '||40.00000|||40|52.0'
}

@test "NaN and stars are unknown" {
    sed '7s/ 9.62       0.50/  NaN       0.50/; 7s/ 1.00000/********/' "$SMALL/mpas.txt" | exits 0 prof2tsv
    pick min mean < out | tail -n 1 | is '|2.5'
}

@test "a damaged row is an error, and its children keep their place" {
    sed '5s/40.00000/   forty/' "$SMALL/mpas.txt" | exits 1 prof2tsv
    says ':5: expected a level, a name and 8 numbers'
    pick path self_s < out | is 'total time|' 'total time;step;halo 2|8.0' 'total time;halo 2|10.0'
    sed '7s/^  2/  x/' "$SMALL/mpas.txt" | exits 1 prof2tsv
    says ':7: expected a level'
}

@test "a log that ends within the table gets a note or an error" {
    head -n 5 "$SMALL/mpas.txt" | exits 0 prof2tsv
    says 'the input ends with a row'
    head -n 3 "$SMALL/mpas.txt" | exits 1 prof2tsv
    says ':3: expected rows'
}

@test "the older table is refused by name" {
    echo '  timer_name   total   calls   min   max   avg   percent   efficiency' | refuses 1 'older MPAS timer table' prof2tsv
}

@test "a directory gives a run for each core, and other ranks' copies are skipped" {
    mkdir run
    cp "$SMALL/mpas.txt" run/log.seaice.0000.out
    cp "$SMALL/mpas.txt" run/log.ocean.0000.out
    sed 's/task       0/task       1/' "$SMALL/mpas.txt" > run/log.ocean.0001.out
    prof2tsv --format mpas run | pick run | uniq | is run/log.ocean.0000.out run/log.seaice.0000.out
    exits 0 prof2tsv run/log.ocean.*
    pick run < out | uniq | is run/log.ocean.0000.out
    says 'copies'
    prof2tsv run/log.ocean.0001.out | pick run | uniq | is run/log.ocean.0001.out
}

@test "stars that fill min and max touch the calls, and the row is kept" {
    sed '5s/        2.00000        5.00000/******************************/' "$SMALL/mpas.txt" | exits 0 prof2tsv
    # 10 calls of 3.5 s on each of 4 ranks, less the child's 8 s.
    pick path calls mean self_s < out | sed -n 2p | is 'total time;step|40|35.0|132.0'
}

@test "on one rank the total is exact" {
    in_case mpas-one-rank
    prof2tsv -q log.* | pick mean self_s | sed 1d | is '203.00000|2.1' '200.90000|200.9'
}
