#!/usr/bin/env bats
# Failing systems, in a build whose allocations, reads and writes fail on request.
# shellcheck disable=SC2086 # a tool is several words

load helpers
load tools

fail_each() {
    sh "$SUPPORT/fail-each.sh" "$@" -q
}

@test "each allocation of each tool may fail" {
    for tool in "${TOOLS[@]}"; do
        input_for "$tool" > in
        fail_each alloc $tool in
    done
}

@test "so may those for directories, summaries, parts, tables and scripts" {
    mkdir run
    cp "$SMALL/esmf-summary.txt" run/ESMF_Profile.summary
    fail_each alloc esmf2tsv run
    fail_each alloc gptl2tsv "$SMALL/gptl-summary.txt"
    esmf2tsv run > summary.tsv
    fail_each alloc treemerge --table summary.tsv
    fail_each alloc statsum --partial "$DATA/saved/part-1.tsv"
    fail_each alloc scatterdat --gnuplot --series name "$DATA/saved/timers-1.tsv"
}

@test "each read, each write and the last close may fail" {
    for tool in "${TOOLS[@]}"; do
        input_for "$tool" > in
        for kind in read write close; do
            fail_each $kind $tool in
        done
    done
    generate drhook 8 1000 2 > large
    fail_each read drhook2tsv large
    fail_each write drhook2tsv large
}

@test "short and interrupted reads and writes change nothing" {
    for format in drhook esmf gptl; do
        generate $format 4 200 3 > in
        DRIBBLE=1 faulty-${format}2tsv -q in | DRIBBLE=1 faulty-treemerge | cmp - <(${format}2tsv -q in | treemerge)
    done
    cat "$DATA"/drhook/callpath/drhook.* > in
    DRIBBLE=1 faulty-drhook2tsv in | cmp - <(drhook2tsv in)
    generate swift 3 300 2 > in
    DRIBBLE=1 faulty-mpilog2tsv in | DRIBBLE=1 faulty-msgmatch -q | cmp - <(mpilog2tsv in | msgmatch -q)
}
