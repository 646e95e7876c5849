#!/usr/bin/env bats

load helpers

# header [TASK]
header() {
    printf "Profiling information for program='/opt/a b/toy', proc#%d:\n" "${1:-1}"
    printf '\tWall-time is 9.00 sec on proc#%d (1 procs, 2 threads)\n\n' "${1:-1}"
    echo '    #  % Time         Cumul         Self        Total     # of calls        Self       Total    Routine@<thread-id>'
}

# row NUMBER SELF TOTAL CALLS MARK_AND_LABEL
row() {
    printf '%5d %8s %12s %12s %12s %14s %11s %11s   %s\n' "$1" 1.00 1.000 "$2" "$3" "$4" 0.10 0.10 "$5"
}

# The Perl script's rows against ours. Each is within half its last digit; percentages have one
# digit fewer, so they are compared in tenths.
agrees_with_perl() {
    awk '/% .* : / && $1 != "Avg-%" {
        gsub(/"/, "")
        print $NF "|" $1 / 10 "|" $2 "|" $3 "|" $4 "|" $5 "|" $6 / 10 "|" $7 }' "$1/merged.txt" > expected
    drhook2tsv -q "$1" | statsum --threshold 0.1 | pick name pct mean min max stdev imbal_pct calls |
        awk -F'|' -v OFS='|' -v CONVFMT=%.9f '{ gsub(/ |%22/, "", $1); $2 /= 10; $7 /= 10; print }' > actual
    agree 0.0005001 expected actual
}

@test "a row becomes a timer, with ranks and threads from 0" {
    exits 0 drhook2tsv < "$SMALL/drhook.txt"
    tr '\t' '|' < out | is 'run|rank|thread|calls|incl_s|self_s|wall_s|name|path' \
        'toy|0|1|12|3.000|3.000|4.00|SOLVE|MAIN;SOLVE' \
        'toy|0|0|1|3.500|1.000|4.00|MAIN|MAIN' \
        'toy|1|0|12|2.000|2.000|2.00|SOLVE|SOLVE'
    is < err
}

@test "the statistics are the Perl script's" {
    for run in wall12 cluster-self cpuprof serial; do
        agrees_with_perl "$DATA/drhook/$run"
    done
}

@test "the statistics are the Perl script's on production runs" {
    needs_samples
    for run in arpege48-a arpege48-b ecwam-16; do
        agrees_with_perl "$SAMPLES/drhook/public/$run"
    done
}

@test "the time per call counts all ranks and threads" {
    # 6.12 s in 144 calls, summed from the files by awk
    awk '/RADIATION@/ { s += $4; n += $6 } END { print "RADIATION|" s / n }' "$DATA"/drhook/wall12/drhook.* > expected
    drhook2tsv "$DATA/drhook/wall12" | statsum --match RADIATION | pick name per_call > actual
    agree 1e-7 expected actual
    grep -q '|0.0425' actual
}

@test "a routine that never runs on thread 1 is listed like any other" {
    drhook2tsv "$DATA/drhook/wall4-worker" | statsum --match WORKER_ONLY | pick ranks threads | is "4|$(grep -c 'WORKER_ONLY@[2-9]' "$DATA/drhook/wall4-worker/drhook.prof.1")"
}

@test "cat, operands and a directory give the same bytes" {
    cat "$DATA"/drhook/wall12/drhook.* | drhook2tsv --run r | statsum > by-cat
    drhook2tsv --run r "$DATA"/drhook/wall12/drhook.* | statsum | cmp - by-cat
    drhook2tsv --run r "$DATA/drhook/wall12/" | statsum | cmp - by-cat
}

@test "a directory is read in rank order" {
    drhook2tsv "$DATA/drhook/wall12" | pick rank | uniq | is 0 1 2 3 4 5 6 7 8 9 10 11
}

