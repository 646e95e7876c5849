#!/usr/bin/env bats

load helpers

# logged LABEL SECONDS...: a timing line for each pair.
logged() {
    printf 'Timing for %s: %10s elapsed seconds\n' "$@"
}

@test "the real logs give their known values" {
    answers_hold wrf
}

@test "each line is a record, under the step that encloses it" {
    exits 0 prof2tsv "$SMALL/wrf.txt"
    is < err
    pick path incl_s self_s < out | is \
        'processing wrfinput file d01|0.75000|0.75000' \
        'main d01;Writing wrfout d01|1.50000|1.50000' \
        'main d01;processing lateral boundary d01|0.25000|0.25000' \
        'table computation qr_acr_qg|0.12500|0.12500' \
        'main d01;processing wrfinput file d02|0.50000|0.50000' \
        'main d01;main d02;Writing auxhist2 d02|0.20000|0.20000' \
        'main d01;main d02;main d03|0.10000|0.10000' \
        'main d01;main d02|1.00000|0.7' \
        'main d01;main d02|0.60000|0.60000' \
        'main d01|5.00000|1.15' \
        'main d01;Writing restart d02|0.30000|0.30000' \
        'main d01;main d02|0.70000|0.70000' \
        'main d01;Writing wrfout d02|0.40000|0.40000' \
        'main d01|2.00000|0.6' \
        'Writing wrfout d01|1.25000|1.25000'
    pick rank thread calls wall_s < out | uniq | is '0|0|1|'
}

@test "extra columns give the domain, the model's time, the step and the file" {
    prof2tsv --all-columns "$SMALL/wrf.txt" > out
    pick domain time dt step file < out | sed -n '2p;4p;11,12p;14p' | is \
        '1||||out/wrfout_d01_2031-02-03_00:00:00' '||||' '2||||' \
        '2|2031-02-03_00:02:00||3|' '1|2031-02-03_00:02:00||2|'
    pick host tasks < out | uniq | is 'n12|12'
}

@test "adaptive steps, filter output and an old version's full stop" {
    prof2tsv --all-columns "$SMALL/wrf-adaptive.txt" | pick path self_s dt file host | is \
        'main d01|2.50000|72.00||' 'main d01;Writing filter output d01|0.50000|||' \
        'main d01|1.25|108.00||' 'main d01|1.50000|||'
}

@test "a file's stem ends at its domain or its date" {
    logged 'Writing /a_d01/rain.d03.nc for domain 12' 1.0 'Writing zl-2031-02-03_d01 for domain 1' 1.0 \
        'Writing my_data for domain 1' 1.0 'nudging; late for domain 2' 1.0 | prof2tsv -q | pick name |
        is 'Writing rain d12' 'Writing zl d01' 'Writing my_data d01' 'nudging%3B late d02'
}

@test "sibling nests are not put under each other" {
    logged 'main: time T on domain 2' 1.0 'main: time T on domain 3' 2.0 'main: time T on domain 1' 4.0 |
        prof2tsv | pick path self_s | is 'main d01;main d02|1.0' 'main d01;main d03|2.0' 'main d01|1.0'
}

@test "stars are an unknown time, and the times of single fields are skipped" {
    logged 'wrf_ext_write_field' 0.5 'Writing restart for domain 1' '**********' \
        'main: time T on domain 1' 9.0 | exits 0 prof2tsv
    says 'single fields' 'stars'
    pick name incl_s self_s < out | is 'Writing restart d01||' 'main d01|9.0|'
}

@test "the nests of an unfinished step are roots, with a note" {
    head -n 11 "$SMALL/wrf.txt" | exits 0 prof2tsv
    says 'stops within a step'
    pick path < out | tail -n 2 | is 'main d02;main d03' 'main d02'
}

@test "another taskid line, or a log after a finished one, is another run" {
    { head -n 13 "$SMALL/wrf.txt" && cat "$SMALL/wrf.txt"; } | prof2tsv -q --column step |
        pick run name step | grep 'main d01' | is '.|main d01|1' '.:2|main d01|1' '.:2|main d01|2'
    cat "$SMALL/wrf-adaptive.txt" "$SMALL/wrf-adaptive.txt" | prof2tsv -q | pick run | uniq | is . .:2
}

@test "the rank comes from the text, or else the file's name" {
    sed s/taskid:.0/taskid:\ 5/ "$SMALL/wrf.txt" > rsl.out.0002
    cp "$SMALL/wrf-adaptive.txt" rsl.out.00000003
    prof2tsv rsl.out.0002 rsl.out.00000003 | pick rank | uniq | is 5 3
}

