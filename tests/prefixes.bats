#!/usr/bin/env bats
# Logs that several ranks wrote through a launcher.
# shellcheck disable=SC2016 # commands for another shell

load helpers
load support/launchers

# The ranks print their reports at the same time. `tr` writes in blocks, as a C program does.
prints_as_files() {
    local rank run
    for run in esmf/v891-plain-6pet/ESMF_Profile. gptl/cime-12r-2t/model_timing.0; do
        for rank in 0 1 2 3; do
            cp "$DATA/$run$rank" "report$rank"
        done
        "$@" sh -c 'tr x x < report${OMPI_COMM_WORLD_RANK:-${PMI_RANK:-$SLURM_PROCID}}' > log
        prof2tsv -q --run r log | diff - <(prof2tsv -q --run r "$DATA/$run"{0..3})
    done
}

@test "a prefix does not pass for indentation" {
    for file in esmf-summary esmf; do
        sed 's/^/  0: /' "$SMALL/$file.txt" | esmf2tsv | cmp - <(esmf2tsv < "$SMALL/$file.txt")
    done
    sed 's/^/  0: /' "$SMALL/folded.txt" | folded2tsv --unit s | cmp - <(folded2tsv --unit s < "$SMALL/folded.txt")
}

@test "a time stamp may end in Z" {
    sed 's/^/2026-01-01T12:00:00.125Z /' "$SMALL/esmf.txt" | prof2tsv -q | cmp - <(prof2tsv -q < "$SMALL/esmf.txt")
}

@test "a rank comes from the text, else the prefix, else the producer's name for the file" {
    sed 's/^/ 9: /' "$SMALL/esmf-log.txt" > ESMF_Profile.7
    esmf2tsv ESMF_Profile.7 | pick rank | uniq | is 3
    sed 's/^/ 9: /' "$SMALL/esmf.txt" > ESMF_Profile.7
    esmf2tsv ESMF_Profile.7 | pick rank | uniq | is 9
}

@test "a job's number is no rank" {
    cat "$DATA"/gptl/v8-4r-3t-cpu-fulltree-on/timing.0* > slurm-4711.out
    exits 0 gptl2tsv slurm-4711.out
    pick run rank < out | uniq | is '.|'{0..3}
    says 'numbered by position'
}

@test "damage in one rank's lines is reported at its line of the log" {
    paste -d '\n' <(sed 's/^/0: /' "$SMALL/esmf.txt") <(sed 's/6.5000/six   /; s/^/1: /' "$SMALL/esmf.txt") | exits 1 esmf2tsv
    says 'stdin:6: expected a name and a value'
    pick rank name < out | is '0|[ESMF]' '0|step 10 2' '0|halo' '1|[ESMF]' '1|halo'
}

@test "a line that the launcher broke off is joined again" {
    head=$(head -c 100 "$SMALL/esmf.txt" | sed 's/^/[1,0]<stdout>:/')
    { printf %s "$head" && sed 's/^/[1,1]<stdout>:/' "$SMALL/esmf.txt" &&
        tail -c +101 "$SMALL/esmf.txt" | sed 's/^/[1,0]<stdout>:/'; } > log
    esmf2tsv log | cmp - <(cat "$SMALL"/{esmf,esmf}.txt | esmf2tsv -q)
}

@test "text that only looks like a prefix is left alone" {
    printf 'step 1: init;solve 5\n' | folded2tsv --unit s | pick path | is 'step 1: init' 'step 1: init;solve'
    sed 's/halo/g[1]/; s/^/[0] /' "$SMALL/esmf.txt" | esmf2tsv | pick name | tail -n 1 | is 'g[1]'
}

@test "Open MPI's --tag-output" {
    needs_open_mpi
    prints_as_files mpirun -n 4 --tag-output
}

@test "MPICH's -prepend-rank" {
    needs_mpich
    prints_as_files "$MPICH_MPIEXEC" -n 4 -prepend-rank
}

@test "srun -l" {
    needs_slurm
    prints_as_files srun -n 4 -l
}

@test "PALS's prefix gives the rank, after a host's name" {
    sed 's/^/nid-7.hsn 12: /' "$SMALL/esmf.txt" | esmf2tsv | pick rank | uniq | is 12
}