@test "names keep their blanks, stars and at signs, and lose file, cluster and quotes" {
    {
        header
        row 1 1.000 1.000 1 ' solve poisson@1'
        row 2 1.000 1.000 1 '*solvepoisson@12'
        row 3 1.000 1.000 1 ' *STARRED@1'
        row 4 1.000 1.000 1 '**STARRED@2'
        row 5 1.000 1.000 1 ' user@2host@1:a.c [3,1]'
        row 6 1.000 1.000 1 ' "lfi"@1:lfi_alts.c'
        row 7 1.000 1.000 1 ' (1; 2) 50%@1'
        row 8 1.000 1.000 1 ' @1'
        row 9 1.000 1.000 1 ' =SUM(A1)@1'
    } | drhook2tsv | pick thread name | is '0|solve poisson' '11|solvepoisson' '0|*STARRED' \
        '1|*STARRED' '0|user@2host' '0|lfi' '0|(1%3B 2) 50%25' '0|%00' '0|%3DSUM(A1)'
}

@test "rows from 10000 on, wide values and negative zero are read" {
    {
        header
        row 9999 1.000 1.000 1 ' A@1'
        row 10000 2.000 2.000 18446744073709551615 ' B@1'
        row 123456 1234567890.123 1234567890.123 5 '*C@1'
        row 123457 -0.000 0.000 5 ' D@1'
    } | drhook2tsv | pick calls self_s name |
        is '1|1.000|A' '18446744073709551615|2.000|B' '5|1234567890.123|C' '5|-0.000|D'
}

@test "both forms of call path give the same tree" {
    drhook2tsv "$DATA/drhook/callpath" | pick rank thread calls path | sort > unpacked
    drhook2tsv --packed "$DATA/drhook/callpath-packed" | pick rank thread calls path | sort | cmp - unpacked
    grep -qx '0|0|4|MASTER;STEP;PHYSICS;COLUMN;RADIATION' unpacked
}

@test "callers may look like numbers or sizes, and reach the margin" {
    {
        header
        row 1 1.000 1.000 1 ' leaf@1'
        for k in 1 2 3 4 5 6 7 8 9 10 11 12 13; do
            printf "%$((k < 12 ? 96 - 8 * k : 1))s%s\n" '' "$([ $k = 2 ] && echo '(1; 2; 3)' || echo $k)"
        done
        printf '%77s(7; 1; 1; 1; 1)\n' ''
    } | drhook2tsv --column size | pick path size | is '13;12;11;10;9;8;7;6;5;4;3;(1%3B 2%3B 3);1;leaf|7'
}

@test "--column adds the program and the size" {
    drhook2tsv --column size --column program --column mips --column size "$SMALL/drhook.txt" |
        cut -f 10- | tr '\t' '|' | is 'size|program|mips' '1200|./toy|' '|./toy|' '|./toy|'
}

@test "a second size line is damage" {
    sed '/(1,200/p' "$SMALL/drhook.txt" | exits 1 drhook2tsv --column size
    pick size < out | is 1200 '' ''
}

@test "a hardware-counter profile has nine numbers" {
    cat > profile <<'END'
Profiling information for program='./old', proc#1:
	Memory usage : 7 MBytes (heap), 7 MBytes (rss), 0 MBytes (stack), 0 (paging)
	Wall-time is 0.50 sec on proc#1, 15 MFlops (ops#0*10^6), 672 MIPS (ops#6*10^6) (-1 procs, 1 threads)

    #  % Time         Cumul         Self        Total     # of calls    MIPS  MFlops   Div-%    Routine@<thread-id>
                                                                                                 (Size; Size/sec; AvgSize/call)
        (self)        (sec)        (sec)        (sec)

    1    80.00        0.400        0.400        0.500            100     700      20    10.5    WORK@1
                                                                                                 (1,000  2,500  10)
    2     -nan        0.500        0.100        0.100              3       0       0     nan    IDLE@1
END
    drhook2tsv --column mips --column mflops --column size profile |
        pick calls self_s wall_s mips mflops size | is '100|0.400|0.50|700.0|20.0|1000' '3|0.100|0.50|0.0|0.0|'
}

