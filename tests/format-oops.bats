#!/usr/bin/env bats
# JEDI's timing statistics. The small reports are synthetic.

load helpers

@test "the real runs give their answers" {
    needs_runs
    prof2tsv -q "$RUNS/oops/variational/log.txt" > out
    pick name min max mean ranks < out | holds -x 'util::Timers::Total|86.38396|86.39458|86.38461|24'
    pick name mean < out | holds -x 'oops::Covariance::SABER::multiply|15.17798'
    prof2tsv -q "$RUNS/oops/dripcg/log.txt" | pick name mean ranks | holds -x 'util::Timers::Total|14.68976|6'
    prof2tsv -q --per-rank "$RUNS/oops/dripcg/log.txt" | pick name incl_s rank | holds -x 'util::Timers::Total|14.70384|0'
    first_finding "$RUNS/oops/variational/log.txt" | holds '^Input and output take at least 37.2 s'
}

@test "the second table gives a summary in seconds" {
    exits 0 prof2tsv "$SMALL/oops.txt"
    is < err
    pick name min max mean < out | is 'oops::State::read|4.0|6.0|5.0' 'oops::mpi::allGather|1.0|9.0|8.0' 'util::Timers::Total|19.5|20.5|20.0'
    pick metric ranks run_s calls self_s < out | uniq | is 'incl_s|4|20.0||'
}

@test "the first is rank 0's, whatever number ctest puts before it" {
    sed 's/^/80: /' "$SMALL/oops.txt" | prof2tsv -q --per-rank | pick rank name calls incl_s wall_s |
        is '0|fv3jedi::State::read|4|5.0|20.0' '0|oops::State::read|4|6.0|20.0' '0|util::Timers::Total|1|20.0|20.0'
}

@test "a damaged row or a cut is an error, and the other rows are kept" {
    sed '16s/6000.00/six/' "$SMALL/oops.txt" | exits 1 prof2tsv
    says ':16: expected a name'
    pick mean < out | is 8.0 20.0
    head -n 17 "$SMALL/oops.txt" | exits 1 prof2tsv
    says 'lacks its closing line'
    pick mean run_s < out | is '5.0|' '8.0|'
}

@test "pasted rows are read" {
    sed -n 16,17p "$SMALL/oops.txt" | prof2tsv -q | pick mean | is 5.0 8.0
}

@test "the report names its communication" {
    profreport "$SMALL/oops.txt" | holds '\. Communication and waiting take at least 8.00 s, or 40% of the run'
}
