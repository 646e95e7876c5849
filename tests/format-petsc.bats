#!/usr/bin/env bats

load helpers

@test "the real logs give their known values" {
    answers_hold petsc --format petsc # one log has the table of AMReX too
}

@test "a stage has a mean, and an event a maximum" {
    exits 0 prof2tsv "$SMALL/petsc.txt"
    is < err
    pick path mean min max sum incl_s ranks < out | is \
        'Main Stage|2.0000|||8.0|8.0|' 'part 2: solve|6.0000|||24.0|24.0|' \
        'Main Stage;MatMult||0.0|0.12500|||' 'part 2: solve;MatMult|||5.5000|||4' \
        'part 2: solve;assemble block no. 7|||0.75000|||4'
    pick metric n run_ranks run_s calls self_s stdev threads min_rank max_rank < out | uniq |
        is 'incl_s|4|4|8.0||||||'
}

@test "numbers that touch are parted" {
    prof2tsv --all-columns "$SMALL/petsc.txt" | pick calls_max calls_ratio time_ratio time_pct host |
        is '|||25.0|n3' '|||75.0|n3' '3|0.0|0.0|1|n3' '90|1.0|12.5|62|n3' '640|160.0|1.5|100|n3'
    sed 's/^MatMult               90 1.0/MatMult          123456720.5/' "$SMALL/petsc.txt" |
        prof2tsv --all-columns | pick name calls_max calls_ratio | holds -x 'MatMult|1234567|20.5'
}

@test "on one rank the time is every statistic, and n/a or nan is unknown" {
    local unknown
    for unknown in '  n\/a     n\/a  ' '  nan nan' '-nan-nan'; do
        sed "s/  n\/a     n\/a  /$unknown/" "$SMALL/petsc-gpu.txt" | prof2tsv -q --all-columns |
            pick name mean min max sum incl_s ranks calls stdev time_pct host | is \
            'Main Stage|4.0000|4.0000|4.0000|4.0|4.0|1|||100.0|g1' \
            'KSPSolve|3.9900|3.9900|3.9900|3.99|3.99|1|2||100|g1' 'VecDot||||||1|50||3|g1'
    done
}

@test "warnings among the rows are no damage" {
    prof2tsv < "$SMALL/petsc.txt" > expected
    awk '/^MatMult/ { print "WARNING!!! Minimum time -1e-07 is negative\n and so\n it is set to zero."
                      print "Warning -- total time of event greater than time of entire stage" } 1' \
        "$SMALL/petsc.txt" | exits 0 prof2tsv
    cmp expected out
}

@test "each report is a run" {
    cat "$SMALL/petsc.txt" "$SMALL/petsc-gpu.txt" | prof2tsv -q | pick run run_ranks | uniq | is '.|4' '.:2|1'
}

@test "version 2 is refused" {
    sed 's/3\.14\.1/2.3.3/' "$SMALL/petsc.txt" | refuses 1 'version 2' prof2tsv
}

@test "a damaged row is an error at its line, and the others are kept" {
    local script
    for script in '10s/2.0000e+00/two/' '20s/1.2500e-01/slow/' '26s/00e+0012.*//' '27s/ 640.*//'; do
        sed "$script" "$SMALL/petsc.txt" | exits 1 prof2tsv
        says ":${script%%s*}: expected"
        pick name < out | wc -l | tr -d ' ' | is 4
    done
}

@test "a report without its closing rule, its ranks or a stage's title is an error" {
    head -n 27 "$SMALL/petsc.txt" | exits 1 prof2tsv
    says 'lacks its closing line'
    sed 3d "$SMALL/petsc.txt" | exits 1 prof2tsv
    says "expected 'with N processes'"
    sed 18d "$SMALL/petsc.txt" | exits 1 prof2tsv
    says ':19: expected the title of a stage'
}

@test "a pasted stage is read" {
    in_case paste-petsc-stage
    prof2tsv -q input | treegrep QK:Refiner:refine | pick max path | is '30.500|Meshing;QK:Refiner:refine'
}

@test "withheld times and nested stages are explained" {
    exits 0 prof2tsv "$CASES/petsc-gpu-na/out"
    says -log_view_gpu_time
    exits 0 prof2tsv "$CASES/petsc-nested-stage/out"
    says "leaves out the stages within it"
}