@test "the layouts of cycles 27 and 28 are read" {
    printf '%s\n' "Profiling information for program='x' (# of routines=1):" \
        '  % Time   Cumul    Self  # of calls   Self   Total   Routine@<tid>' \
        '  100.00    1.50    1.50           3 500.00  500.00    A@1 [0,1]' |
        drhook2tsv | pick rank calls incl_s self_s name | is '0|3||1.50|A'
    { header && row 1 1.50 2.50 3 ' A@1 [0,1] (30,20,10)'; } | drhook2tsv --column size |
        pick incl_s self_s name size | is '2.50|1.50|A|30'
}

@test "Vernier counts from 0, and its files run together under cat" {
    for rank in 0 1; do
        printf '%s\n' '################' '#   Output style: Dr HOOK   #' '' \
            "Task $((rank + 1)) of 2 : MPI rank ID $rank" 'Profiling on 2 thread(s).' '' \
            '    #  % Time     Cumul      Self     Total  # of calls     Self   Total    Routine@' > "vernier-output-$rank"
        printf '    1   40.000     2.000     2.000     3.000    2    1000.000    1500.000    MAIN@1' >> "vernier-output-$rank"
    done
    cat vernier-output-* | drhook2tsv -q | pick rank thread wall_s name | is '0|1||MAIN' '1|1||MAIN'
    drhook2tsv -q . | pick rank thread wall_s name | is '0|1||MAIN' '1|1||MAIN'
}

@test "memory and csv files are skipped with one note each" {
    printf 'Routine,MPI Rank,ThreadId,SelfRank\nMASTER,0,0,1\n' > drhook.prof.1.csv
    cat "$DATA"/drhook/memprof/drhook.* drhook.prof.1.csv drhook.prof.1.csv | exits 0 drhook2tsv --run r
    drhook2tsv --run r "$DATA/drhook/memprof" | cmp - out
    says 'skipping memory' 'skipping csv'
    grep -c . err | is 2
    refuses 1 'only tables that are skipped' drhook2tsv drhook.prof.1.csv
}

@test "a job log's copy of the header is no rank, and its text no damage" {
    {
        header | sed -n 1,2p
        echo 'srun: job 12 done'
        header
        row 1 1.000 1.000 1 ' A@1'
        echo 'stderr of another task'
        row 2 1.000 1.000 1 ' B@1'
        printf '%s\n' 'step norms' '   3  0.50  0.250  0.125' '12 tasks finished'
    } | exits 0 drhook2tsv
    pick run rank name < out | is 'toy|0|A' 'toy|0|B'
}

@test "profiles in real job logs are found" {
    needs_samples
    drhook2tsv -q --run r "$SAMPLES/drhook/public/fiat-2005-logs/drhook_ex.log2" | pick run | uniq -c |
        awk '{ print $1, $2 }' | is '3 r' '3 r:2' '3 r:3' '8 r:4'
}

@test "damage is reported with its line, and the other rows are kept" {
    {
        header
        row 1 1.000 1.000 1 ' A@1'
        row 2 1.000 1.000 1 ' CUT@1' | cut -c 1-38
        row 3 one 1.000 1 ' WORD@1'
        row 4 1.000 1.000 1 ' NO_THREAD'
        row 5 1.000 1.000 1 ' THREAD@0'
        row 6 1.000 1.000 1.5 ' CALLS@1'
        row 7 1.000 1.000 1 ' B@1'
        echo 'x garbled'
        row 9 1.000 1.000 1 ' C@1'
    } > profile
    exits 1 drhook2tsv profile
    pick name < out | is A B C
    cut -d: -f 2,3 err | is ' profile:'{6,7,8,9,10,12}
}

@test "a profile that was cut does not take the next one's rows" {
    { header 1 && row 1 1.000 1.000 1 ' A@1' | head -c 50 && header 2 && row 1 1.000 1.000 1 ' B@1'; } |
        exits 1 drhook2tsv
    pick rank name < out | is '1|B'
    { head -n 3 "$SMALL/drhook.txt" && header 2; } | exits 1 drhook2tsv
    says 'stdin:1: expected a table after this header'
    { header 1 && row 1 1.000 1.000 1 ' A@1' && header 2 | tail -n 1 && row 1 1.000 1.000 1 ' B@1'; } |
        exits 1 drhook2tsv
    pick rank name < out | is '0|A'
    header | sed 's/9.00/nine/' | exits 1 drhook2tsv
    says "stdin:2: expected the task's time"
}

