#!/usr/bin/env bats
# CMAQ's times of its steps. The small reports are synthetic.

load helpers

@test "the real runs give their answers" {
    needs_runs
    prof2tsv "$RUNS/cmaq/v54-96/run_cctm.log" > out
    pick name incl_s step run_ranks < out | grep -E '^(HADV|Master).*\|1\|' | is 'HADV|2.0110|1|96' 'Master Time Step|7.3844|1|96'
    for name in 'Master Time Step' HADV 'Data Output'; do total "$name" incl_s 1 < out; done | is '609 4004.9' '609 1198.9' '48 75.9'
    prof2tsv "$RUNS/cmaq/v533-192/run_cctm.log" > out
    for name in 'Master Time Step' HADV; do total "$name" incl_s 1 < out; done | is '678 2849.4' '678 1423.8'
    pick run_ranks < out | uniq | is 192
    first_finding "$RUNS/cmaq/v54-96/run_cctm.log" | holds '^HADV is the hot spot'
}

@test "processes lie within their step, and output outside it" {
    exits 0 prof2tsv "$SMALL/cmaq.txt"
    is < err
    pick path self_s step model_time < out | sed 's/^Master Time Step/M/' | is 'M;VDIFF|1.0000|1|0.0' 'M;HADV|2.5000|1|0.0' 'M|0.5|1|0.0' \
        'M;VDIFF|0.5000|2|300.0' 'M;HADV|2.2500|2|300.0' 'M|0.25|2|300.0' 'Data Output|1.5000||'
    pick rank calls run_ranks < out | uniq | is '0|1|8'
}

@test "the days of a log are one run" {
    prof2tsv < "$SMALL/cmaq-533.txt" | pick run name incl_s step model_time | grep Master |
        is '.|Master Time Step|2.0|1|0.0' '.|Master Time Step|3.0|2|300.0'
}

@test "a rank's log has only the steps, and a directory's are not read" {
    prof2tsv "$SMALL/cmaq-rank.txt" | pick self_s | is 4.0000 3.0000
    mkdir run
    cp "$SMALL/cmaq.txt" run/run_cctm.log
    for rank in 0 1; do cp "$SMALL/cmaq-rank.txt" "run/CTM_LOG_00$rank.v54_20310203"; done
    prof2tsv -q run | total 'Master Time Step' incl_s 1 | is '2 7.0'
}

@test "a damaged line is an error, and the others are kept" {
    sed '5s/2.5000/two/' "$SMALL/cmaq.txt" | exits 1 prof2tsv
    says ':5: expected a number of seconds'
    total 'Master Time Step' incl_s 1 < out | is '2 7.0'
}

@test "a run that has not ended is read, with a note" {
    head -n 7 "$SMALL/cmaq.txt" | exits 0 prof2tsv
    says 'not ended'
}

@test "the first finding is the output" {
    first_finding "$SMALL/cmaq.txt" | is 'Input and output take 1.50 s, or 18% of the run.'
}