@test "rsl.out and rsl.error are never both read, and other ranks' logs are no loss" {
    prof2tsv --run . "$SMALL/wrf.txt" > expected
    cp "$SMALL/wrf.txt" rsl.out.0000
    echo 'taskid: 1 hostname: n12' > rsl.out.0001
    prof2tsv -q . | cmp expected -
    cp rsl.out.0000 rsl.error.0000
    cp rsl.out.0001 rsl.error.0001
    prof2tsv -q . | cmp expected -
    exits 0 prof2tsv rsl.*
    says 'rsl.out.0000: note: skipping this copy'
    cmp expected out
}

@test "a word for a time is an error, and what that step encloses keeps its place" {
    sed '11s/1.00000/one/' "$SMALL/wrf.txt" | exits 1 prof2tsv
    says ':11: expected a number of seconds'
    pick path self_s < out | sed -n 7,9p |
        is 'main d01;main d02;main d03|0.10000' 'main d01;main d02|0.60000' 'main d01|'
}

@test "a cut line is an error, and the step round it has no self time" {
    sed '14s/ for domain.*//' "$SMALL/wrf.txt" | exits 1 prof2tsv
    says ':14: expected a label'
    pick path self_s < out | grep '^main d01|' | is 'main d01|1.15' 'main d01|'
}

@test "the like lines of real.exe and MPAS are not WRF's" {
    printf '%s\n' 'Timing for loop #    2 =          7 s.' 'Timing for processing          1 s.' \
        'Timing for integration step: 0.75 s' > other
    head -n 2 other | refuses 1 'found no table' prof2tsv
    refuses 1 '(format mpas)' prof2tsv --format wrf other
    prof2tsv -q other | pick name self_s | is 'step|0.75'
    cat "$SMALL/wrf.txt" other | exits 0 prof2tsv
}

@test "a log of both stdout and stderr counts each line once" {
    cat > log << 'END'
Timing for Writing wrfout_d01_2031-02-03_00:00:00 for domain        1:    1.50000 elapsed seconds
Timing for main: time 2031-02-03_00:00:00 on domain   2:    0.25000 elapsed seconds
Timing for main: time 2031-02-03_00:00:00 on domain   2:    0.25000 elapsed seconds
Timing for main: time 2031-02-03_00:00:01 on domain   1:    3.00000 elapsed seconds
END
    # The nest's two steps are alike, and are no copies: 3 - 1.5 - 2 * 0.25 = 1.
    prof2tsv < log > once
    pick self_s < once | is 1.50000 0.25000 0.25000 1.0
    sed p log | exits 0 prof2tsv
    cmp once out
    says ':2: note: skipping the copy of each line'
}

@test "runs scale by the tasks that their logs state" {
    mkdir n10 n40
    printf '%s\n' ' Ntasks in X            2 , ntasks in Y            5' \
        'Timing for main: time 2031-02-03_00:01:00 on domain   1:    6.00000 elapsed seconds' > n10/rsl.error.0000
    sed 's/6.00000/2.00000/; s/X            2/X            8/' n10/rsl.error.0000 > n40/rsl.error.0000
    prof2tsv n10 n40 | statsum | statscale | pick ranks speedup | is '10|1.0' '40|3.0'
}

@test "an excerpt whose lines are doubled counts each once" {
    in_case wrf-doubled-excerpt
    prof2tsv -q input | statsum | pick calls sum | is '18|7.2' '6|3.6'
}

@test "nests side by side are not taken for nests within nests" {
    in_case wrf-late-sibling
    prof2tsv rsl.* | statsum --match 'main*' | pick sum name | is '18.0|main d03' '9.0|main d02' '3.0|main d01'
    prof2tsv "$CASES"/wrf-sibling-input/rsl.* | statsum --match 'main d02' | pick sum run_s | is '1.0|22.7'
}

@test "logs that an earlier run left are an error" {
    in_case wrf-stale-ranks
    exits 1 prof2tsv run
    says 'run of 4 tasks'
}

@test "other ranks' lines on tables do not make them ranks that never step" {
    in_case wrf-table-computation
    prof2tsv -q run | statsum | pick pct run_s run_ranks | is {90,8,2}'.0|100.0|8'
}

@test "a clock that goes back begins another run" {
    in_case wrf-two-pastes
    prof2tsv -q input | statsum | pick calls per_call | is '4|0.03' '4|18.0'
}
