#!/usr/bin/env bats
# Seeded random cases, against libc or a naive computation.

load helpers

@test "scanning by block agrees with a loop over the bytes" {
    properties scanning
}

@test "splitting words by block agrees with a loop over the bytes" {
    properties words
}

@test "any name survives encoding" {
    properties encoding
}

@test "numbers are read as strtod reads them" {
    properties parsing
}

@test "numbers are written as printf writes them" {
    properties printing
}

@test "decimals are exact" {
    properties decimals
}

@test "the deviation is right whatever the mean" {
    properties moments
}

@test "interning agrees with a linear search" {
    properties interning
}

@test "the functions on ordinary text never read past its end" {
    properties bounds
}

@test "statistics agree with a naive computation" {
    for seed in 1 2 3 4; do
        sh "$SUPPORT/random-timers.sh" $seed 15 > in
        awk -F'\t' 'NR > 1 { names[$8]; self[$8, $2, $3] += $6; calls[$8] += $4 }
            END { for (name in names) {
                sum = squares = 0; min = 1e9; max = -1
                for (rank = 0; rank < 15; rank++) {
                    x[rank] = self[name, rank, 0] > self[name, rank, 1] ? self[name, rank, 0] : self[name, rank, 1]
                    sum += x[rank]
                    if (x[rank] + 0 < min) { min = x[rank] + 0; min_rank = rank }
                    if (x[rank] + 0 > max) { max = x[rank] + 0; max_rank = rank }
                }
                for (rank = 0; rank < 15; rank++) squares += (x[rank] - sum / 15) ^ 2
                printf "%s|%.9f|%.9f|%s|%d|%s|%d|%d\n", name, sum / 15, sqrt(squares / 14), min, min_rank,
                    max, max_rank, calls[name]
            } }' in > expected
        statsum --absent zero in | pick name mean stdev min min_rank max max_rank calls > actual
        agree 2e-9 expected actual
    done
}

@test "the order of the ranks does not change a byte" {
    generate drhook 40 300 2 | drhook2tsv > flat
    sh "$SUPPORT/random-timers.sh" 5 40 > trees
    for input in flat trees; do
        awk -F'\t' 'NR > 1 { print $2 * 17 % 41 "\t" $0 }' $input | sort -s -n -k1,1 | cut -f 2- > shuffled
        for tool in statsum treemerge; do
            $tool --absent zero $input | cmp - <($tool --absent zero shuffled)
        done
    done
}

@test "inverting twice restores the self times, recursion included" {
    self_times() {
        awk -F'\t' '$6 + 0 > 0 { s[$2 " " $3 " " $9] += $6 } END { for (key in s) print key "|" s[key] }'
    }
    for seed in 1 2 3 4; do
        sh "$SUPPORT/random-timers.sh" $seed 10 > in
        grep -q 'a;a' in
        agree 0 <(self_times < in) <(treeinvert in | treeinvert | self_times)
    done
}