@test "lost rows and callers do not pass unnoticed" {
    sed 18d "$DATA/drhook/wall12/drhook.prof.2" | exits 0 drhook2tsv
    says 'row numbers jump'
    sed 17d "$DATA/drhook/callpath/drhook.prof.1" | exits 1 drhook2tsv
    treegrep READ_NAMELIST out | pick path | is 'MASTER;READ_NAMELIST'
    unexpand "$DATA/drhook/callpath/drhook.prof.1" | exits 1 drhook2tsv
    says tabs
}

@test "a table without its header takes its rank from the file's name" {
    { header | tail -n 1 && row 1 1.000 1.000 1 ' A@1'; } > drhook.prof.7
    drhook2tsv drhook.prof.7 | pick run rank wall_s | is '.|6|'
}

@test "twenty errors are shown, and the rest counted" {
    { header && for n in $(seq 25); do row "$n" bad 1.000 1 ' A@1'; done; } | exits 1 drhook2tsv
    grep -c . err | is 21
    says '5 more errors'
}

@test "cycles 27 and 28 state the rank in their time line" {
    for cycle in cy27 cy28; do
        drhook2tsv -q < "$CASES/drhook-cy27-cy28/$cycle/drhook.prof.2" | pick run rank calls self_s wall_s name |
            is 'm|1|1|7.00|10.00|SOLVE'
    done
}

@test "the header gives memory and overhead" {
    drhook2tsv -q --all-columns "$CASES/drhook-leading-blank-caller" | cut -f 10- | uniq | tr '\t' '|' |
        is 'program|mflops|mips|size|rss_mb|heap_mb|overhead_pct' './m||||9|10|0.00'
    { header 1 | sed '1a\	Memory usage : 7 MBytes (heap), 5 MBytes (rss), 0 (paging)' && row 1 1.000 1.000 1 ' A@1' &&
        header 2 && row 1 1.000 1.000 1 ' A@1'; } | sed 's/1 procs/2 procs/' |
        drhook2tsv --column rss_mb --column heap_mb --column overhead_pct | pick rss_mb heap_mb overhead_pct | is '5|7|' '||'
}

@test "a caller's leading blanks are no part of its name, whatever the step" {
    drhook2tsv "$CASES/drhook-leading-blank-caller" | pick path | is 'MAIN;STEP;SOLVE' 'MAIN;STEP' MAIN
    for indents in '97 92 90' '94 95 90' '94 92 91' '93 88 84' '96 94 93'; do
        read -r c b a <<< "$indents"
        { header && row 1 1.000 1.000 1 ' D@1' && printf '%*s%s\n' "$c" '' C "$b" '' B "$a" '' A; } |
            drhook2tsv | pick path | is 'A;B;C;D'
    done
}

@test "a caller's line that was lost or doubled is not taken for leading blanks" {
    for indents in '92 90' '94 90' '94 94 92'; do
        { header && row 1 1.000 1.000 1 ' D@1' && for indent in $indents; do printf '%*sC\n' "$indent" ''; done &&
            row 2 1.000 1.000 1 ' E@1'; } | exits 1 drhook2tsv
    done
}

@test "the names in a packed path lose their padding" {
    drhook2tsv --packed "$CASES/drhook-packed-padded-caller" | pick path | is 'MAIN;STEP;SOLVE' 'MAIN;STEP' MAIN
}

@test "two ranks that wrote to one log without tags are an error" {
    exits 1 drhook2tsv "$CASES/drhook-interleaved"
    says 'drhook-interleaved:54: row 2 follows row 20' mingled
    treegrep RADIATION out | pick rank self_s | is '1|0.140' '1|0.116' '1|0.092'
}

