#!/usr/bin/env bats
# Threads that read ahead, and workers that share the files.
# shellcheck disable=SC2086 # a tool is several words

load helpers

# same_with_threads COMMAND...: output, messages and status are those of one thread.
same_with_threads() {
    local jobs status
    for jobs in 1 2 5 40; do
        status=0
        "$@" --jobs $jobs > "out$jobs" 2>&1 || status=$?
        echo "status $status" >> "out$jobs"
        cmp out1 "out$jobs"
    done
}

@test "threads change nothing, in any converter" {
    same_with_threads drhook2tsv "$DATA"/drhook/*/
    same_with_threads esmf2tsv "$DATA"/esmf/*/
    same_with_threads gptl2tsv --summary "$DATA"/gptl/*/
    same_with_threads omegah2tsv "$DATA"/omegah/*
    same_with_threads mpilog2tsv "$DATA/swift/hydro3-2019"
    same_with_threads folded2tsv --unit s --by-position "$SMALL"/folded.txt{,,,,}
    same_with_threads prof2tsv "$DATA"/gptl
    same_with_threads prof2tsv "$SMALL"
    [ "$(grep -c . out1)" -gt 3 ]
}

@test "nor do they with large, empty, damaged, compressed and missing files, or a pipe among them" {
    mkdir run
    generate drhook 30 1300 2 run
    generate drhook 1 9000 2 > run/drhook.prof.1
    : > run/drhook.prof.4
    head -c 140000 /dev/zero >> run/drhook.prof.5
    gzip run/drhook.prof.7
    gzip -c "$SMALL/drhook.txt" > run/drhook.prof.8
    ln -sf nowhere run/drhook.prof.9
    rm run/drhook.prof.10 && mkdir run/drhook.prof.10
    same_with_threads drhook2tsv run missing run/drhook.prof.3
    holds 'prof.10: cannot read' out1
    holds 'status 1' out1
    drhook2tsv --jobs 4 --run r run/drhook.prof.2 - run/drhook.prof.6 < run/drhook.prof.3 | pick rank | uniq | is 1 2 5
}

@test "with few descriptors it carries on" {
    mkdir run
    generate drhook 40 2000 2 run
    (ulimit -n 19 && drhook2tsv --jobs 40 run) | cmp - <(drhook2tsv --jobs 1 run)
    (ulimit -n 12 && drhook2tsv --jobs 40 run) | cmp - <(drhook2tsv --jobs 1 run)
}

@test "where threads or their memory cannot be had it carries on without" {
    THREADS=0 faulty-drhook2tsv --jobs 4 "$DATA/drhook/wall12" | cmp - <(drhook2tsv "$DATA/drhook/wall12")
    THREADS=1 faulty-drhook2tsv --jobs 4 "$DATA/drhook/wall12" | cmp - <(drhook2tsv "$DATA/drhook/wall12")
    (ulimit -v 20000 && drhook2tsv --version) > /dev/null 2>&1 || skip 'a sanitizer needs more address space'
    (ulimit -v 20000 && drhook2tsv --jobs 100 "$DATA"/drhook/*/ -q) | cmp - <(drhook2tsv "$DATA"/drhook/*/ -q)
}

@test "--jobs may be 256" {
    drhook2tsv --jobs 256 "$DATA/drhook/wall12" | cmp - <(drhook2tsv --jobs 1 "$DATA/drhook/wall12")
}

@test "a share is the files whose place is K modulo N" {
    exits 0 drhook2tsv --share 1/5 "$DATA/drhook/wall12"
    pick rank < out | uniq | is 1 6 11
    is < err
    drhook2tsv --share 1/2 "$DATA"/drhook/wall12/drhook.prof.{9,3,5,4} | pick rank | uniq | is 2 3
}

@test "the parts of all shares equal one pass, also with more workers than files" {
    for use in 'drhook2tsv drhook/wall12' 'esmf2tsv esmf/v891-plain-6pet' 'prof2tsv --all-columns gptl/cime-12r-2t'; do
        for workers in 3 15; do
            for k in $(seq 0 $((workers - 1))); do
                ${use% *} -q --share "$k/$workers" "$DATA/${use##* }" | treemerge --partial
            done | treemerge | diff - <(${use% *} -q "$DATA/${use##* }" | treemerge)
        done
    done
}

@test "combining parts notes the ranks that are missing" {
    for k in 0 1 3; do
        drhook2tsv --share $k/4 "$DATA/drhook/wall12" | statsum --partial
    done | exits 0 statsum
    says 'lacks 3 of the ranks from 0 to 11, first rank 2; is a part missing?'
}

@test "--share auto asks Open MPI, then PMI, then a step of Slurm, and never a batch script" {
    ranks() { env -i PATH="$PATH" "$@" drhook2tsv --share auto "$DATA/drhook/wall12" | pick rank | uniq | xargs; }
    batch=(SLURM_PROCID=0 SLURM_NTASKS=4)
    ranks SLURM_PROCID=2 SLURM_STEP_NUM_TASKS=6 | is '2 8'
    ranks "${batch[@]}" SLURM_STEP_NUM_TASKS=1 PMI_RANK=3 PMI_SIZE=4 | is '3 7 11'
    ranks PMI_RANK=0 PMI_SIZE=1 OMPI_COMM_WORLD_RANK=4 OMPI_COMM_WORLD_SIZE=5 | is '4 9'
    refuses 2 'not started by mpirun' env -i PATH="$PATH" "${batch[@]}" drhook2tsv --share auto .
    refuses 2 'expected PMI_RANK to be below PMI_SIZE' env -i PATH="$PATH" PMI_RANK=4 PMI_SIZE=4 drhook2tsv --share auto .
}

@test "a share that cannot be right is refused" {
    for share in 4/4 1 1/0 -1/2 1/2/3 0.0/2; do
        refuses 2 '--share: expected' drhook2tsv --share=$share .
    done
    refuses 2 'standard input' drhook2tsv --share 0/2
    cp "$SMALL/esmf.txt" unnamed
    exits 1 esmf2tsv --share 0/2 unnamed
    says '--share needs files that give their rank'
    refuses 2 '--jobs: expected at most 256' drhook2tsv --jobs 257
}
