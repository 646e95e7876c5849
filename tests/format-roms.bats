#!/usr/bin/env bats
# The time profile of ROMS. The small reports are synthetic.

load helpers

@test "the real runs give their answers" {
    needs_runs
    prof2tsv "$RUNS/roms/upwelling/roms.log" > out
    pick ranks run_s < out | uniq | is '1|1122.973'
    pick name sum < out | grep -E '^(Model 2D|Processing of output|Residual)' | cut -d '|' -f 2 | is 190.421 558.333 9.515
    prof2tsv "$RUNS/roms/ice-shelf/out" | pick name sum run_s | grep -E '^(Model 2D|Writing)' |
        is 'Writing of output data|0.366|6.123' 'Model 2D kernel|4.067|6.123'
    first_finding "$RUNS/roms/upwelling/roms.log" | is 'Diagnostics take 198.8 s, or 18% of the run.'
}

@test "rows are sums over the ranks, and messages have no self time" {
    exits 0 prof2tsv "$SMALL/roms.txt"
    is < err
    pick name mean self_s incl_s < out | is 'Writing of output data|15.0|30.000|' 'Model 2D kernel|80.0|160.000|' \
        'Residual, non-profiled code|5.0|10.000|' 'Message Passage: 2D halo exchanges|||60.000' 'Message Passage: data scattering|||10.000'
    pick metric ranks run_s < out | uniq | is 'self_s|2|101.0'
}

@test "the layout of 2013 has no residual, and its ranks' lines count the ranks" {
    prof2tsv "$SMALL/roms-2013.txt" | pick mean incl_s ranks run_s | is '4.0||2|20.0' '15.0||2|20.0' '|4.000|2|20.0'
}

@test "without the line Resolution the ranks are Total over Average, and missing ranks are not guessed" {
    sed '1d; /Node   #/d' "$SMALL/roms.txt" | prof2tsv | pick ranks run_s | uniq | is '2|101.0'
    sed '/#  1/d' "$SMALL/roms-2013.txt" | prof2tsv | pick ranks run_s | uniq | is '|20.0'
}

@test "a rank's line may fall among the rows" {
    sed '/Writing/a\
 Node   #    1 CPU:      99.000' "$SMALL/roms.txt" | prof2tsv | cmp - <(prof2tsv < "$SMALL/roms.txt")
}

@test "nested grids are named, and their sum is skipped" {
    prof2tsv "$SMALL/roms-nested.txt" | pick name self_s incl_s | is 'Model 2D kernel (grid 1)|30.000|' 'Model 2D kernel (grid 2)|60.000|' \
        'Message Passage: 2D halo exchanges (grid 1)||4.000' 'Message Passage: 2D halo exchanges (grid 2)||8.000'
}

@test "the models of 4D-Var make one summary" {
    prof2tsv "$SMALL/roms-adjoint.txt" | pick sum | is 10.000 15.000 20.000 4.000 1.000
}

@test "a damaged row or a cut is an error, and the other rows are kept" {
    sed '14s/30.000/thirty/' "$SMALL/roms.txt" | exits 1 prof2tsv
    says ':14: expected a row'
    pick name < out | sed -n 1p | is 'Model 2D kernel'
    sed '15s/160.000/many/' "$SMALL/roms.txt" | exits 1 prof2tsv
    says ':15: expected a row'
    for lines in 14 25; do
        head -n $lines "$SMALL/roms.txt" | exits 1 prof2tsv
        says 'it was cut'
        pick sum < out | sed -n 1p | is 30.000
    done
}

@test "pasted rows are read" {
    sed -n 14,15p "$SMALL/roms.txt" | prof2tsv -q | pick sum mean | is '30.000|' '160.000|'
}

@test "the report names its communication" {
    profreport "$SMALL/roms.txt" | holds '\. Communication and waiting take at least 35.0 s, or 35% of the run'
}