@test "ranks mingled at random give an error, or else the right records" {
    for run in wall12 callpath; do
        drhook2tsv -q --run r --column size "$DATA/drhook/$run"/drhook.prof.[12] | cut -f 1-10 | sort > right
        for seed in $(seq 40); do
            awk -v seed="$seed" 'FNR == 1 { f++ } { line[f, FNR] = $0; n[f] = FNR }
                END { srand(seed); f = 1; change = 0.5 / (1 + seed % 20)
                      while (at[1] < n[1] || at[2] < n[2]) {
                          if (at[f] == n[f] || (rand() < change && at[3 - f] < n[3 - f])) f = 3 - f
                          print line[f, ++at[f]] } }' "$DATA/drhook/$run"/drhook.prof.[12] > log
            status=0
            drhook2tsv -q --run r --column size log > out 2> err || status=$?
            [ "$status" -eq 1 ] || { [ "$status" -eq 0 ] && cut -f 1-10 out | sort | cmp - right; }
        done
    done
}

@test "one garbled row number does not cost the rows after it" {
    { header && for n in 1 92 3 4; do row "$n" 1.000 1.000 1 " R$n@1"; done; } | exits 1 drhook2tsv
    pick name < out | is R1 R92 R3 R4
}

@test "a profile cut anywhere in a row, and followed by another, is an error" {
    file=$DATA/drhook/wall12/drhook.prof.1
    start=$(head -n 20 "$file" | wc -c)
    for length in 1 4 5 40 96 100 $(($(sed -n 21p "$file" | wc -c) - 1)); do
        for padding in 0 1 300; do
            { head -c $((start + length)) "$file" && head -c "$padding" /dev/zero && cat "${file%1}2"; } | exits 1 drhook2tsv
            pick rank < out | grep -c 1 | is 20
        done
    done
    { head -c 60 "$file" && cat "${file%1}2"; } | exits 1 drhook2tsv
}

@test "a table with fewer routines than its header counts gets a note" {
    sed '$d' "$DATA/drhook/wall12/drhook.prof.2" | exits 0 drhook2tsv
    says 'stdin:12: note: the table has 11 of the 12 routines'
    sed '$d' "$DATA/drhook/serial"/drhook.prof.* | exits 0 drhook2tsv
    says 'routines that its header counts'
    for run in "$DATA"/drhook/*; do
        exits 0 drhook2tsv "$run"
        if grep routines err; then false; fi
    done
}

@test "a csv file gives timers, and its counters as columns" {
    exits 0 drhook2tsv --all-columns < "$CASES/drhook-counters.csv"
    pick rank thread calls incl_s self_s wall_s path 'PAPI_TOT_CYC(excl)' 'Mcyc/sec(incl)' < out | is \
        '0|1|12|3.000000|3.000000||SOLVE(1,2)|6000000000|2000.000' \
        '0|0|1|3.500000|1.000000||MAIN|2500000000|2428.571' '0|0|2|0.000000|0.000000||IDLE|40|'
    is < err
    drhook2tsv --column 'PAPI_TOT_CYC(incl)' "$CASES/drhook-counters.csv" | cut -f 10 | sed -n 3p | is 8500000000
    exits 1 drhook2tsv --column 'PAPI_L1_DCM(excl)' "$CASES/drhook-counters.csv"
    says 'no table has the heading'
    sed '3s/,2500.000,.*//' "$CASES/drhook-counters.csv" | exits 1 drhook2tsv
    says 'stdin:3: expected a name and a number for each heading'
    pick name < out | is 'SOLVE(1,2)' IDLE
}

