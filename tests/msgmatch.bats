#!/usr/bin/env bats

load helpers

# all_pair RUN COUNT: and every pair of SWIFT's own matcher is among them, with the same times.
all_pair() {
    mpilog2tsv "$1" | exits 0 msgmatch --strict
    says "$2 pairs, 0 unmatched sends, 0 unmatched receives"
    pick step src dst subtype tag bytes send_posted recv_done < out | sort > actual
    awk -v OFS='|' '!/^#/ { print $4, $5, $6, $9, $12, $13, $1, $15 }' "$1/matched.txt" | sort > expected
    [ -s expected ]
    comm -23 expected actual | is
}

@test "a send and a receive make a message" {
    mpilog2tsv --run r "$SMALL/swift.txt" | exits 0 msgmatch
    records 'run|step|src|dst|subtype|tag|bytes|send_posted|send_done|recv_posted|recv_done|latency|lateness|unit' \
        'r|1|0|1|xv|42|10240|1000|1600|900|3000|2000|100|tick' \
        'r|1|1|0|rho|7|0|1550|1700|1100|1500|-50|450|tick' | cmp - out
    says '2 pairs' '1 latencies are negative'
}

@test "all of SWIFT's messages pair as its own matcher has them" {
    all_pair "$DATA/swift/hydro3-2019" 710
}

@test "so do those of the larger runs, one with a restart" {
    needs_samples
    all_pair "$SAMPLES/swift/made/hydro4-2026" 3804
    all_pair "$SAMPLES/swift/made/gravity2-2026-restart" 552
}

@test "the simulator's messages pair as the original script has them" {
    mpilog2tsv "$DATA/swift/synthetic/clean.log" | msgmatch -q |
        pick src dst tag send_posted send_done recv_posted recv_done | sort > actual
    awk -v OFS='|' '!/^#/ { print $7, $8, $11, $3, $4, $19, $20 }' "$DATA/swift/synthetic/clean.matched.txt" |
        sort | cmp - actual
}

@test "the order of the input does not change the pairs" {
    mpilog2tsv "$DATA/swift/hydro3-2019" > in
    msgmatch -q in | sort > expected
    for seed in 1 2 3; do
        awk -v seed=$seed 'BEGIN { srand(seed) } { print rand() "\t" $0 }' in | sort | cut -f 2- |
            msgmatch -q | sort | cmp - expected
    done
}

@test "leftovers are counted on both sides, and the other pairs stay" {
    mpilog2tsv "$DATA/swift/hydro3-2019" | awk -F'\t' '$2 != 0' > in
    msgmatch -q in | sort > all
    awk -F'\t' '!($5 == "recv" && $2 == 1 && !r++) && !($5 == "send" && $2 == 2 && !s++)' in > fewer
    exits 3 msgmatch --strict fewer
    says "$(($(wc -l < all) - 3)) pairs, 1 unmatched sends, 1 unmatched receives"
    sort out | comm -13 all - | is
    msgmatch -q --unmatched fewer | pick step op | sort | is '1|send' '2|recv'
}

@test "with a repeated key, the k-th posted send meets the k-th posted receive" {
    requests 'r|1|0|1|send|x|1|8|30|31|s' 'r|1|0|1|send|x|1|8|10|11|s' 'r|1|0|1|send|x|1|8|50||s' \
        'r|1|1|0|recv|x|1|8|2.5|40|s' 'r|1|1|0|recv|x|1|8|2|20.25|s' > in
    exits 0 msgmatch in
    pick send_posted recv_posted latency lateness < out | is '30|2.5|10|27.5' '10|2|10.25|8'
    says '2 pairs, 1 unmatched sends, 0 unmatched'
    msgmatch -q --unmatched in | cmp - <(requests 'r|1|0|1|send|x|1|8|50||s')
}

