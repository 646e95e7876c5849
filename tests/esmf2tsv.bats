#!/usr/bin/env bats

load helpers

# ESMF's summary as PATH|PETS|MEAN|MIN|MAX|MIN_PET|MAX_PET, read without our code.
summary_rows() {
    awk '/^Region / { values = /PEs/ ? 8 : 7; next }
        values && /^  / {
            name = $0
            for (i = 0; i < values; i++) sub(/ +[^ ]+ *$/, "", name)
            match(name, /^ +/)
            depth = RLENGTH / 2
            name = substr(name, RLENGTH + 1)
            gsub(/%/, "%25", name); gsub(/;/, "%3B", name); gsub(/"/, "%22", name); gsub(/\\/, "%5C", name)
            path[depth] = depth > 1 ? path[depth - 1] ";" name : name
            print path[depth] "|" $(NF - values + 1) "|" $(NF - 4) "|" $(NF - 3) "|" $(NF - 1) "|" $(NF - 2) "|" $NF
        }' "$1"
}

# ESMF picks among PETs that print the same time by digits that it does not print. So where we name
# another PET, ESMF's must have the same time.
reproduces_summary() {
    summary_rows "$2" > summary
    esmf2tsv -q --per-rank "$1" > timers.tsv
    treemerge timers.tsv | pick path ranks mean min max min_rank max_rank > actual
    pick path rank incl_s < timers.tsv | awk -F'|' -v OFS='|' '
        FILENAME == "-" { time[$1, $2] = $3; ties[$1, $3]++; next }
        { if (ties[$1, time[$1, $6]] > 1 && time[$1, $6] == $4) $6 = "*"
          if (ties[$1, time[$1, $7]] > 1 && time[$1, $7] == $5) $7 = "*"
          print }' - summary > expected
    agree 0.0001001 expected actual
    agree 0 <(cut -d'|' -f 1,4,5 expected) <(cut -d'|' -f 1,4,5 actual)
}

@test "a per-PET row becomes a timer, and its name may end in numbers" {
    esmf2tsv --column call_mean --column call_min --column call_max --column pes "$SMALL/esmf.txt" |
        pick rank thread calls incl_s self_s wall_s path call_mean call_min call_max pes | is \
        '0|0|1|10.0000|1.0000||[ESMF]|10.0000|10.0000|10.0000|' \
        '0|0|4|9.0000|6.5000||[ESMF];step 10 2|2.2500|2.0000|2.5000|' \
        '0|0|8|2.5000|2.5000||[ESMF];step 10 2;halo|0.3125|0.3000|0.3300|'
}

@test "a summary's row has what it states or implies, with self time from sums" {
    esmf2tsv --column pes "$SMALL/esmf-summary.txt" > summary.tsv
    pick metric mean min min_rank max max_rank stdev sum ranks calls self_s pes < summary.tsv | is \
        'incl_s|10.0000|9.0000|0|11.0000|11||120.0|12|12|90.0|24' \
        'incl_s|6.0000|5.0000|10|7.0000|8||24.0|4||18.0|8' \
        'incl_s|1.5000|1.0000|8|2.0000|10||6.0|4|32|6.0|8' \
        'incl_s|0.5000|0.2500|3|1.0000|11||6.0|12|24|6.0|24'
    pick pct per_call run_ranks run_s < summary.tsv |
        is '100.0|10.0|12|10.0' '20.0||12|10.0' '5.0|0.1875|12|10.0' '5.0|0.25|12|10.0'
}

@test "merged PETs reproduce ESMF's summary" {
    for run in v891-plain-6pet v820-names-6pet v891-log-indent; do
        reproduces_summary "$DATA/esmf/$run" "$DATA/esmf/$run/ESMF_Profile.summary"
    done
}

@test "480 merged PETs of a production run reproduce ESMF's summary" {
    needs_samples
    mkdir logs
    tar -C logs -xzf "$SAMPLES/esmf/public/ufs-bmark-480/tables-480.tar.gz"
    reproduces_summary logs "$SAMPLES/esmf/public/ufs-bmark-480/ESMF_Profile.summary"
    for run in v891-names-11pet v891-log-4pet; do
        reproduces_summary "$SAMPLES/esmf/made/$run" "$SAMPLES/esmf/made/$run/ESMF_Profile.summary"
    done
}

@test "both layouts of summary are read, after their banner" {
    for run in v891-plain-6pet v820-names-6pet; do
        esmf2tsv "$DATA/esmf/$run/ESMF_Profile.summary" | treemerge |
            pick path ranks mean min max min_rank max_rank > actual
        agree 0 <(summary_rows "$DATA/esmf/$run/ESMF_Profile.summary") actual
    done
}

@test "every production report converts" {
    needs_samples
    for report in "$SAMPLES"/esmf/public/*/*{summary*,LogFile}; do
        esmf2tsv -q "$report" | treemerge --depth 1 | pick name | holds .
    done
}

@test "two components of one name add up on their PET" {
    esmf2tsv "$DATA/esmf/v891-dup-4pet/ESMF_Profile.0" | treemerge --match '[ATM] Run 1' |
        pick sum ranks calls | tail -n 1 | is '0.2151|1|8'
}

@test "a wrapped time and PET -1 are unknown" {
    esmf2tsv --column call_min "$DATA/esmf/v820-open-4pet/ESMF_Profile.0" | treegrep 'never closed' |
        pick calls incl_s self_s call_min | is '0|0.0000||'
    exits 0 esmf2tsv "$DATA/esmf/v820-open-4pet/ESMF_Profile.summary"
    says "the children of 'never closed'"
    treegrep 'never closed' out | pick max_rank self_s | is '|0.0'
}

@test "appended logs are two runs" {
    cd "$DATA/esmf"
    esmf2tsv -q v891-log-default-appended | treemerge --depth 1 | pick run ranks |
        is 'v891-log-default-appended|4' 'v891-log-default-appended:2|4'
}

@test "a log's high-resolution clock moves the table right" {
    sed 's/PET3 /PET3         123.456789 /' "$SMALL/esmf-log.txt" | esmf2tsv | pick rank path |
        is '3|[ESMF]' '3|[ESMF];step'
}

@test "in a shared log, one PET's rows are never given to another" {
    exits 0 esmf2tsv "$DATA/esmf/v891-log-single/ESMF_LogFile"
    says 'lost their heading'
    pick rank < out | uniq -c | awk '{ print $2, $1 }' | is '1 5' '3 11'
}

@test "rows that ESMF has cut are errors, and their children keep their place" {
    exits 1 esmf2tsv "$DATA/esmf/v891-cut-4pet/ESMF_Profile.0"
    says 'ESMF_Profile.0:13:' 'ESMF_Profile.0:14:' '511 bytes'
    treegrep 'child of cut' out | pick path | holds '^\[ESMF\];long600_z*;child of cut$'
    pick name < out | grep -c . | is 14
}

@test "an odd blank belongs to the name, and a newline in one is damage" {
    exits 1 esmf2tsv "$DATA/esmf/v891-blank-4pet/ESMF_Profile.0"
    says 'ESMF_Profile.0:9:' 'newline'
    treegrep -e ' one leading' -e 'tab*' -e 'time loop' out | pick path |
        is '[ESMF];blanks;%20one leading' '[ESMF];blanks;tab%09inside' '[ESMF];time loop'
}

@test "an impossible indent drops that row and what is under it" {
    sed 's/^    step 10 2  /        step 10/' "$SMALL/esmf.txt" | exits 1 esmf2tsv
    says 'stdin:3: impossible indent'
    pick path < out | is '[ESMF]'
}

@test "a damaged row leaves its parent's self time unknown, and its children in place" {
    sed 's/6.0000/six   /' "$SMALL/esmf-summary.txt" | exits 1 esmf2tsv
    says 'stdin:3: expected a name and a value for each heading'
    pick self_s path < out | is '|[ESMF]' '6.0|[ESMF];ocean 1;halo' '6.0|[ESMF];halo'
}

@test "calls that overflow are an error" {
    sed 's/ 1        10/ 18446744073709551615 10/' "$SMALL/esmf-summary.txt" | exits 1 esmf2tsv
    says 'stdin:2: Count times PETs overflows'
}

@test "another PET's message does not end a table" {
    awk '{ print; print "20260101 120000.100 INFO             PET2 Finalizing" }' "$SMALL/esmf-log.txt" |
        esmf2tsv | pick rank name | is '3|[ESMF]' '3|step'
}

@test "a last row that has lost all its values gets a note" {
    sed '$s/ *12 .*//' "$SMALL/esmf-summary.txt" | exits 0 esmf2tsv
    says "stdin:5: note: skipping the text after the table, from 'halo'"
}

@test "a region whose PETs have threads gets a note, as shares are of PETs" {
    exits 0 esmf2tsv "$DATA/cases/esmf-threaded-share"
    says "esmf-threaded-share:3: note: '[ATM] RunPhase1' runs on 4 PETs that own 16 PEs" 'shares are of PETs'
    pick sum < out | is 2560.0 600.0 304.0
    exits 0 esmf2tsv "$DATA/esmf/v891-plain-6pet/ESMF_Profile.summary"
    is < err
}
