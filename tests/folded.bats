#!/usr/bin/env bats
# folded2tsv and tsv2folded

load helpers

@test "stacks add up, and give their callers inclusive times" {
    folded2tsv --unit ms "$SMALL/folded.txt" | pick calls incl_s self_s path | is '|1.34|0.0|main' \
        '|1.3|1.0|main;solve' '|0.3|0.3|main;solve;halo' '|0.04|0.04|main;write file'
    folded2tsv --hz 100 "$SMALL/folded.txt" | pick incl_s | sed -n 1p | is 13.4
}

@test "exactly one of --unit and --hz is needed" {
    refuses 2 'either --unit or --hz' folded2tsv "$SMALL/folded.txt"
    refuses 2 'either --unit or --hz' folded2tsv --unit s --hz 9 "$SMALL/folded.txt"
}

@test "a file is a rank" {
    echo 'a 1' > perf.7.folded
    echo 'a; b 3' > rank12.txt
    folded2tsv --unit s perf.7.folded rank12.txt | pick rank self_s path | is '7|1.0|a' '12|0.0|a' '12|3.0|a;b'
}

@test "a stack without a count, or with two, is an error" {
    printf '%s\n' 'a;b 1' 'a;c' 'a;d -1' 'a;e 2' | exits 1 folded2tsv --unit s
    says 'stdin:2:' 'stdin:3:'
    pick name < out | is a e b
    printf '%s\n' 'a;b 1 2' 'a;c 3 4' 'a 5 6' | refuses 1 statdiff folded2tsv --unit s
    echo 'TOP-DOWN;level 2 50' | folded2tsv -q --unit s | pick name self_s | is 'TOP-DOWN|0.0' 'level 2|50.0'
}

@test "self times are summed over ranks and threads, in microseconds" {
    timers 'r|0|0|1|3.0|1.0||a' 'r|0|0|1|2.0|2.0||a;b' 'r|0|1|1|0.5|0.5||a;b' 'r|1|0|1|0.25|0.25||a' > in
    tsv2folded in | is 'a 1250000' 'a;b 2500000'
    tsv2folded --rank-frames in | is 'rank_0;a 1000000' 'rank_0;a;b 2500000' 'rank_1;a 250000'
    esmf2tsv "$SMALL/esmf-summary.txt" > summary.tsv
    tsv2folded summary.tsv | sed -n 1p | is '[ESMF] 90000000'
    refuses 2 'cannot apply' tsv2folded --rank-frames summary.tsv
}

@test "the counts add up to the self time, however small its parts" {
    timers 'r|0|0|1||0.0000004||'{a,b,c,d,e} | tsv2folded | is 'a 1' 'b 1' 'c 0' 'd 0' 'e 0'
    timers 'r|0|0|1||-0.001||a' | exits 0 tsv2folded
    is 'a 0' < out
}

@test "names that folded stacks cannot hold are altered" {
    timers 'r|0|0|1||1.0||'{a%3Bb,'level 2',%00,'%20x ',n%0Al,'%23 c',50%25} | tsv2folded |
        is '#_c 1000000' '50% 1000000' '_ 1000000' '_x_ 1000000' 'a:b 1000000' 'level_2 1000000' 'n_l 1000000'
}

@test "runs stay apart" {
    timers 'old|0|0|1||1.0||a' 'new|0|0|1||2.0||a' | tsv2folded -q | is 'new;a 2000000' 'old;a 1000000'
}

@test "there and back keeps each path's self time" {
    generate esmf 3 200 6 | esmf2tsv -q > in
    tsv2folded in | folded2tsv --unit us | pick path self_s > actual
    pick path self_s < in | awk -F'|' '{ s[$1] += $2 } END { for (p in s) printf "%s|%.6f\n", p, s[p] }' > expected
    agree 0.000001 expected actual
}

@test "a stream without self times says what to do instead" {
    gptl2tsv "$SMALL/gptl-summary.txt" | refuses 1 'statsum --metric incl_s' tsv2folded
    requests | refuses 1 'expected timers or summaries, found requests' tsv2folded
}

@test "samples without a frame are a stack without a name" {
    printf '%s\n' 'main;step 50' ' 30' 'main 20' | exits 0 folded2tsv --hz 100
    pick self_s path < out | is '0.2|main' '0.5|main;step' '0.3|%00'
    is < err
}

@test "--by-position takes no rank from a file's name" {
    echo 'a 1' > at-09.15.folded
    echo 'a 2' > at-09.45.folded
    exits 0 folded2tsv --unit s --by-position at-*
    pick rank self_s < out | is '0|1.0' '1|2.0'
    is < err
}

@test "a total of over a month gets a note about perf's periods" {
    echo 'model;solve 999999990' > in
    exits 0 folded2tsv --hz 99 in
    says '117 days' '--unit ns'
    exits 0 folded2tsv --unit ns in
    is < err
}

@test "frames may hold the words of other formats" {
    for frame in TOP-DOWN_pass 'name wallmax' 'total_runtime= unmonitored=' 'Routine,MPI Rank,' \
        "Profiling information for program='x'" 'Region Mean (s)'; do
        printf '%s\n' "$frame 1" 'main 5' "main;$frame 7" 'idle 2' | exits 0 folded2tsv --unit s
        pick self_s < out | is 5.0 7.0 2.0 1.0
    done
}

@test "the reports of other formats are refused" {
    for report in drhook esmf esmf-log esmf-summary gptl gptl-summary omegah swift; do
        exits 1 folded2tsv --unit s "$SMALL/$report.txt"
        says 'expected folded stacks, found'
        is < out
    done
    head -n 3 "$SMALL/swift.txt" | refuses 1 mpilog2tsv folded2tsv --unit s
}
