#!/usr/bin/env bats

load helpers

log() {
    head -n 1 "$SMALL/swift.txt"
    printf '%s\n' "$@" '##' '## Number of requests: 1' '##'
}

@test "two rows make a request, in the order of posting, also if it is empty" {
    exits 0 mpilog2tsv < "$SMALL/swift.txt"
    requests '.|1|0|1|send|xv|42|10240|1000|1600|tick' '.|1|0|1|recv|rho|7|0|1100|1500|tick' \
        '.|1|1|0|recv|xv|42|10240|900|3000|tick' '.|1|1|0|send|rho|7|0|1550|1700|tick' | cmp - out
    is < err
}

@test "--hz gives seconds" {
    mpilog2tsv --hz 2e9 "$SMALL/swift.txt" | pick posted 'done' unit | sed -n 1p | is '0.000000500|0.000000800|s'
}

@test "ticks and sizes have 64 bits, and ticks may step back" {
    log '9223372036854775000 1 0 1 0 1 send 23 xv 9 1 4 9000000000 0' \
        '9223372036854775807 2 807 1 0 1 send 23 xv 9 0 4 -9000000000 0' \
        '-5 1 0 1 0 1 send 3 X-1 9 1 4 8 0' '-7 2 -2 1 0 1 send 3 X-1 9 0 4 -8 0' |
        mpilog2tsv | pick bytes posted 'done' | is '9000000000|9223372036854775000|9223372036854775807' '8|-5|-7'
}

@test "the same request may be spelt in two ways, and no number may pass 64 bits" {
    log '10 1 0 01 0 1 send 23 xv 9 1 042 08 8' '50 3 40 1  0 1 send 23 xv 9 0 42.0 -8 0' | mpilog2tsv |
        pick step tag bytes 'done' | is '1|42|8|50'
    log '10 99999999999999999999 0 1 0 1 send 23 xv 9 1 4 8 8' | exits 1 mpilog2tsv
}

@test "a request that never completed has no end" {
    log '10 1 0 1 0 1 send 23 xv 9 1 4 8 8' '20 2 0 1 0 1 send 23 xv 9 1 4 8 16' \
        '50 3 30 1 0 1 send 23 xv 9 0 4 -8 8' | mpilog2tsv | pick posted 'done' | is '10|' '20|50'
}

@test "thousands of open requests each find their completion" {
    awk 'BEGIN { for (i = 0; i < 3000; i++) print i, 1, 0, 1, 0, 1, "send 23 xv 9 1", i % 7, 8, 0
        for (i = 2999; i >= 0; i--) print 2 * i + 5, 1, i + 5, 1, 0, 1, "send 23 xv 9 0", i % 7, -8, 0 }' |
        mpilog2tsv | pick posted 'done' | awk -F'|' '$1 == NR - 1 && $2 == 2 * $1 + 5' | grep -c . | is 3000
}

@test "a step that was run again stays in the run" {
    sed 's/ [89]00\([0-9]\{4\}\) / 700\1 /' "$SMALL/swift.txt" | cat "$SMALL/swift.txt" - | mpilog2tsv | pick run | uniq -c |
        awk '{ print $1, $2 }' | is '8 .'
}

@test "a log that is given twice is an error, and counts once" {
    run=$DATA/swift/hydro3-2019
    exits 1 mpilog2tsv "$run" "$run"
    says 'this log was given twice'
    mpilog2tsv "$run" | cmp - out
    cat "$SMALL"/{swift,swift}.txt | exits 1 mpilog2tsv
    pick op < out | is send recv recv send
    exits 1 mpilog2tsv "$DATA"/swift/synthetic/{clean,clean}.log
    mpilog2tsv "$DATA/swift/synthetic/clean.log" | cmp - out
    mkdir a b
    tee a/log b/log < "$SMALL/swift.txt" > /dev/null
    mpilog2tsv a/log b/log | pick run | uniq | is a b
}

@test "the simulator's rows may have integers or decimals, and sizes of either sign" {
    printf '%s\n' '# header' '7 0.5 1.25 2.5e1 0 0 0 1 22 11 3 64 2 0.5 0.1 0.4' \
        "7${TAB}0.5  10 30 0 0 1 0 23 11 3 -64 1 0 0 0" > sim.log
    mpilog2tsv --column tsum --column nr_tests sim.log | tail -n +2 | tr '\t' '|' |
        is '.|0|0|1|send|11|3|64|1.25|25.0||0.5|2' '.|0|1|0|recv|11|3|64|10|30||0|1'
    exits 1 mpilog2tsv --send-type 23 sim.log
    says 'sim.log:2: expected itype 23' --send-type
    refuses 2 '--hz cannot apply' mpilog2tsv --hz 1e9 sim.log
    sed '3s/ 0$//' sim.log | exits 1 mpilog2tsv
    says "stdin:3: expected the simulator's 16"
    sed '2s/ 64 .*//' sim.log | exits 1 mpilog2tsv
    says 'stdin:2: expected a row'
    { cat sim.log && echo 'Exit 0 0'; } | exits 0 mpilog2tsv
}

@test "damage is reported with its line, and the other requests are kept" {
    log '10 1 0 1 0 1 send 23 xv 9 1 4 8 8' '11 1 0 1 0 1 send 23 xv 9 1 4 8' \
        '12 1 0 1 0 1 sent 23 xv 9 1 4 8 8' '13 1 0 1 0 1 send 23 xv 9 2 4 8 8' \
        '50 3 39 1 0 1 send 23 xv 9 0 4 -8 0' '50 3 40 1 0 1 send 23 xv 9 0 4 -8 0' | exits 1 mpilog2tsv
    cut -d: -f 3 err | is 3 4 5 6
    says 'stdin:6: a completion without its activation'
    pick posted 'done' < out | is '10|50'
}

@test "a log without its trailer was cut" {
    sed 6,8d "$SMALL/swift.txt" | exits 1 mpilog2tsv
    says 'from line 1 lacks its trailer'
    pick op < out | is send recv recv send
    grep -v '^#' "$SMALL/swift.txt" | exits 0 mpilog2tsv
}

@test "a log without its last newline runs into the next" {
    printf %s "$(sed 8q "$SMALL/swift.txt")" "$(sed 1,8d "$SMALL/swift.txt")" | mpilog2tsv -q |
        cmp - <(mpilog2tsv < "$SMALL/swift.txt")
}