@test "requests posted at one tick pair by their ends" {
    requests 'r|1|0|1|send|x|1|8|5|'{,9,7}'|s' 'r|1|1|0|recv|x|1|8|'{1,2,3}'|9|s' | msgmatch -q |
        pick send_done recv_posted | is '|3' '9|2' '7|1'
}

@test "every part of the key keeps requests apart" {
    requests 'r|1|0|1|send|x|1|8|1|2|s' 'q|1|1|0|recv|x|1|8|1|2|s' 'r|2|1|0|recv|x|1|8|1|2|s' \
        'r|1|2|0|recv|x|1|8|1|2|s' 'r|1|1|2|recv|x|1|8|1|2|s' 'r|1|1|0|recv|y|1|8|1|2|s' \
        'r|1|1|0|recv|x|2|8|1|2|s' 'r|1|1|0|recv|x|1|9|1|2|s' | exits 0 msgmatch
    says '0 pairs, 1 unmatched sends, 7 unmatched receives'
}

@test "latency is exact in 64 bits, and unknown in SWIFT's step 0 but not the simulator's" {
    requests 'r|'{0,1}'|0|1|send|x|1|8|9223372036854775000||tick' \
        'r|'{0,1}'|1|0|recv|x|1|8|1|9223372036854775807|tick' | msgmatch -q | pick latency lateness |
        is '|' '807|9223372036854774999'
    requests 'r|0|0|1|send|9|1|8|1.5|2|' 'r|0|1|0|recv|9|1|8|1|4e0|' | msgmatch -q | pick latency | is 2.5
    requests 'r|1|0|1|send|x|1|8|-9e18||tick' 'r|1|1|0|recv|x|1|8|1|9e18|tick' | exits 1 msgmatch
    says overflows
}

@test "a receive that never completed has no latency, and long decimals are cut to fit" {
    requests 'r|1|0|1|send|x|1|8|1.00000000000000000000001|2|s' 'r|1|1|0|recv|x|1|8|500.5||s' | msgmatch -q |
        pick send_posted latency lateness | is '1.000000000000000000||-499.5000000000000000'
}

@test "an extra column becomes two" {
    mpilog2tsv --column logticin --column tmax "$DATA/swift/synthetic/clean.log" | msgmatch -q > out
    cut -f 15- out | sed -n 1p | is "send_logticin${TAB}recv_logticin${TAB}send_tmax${TAB}recv_tmax"
    pick send_logticin recv_logticin < out | holds -x '83208086|73686522'
}

@test "mixed units, another op and other records are refused" {
    requests 'r|1|0|1|send|x|1|8|1|2|s' 'r|1|1|0|recv|x|1|8|1|2|tick' | refuses 1 'stdin:3: mixed units' msgmatch
    requests 'r|1|0|1|wait|x|1|8|1|2|s' | refuses 1 'stdin:2: expected send or recv' msgmatch
    requests 'r|1|0|1|send|x|1|8|1e30|2|s' | refuses 1 'fits in 64 bits' msgmatch
    timers | refuses 1 mpilog2tsv msgmatch
}

@test "statsum gives latency by subtype, and the traffic between ranks" {
    mpilog2tsv "$SMALL/swift.txt" | msgmatch -q > messages.tsv
    statsum --percentiles 50,95 messages.tsv | cut -f 2- | tr '\t' '|' | is \
        'metric|pct|mean|min|max|stdev|sum|n|p50|p95|subtype' \
        'latency|102.564102564|2000.0|2000.0|2000.0|0.0|2000.0|1|2000.0|2000.0|xv' \
        'latency|-2.564102564|-50.0|-50.0|-50.0|0.0|-50.0|1|-50.0|-50.0|rho'
    statsum --by src,dst --metric bytes messages.tsv | pick src dst sum | is '0|1|10240.0' '1|0|0.0'
    mpilog2tsv "$SMALL/swift.txt" | statsum | pick metric subtype sum n | is 'bytes|xv|20480.0|2' 'bytes|rho|0.0|2'
}