@test "a rank that has a profile and a csv file is read once" {
    sed -n 1,9p "$SMALL/drhook.txt" > drhook.prof.1
    sed 1,9d "$SMALL/drhook.txt" > drhook.prof.2
    cp "$CASES/drhook-counters.csv" drhook.prof.1.csv
    sed 's/,0,\([01],[1-3],\)/,1,\1/' drhook.prof.1.csv > drhook.prof.2.csv
    drhook2tsv drhook.prof.? > profiles
    drhook2tsv --run toy . | cmp - profiles
    drhook2tsv -q drhook.* | cmp - profiles
    cat drhook.* | drhook2tsv -q | cmp - profiles
    cat drhook.prof.1.csv drhook.prof.? | drhook2tsv -q | pick run rank self_s |
        is '.|0|3.000000' '.|0|1.000000' '.|0|0.000000' '.|1|2.000'
    rm drhook.prof.?
    drhook2tsv . | pick run rank | uniq | is '.|0' '.|1'
}

@test "a directory may have Vernier's other names, or drhook.N" {
    cp -R "$CASES"/dir-file-names/* .
    drhook2tsv a b c | statsum --top 1 | pick run name mean | is 'a|solver|8.0' 'b|solver|9.0' 'c|SOLVE|9.0'
    cp b/vernier-output-atm-0 b/vernier-output-ocn-0
    drhook2tsv b | pick run | uniq | is b/vernier-output-{atm,ocn}
}

@test "Vernier 0.3 states no rank, so its joined files are numbered" {
    cat "$CASES"/vernier-03-cat/* | exits 0 drhook2tsv
    pick rank name < out | is '0|solve' '0|main' '1|solve' '1|main'
    says 'by position'
    for file in "$CASES"/vernier-03-cat/*; do printf %s "$(cat "$file")"; done | drhook2tsv -q | cmp - out
}

@test "Vernier's times per call may touch each other and the calls" {
    drhook2tsv "$CASES/vernier-long-run" | pick calls incl_s self_s name |
        is '100|9000.000|9000.000|solver' '1|10800.000|1800.000|forecast'
    sed '$s/ 1 1800000.00010800000.000    /21123456789.000123456789.000    7 /' "$CASES/vernier-long-run" |
        drhook2tsv | pick calls name | is '100|solver' '21|7 forecast'
}

@test "Vernier's own table is read" {
    exits 0 drhook2tsv "$CASES/vernier-default-format"
    statsum out | pick name mean min max calls | is 'solver|7.0|6.0|8.0|20' 'app|3.0|2.0|4.0|2'
    is < err
    cat "$CASES"/vernier-default-format/* | drhook2tsv --run "$CASES/vernier-default-format" | cmp - out
    { cat "$CASES/vernier-default-format/vernier-output-0" &&
        printf '%-45s%15s%15s%15s%10s\n' 'level 2@3' 1.5e-05 1.23457e+06 0.25 1234567890 \
            "$(printf 'n%.0s' {1..50})@0" 1 2 3 123456789012; } | drhook2tsv -q | pick thread calls incl_s self_s |
        is '0|10|6.0|6.0' '0|1|10.0|4.0' '3|1234567890|1234570.0|0.000015' '0|123456789012|2.0|1.0'
}

@test "damage in Vernier's own table is reported" {
    file=$CASES/vernier-default-format/vernier-output-0
    sed '/^solver/s/ *0 *10$//' "$file" | exits 1 drhook2tsv
    says 'stdin:13: expected NAME@THREAD and four numbers'
    pick name < out | is app
    printf %s "$(sed '$d' "$file" | sed '$s/.$//')" | exits 1 drhook2tsv
    { cat "$file" && sed -n '/^Region/,$p' "$file"; } | exits 1 drhook2tsv
    says 'lost its header'
}

@test "with call paths, the run's time is that of the first thread" {
    in_case callpath-wall-passes
    prof2tsv old new | statsum | exits 3 statgate
    pick base value < out | sed -n 1p | is '100.0|128.0'
}

@test "packed paths are recognised" {
    in_case packed-paths-split-hotspot
    prof2tsv -q run | statsum --top 1 | pick mean name | is '60.0|INTERP'
}

@test "the end of a collated file that an earlier run left is an error, and is not read" {
    for kind in ranks rows; do
        exits 1 prof2tsv "$CASES/vernier-collated-stale-$kind/vernier-output-collated"
        says 'left from an earlier'
        treegrep main < out | pick rank | is 0 1
    done
}
