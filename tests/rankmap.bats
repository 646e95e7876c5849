#!/usr/bin/env bats
# rankmap

load helpers
load support/ranks

width_of() {
    pick x | sort -n | awk 'END { print $1 + 1 }'
}

@test "a rank's work is at its place in the role" {
    self_times '1|1|a' '1|9|halo' '0|3|a' '0|2|b' '2|7|io' '3|4|a' | rankmap -q --width 2 | tr '\t' '|' |
        is 'run|rank|x|y|value' 'r|0|0|0|5.0' 'r|1|1|0|1.0' 'r|3|0|1|4.0'
}

@test "--match sums the matching regions' own time, waits too" {
    self_times '0|1|m' '0|2|m;a' '0|4|m;a;b' '0|8|m;halo' '1|16|m' | rankmap -q --match a --match 'h*' |
        pick value | is 10.0
    model writer=1 ranks=3 | rankmap -q --match 'write*' | pick value | is 0.0 7.0 0.0
    model servers=2 | refuses 1 '--match finds no region' rankmap --match serve_output
}

@test "the role with most ranks is mapped, unless --role names another" {
    model ranks=2 servers=3 > in
    rankmap -q in | pick rank | is 2 3 4
    rankmap -q --role 0 in | pick rank | is 0 1
    refuses 1 'has no role 2' rankmap --role 2 in
    refuses 2 '--width: expected' rankmap --width 0 in
}

@test "the width of a grid is found, and called a guess" {
    for grid in '8 12' '12 8' '20 30' '37 16' '150 140'; do
        model width="${grid% *}" ranks=$((${grid/ /*})) regions=1 noise=0 servers=2 | exits 0 rankmap
        says "the width of ${grid% *} is a guess"
        width_of < out | is "${grid% *}"
    done
}

@test "no grid is found in noise, in equal times or in few ranks" {
    for run in 'seed='{1,2,3,4}' ranks=300' 'noise=0 ranks=300'; do
        # shellcheck disable=SC2086 # several settings
        model $run regions=20 | exits 0 rankmap
        says 'no grid was found'
        width_of < out | is 18
    done
    model ranks=5 width=2 | rankmap -q | width_of | is 3
}

@test "the table is a shaded map with a scale, from the bottom up" {
    self_times '0|10|a' '1|13|a' '2|15|a' '3|17|a' '4|20|a' > in
    rankmap -q --table --width 3 in > out
    grep '^  [^r]' out | is '  XX@@    3-4' '  ..::++  0-2' '  10.00 .. 12.00 :: 14.00 ++ 16.00 XX 18.00 @@ 20.00 s'
    reads 'work goes from 10.0 s on rank 0 to 20.0 s on rank 4, 33.3% above the mean' "rankmap --match 'a'" < out
    terminal 'LC_ALL=C.UTF-8 rankmap --width 3 in' | holds '··░░▒▒  0-2'
    terminal 'rankmap in' | reads 'no grid was found' '..::++'
    model noise=0 | rankmap -q --table | reads 'on every rank'
}

@test "a map is nearly even under a range of 2% of the mean" {
    self_times '0|99.1|a' '1|100.9|a' | rankmap -q --table | reads 'work is nearly even: it goes from 99.1 s' '0.9% above the mean'
    self_times '0|98.9|a' '1|101.1|a' | rankmap -q --table | reads 'work goes from 98.9 s' '1.1% above the mean'
}

@test "a map of several regions names the largest and counts the rest" {
    self_times {0,1}'|'{'1|a1','4|a2','2|a3','8|b'} | rankmap -q --table --match 'a*' |
        reads 'the time in a2 and 2 more regions is 7.00 s on every rank'
}

@test "a missing rank leaves a hole, and the others keep their places" {
    self_times {0,1,3}'|1|a' | rankmap -q --width 2 | pick rank x y | is '0|0|0' '1|1|0' '3|1|1'
}

@test "a large grid is shown in blocks" {
    model ranks=12000 width=200 regions=1 noise=0 | rankmap -q --table --width 200 | reads '200 x 60' 'mean of 3 x 2 ranks'
    model ranks=3 | rankmap -q --table --width 2000000000 | reads '0-2'
}

@test "the suggested command is safe to paste, and finds its region" {
    self_times "0|1|it's%3B\$(x)" "1|2|it's%3B\$(x)" > in
    rankmap -q --table in | tail -n 1 > suggested
    bash -c "$(cat suggested) -q in" | pick value | is 1.0 2.0
}

@test "scatterdat plots a map with no axes named" {
    needs gnuplot
    model width=8 | rankmap -q | scatterdat --gnuplot --output map.png | gnuplot
    [ -s map.png ]
}

@test "the grids of the Unified Model and of UFS" {
    needs_samples
    real_run um | rankmap -q | width_of | is 24
    real_run ufs | rankmap -q | width_of | is 6
}
