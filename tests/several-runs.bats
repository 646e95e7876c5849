#!/usr/bin/env bats
# Fair comparisons: equal work, alike runs, the cause of a change, scaling, and trees of runs.

load helpers
load support/report
load support/steps
load support/summaries

# model RUN RANKS STEPS START DYNAMICS PHYSICS [NAME]: a tree whose last two times are those of a step.
model() {
    awk -v run="$1" -v ranks="$2" -v steps="$3" -v start="$4" -v a="$5" -v b="$6" -v name="${7:-physics}" -v OFS='\t' '
        function row(calls, incl, self, path, last) { last = path; sub(/.*;/, "", last); print run, rank, 0, calls, incl, self, wall, last, path }
        BEGIN {
            print "run", "rank", "thread", "calls", "incl_s", "self_s", "wall_s", "name", "path"
            wall = start + steps * (a + b)
            for (rank = 0; rank < ranks; rank++) {
                row(1, wall, 0, "main")
                row(1, start, start, "main;initialize")
                row(steps, steps * (a + b), 0, "main;timestep")
                row(steps, steps * a, steps * a, "main;timestep;dynamics")
                row(steps, steps * b, steps * b, "main;timestep;" name)
            }
        }'
}

# reports ARGUMENT...: leaves the report where `says` reads it, and its first claim in the file first.
reports() {
    profreport -q "$@" > report
    claims < report | sed -n 1p > first
    flowing < report
}

@test "every filter scales the loop to one length, and leaves start-up as it is" {
    { model a 2 100 10 0.6 0.4 && model b 2 300 10 0.6 0.4; } | treemerge > in
    statdiff -q in | pick name before after | sort | is 'dynamics|180.0|180.0' 'initialize|10.0|10.0' 'main|310.0|310.0' \
        'physics|120.0|120.0' 'timestep|300.0|300.0'
    statdiff --unscaled in | pick name before after | holds -x 'dynamics|60.0|180.0'
    exits 0 statgate --table in
    flowing < out
    says '(100 and 300 steps)' 'runs take 110.0 s and 310.0 s'
    exits 3 statgate --unscaled in
    { model a 2 100 10 0.6 0.4 && model b 4 300 10 0.3 0.2; } | treemerge | statscale -q --loop | pick name value efficiency |
        sed -n 1,2p | is '(loop)|100.0|1.0' '(loop)|50.0|1.0'
}

@test "simulated days count before steps, and a shorter run that is slower by the day fails" {
    in_case cime-run-length
    prof2tsv input/old.txt input/new.txt | exits 3 statgate
    reports input/old.txt input/new.txt
    is 'The last run is 140% slower than the one before it, by the simulated day.' < first
    says 'Most of the rise is in ATM, from 44.0 s to 100.0 s'
}

@test "calls that differ by over a tenth are said to, and nothing is scaled" {
    timers 'a|0|0|100|50|50||f' 'b|0|0|112|60|60||f' > in
    statsum in | exits 0 statdiff
    pick before after < out | is '50.0|60.0'
    says 'the work differs'
    reports in
    is 'The last run is 20% slower than the one before it, but its work differs.' < first
    timers 'a|0|0|100|50|50||f' 'b|0|0|109|60|60||f' | statsum | exits 0 statdiff
    is < err
}

@test "the cause is the innermost region with 60% of the change, never the loop or a new name" {
    { model a 2 100 10 0.6 0.4 && model b 2 100 10 0.67 0.53; } | reports
    says 'Most of the rise is in physics, from 40.0 s to 53.0 s'
    { model a 2 100 10 0.6 0.4 && model b 2 100 10 0.69 0.51; } | reports
    says 'No one region has most of the rise; the largest part is in physics'
    { model a 2 100 10 0.6 0.4 && model b 2 100 10 0.8 0.4 physics_v2; } | reports
    says 'Most of the rise is in dynamics'
}

@test "start-up is compared apart from the loop" {
    { model a 2 100 10 0.6 0.4 && model b 2 100 30 0.6 0.4; } | reports
    is 'The last run is about as fast as the one before it.' < first
    says 'Apart from the loop, start-up takes 30.0 s against 10.0 s'
}

@test "a rise in waiting goes to the work whose slowest ranks rose" {
    timers 'a|'{0..3}'|0|1|'{'50|50||convect','5|5||halo'} 'b|'{0..2}'|0|1|'{'40|40||convect','45|45||halo'} \
        'b|3|0|1|'{'80|80||convect','5|5||halo'} | reports
    says 'shows as waiting in halo, and is that of the slowest ranks in convect, from 50.0 s to 80.0 s'
}

@test "a creep passes the gate, and both tables state the drift" {
    for day in {10..39}; do model "d$day" 1 100 1 0.5 "0.$((400 + 5 * day))"; done > in
    # The oldest three have a median of 95.5 s in the loop, and the last has 109.5 s.
    treemerge in | exits 0 statgate --loop --table
    flowing < out
    says 'drifted by +14.7% from the oldest 3 runs'
    reports in
    holds '^The last run is 15% slower than the oldest' first
}

@test "a change that has lasted is dated, and no change is told last" {
    for day in {1..7}; do model "d$day" 1 100 1 0.6 "0.$((day < 6 ? 4 : 6))"; done | reports
    says 'the median of 6 runs' 'has lasted from run d6 on'
    { model a 2 100 1 0.6 0.4 && model b 2 100 1 0.6 0.4; } | profreport --tsv | pick topic | tail -n 1 | is verdict
}

@test "sizes are a series from a quarter apart" {
    { model a 8 100 1 0.6 0.4 && model b 10 100 1 0.6 0.2; } | reports
    is 'The last run is 20% faster than the one before it.' < first
    says 'with other ranks or threads'
    { model a 8 100 1 0.6 0.4 && model b 11 100 1 0.6 0.2; } | reports
    is 'The time loop is 91% efficient on 11 ranks.' < first
}

@test "a series says how far it is worth going, what that costs, and what stops it" {
    # Physics does not scale: the loop takes 3600, 1980, 1170, 765 and, on 64 ranks, 660 s.
    { model n32 32 100 10 4.05 3.6 && model n4 4 100 10 32.4 3.6 && model n8 8 100 10 16.2 3.6 &&
        model n64 64 100 90 3 3.6 && model n16 16 100 10 8.1 3.6; } > in
    reports in
    says 'at least 70% efficient is 16 ranks (5.200 core hours)' 'Beyond 32 ranks (6.800 core hours) a doubling gains only 14%' \
        'physics loses the most' 'start-up grows from 10.0 s to 90.0 s' 'one problem on one kind of machine'
    awk '/^Runs/, /^$/' report | awk '$1 > 0 && $1 < 100 { print $NF }' | is n4 n8 n16 n32 n64
    pipelines_hold in
    treemerge in | statscale --loop --table | fits_width
    treemerge in | statscale --loop | pick name | uniq | holds -v 'initialize\|main'
}

@test "the region that loses is named, and not the total or the wait for it" {
    reports "$CASES"/compare-blames-total/input/*
    holds 'start-up loses more, in Initialization' first
    reports "$CASES"/scaling-table-same-ranks/input/*
    says '[OCN] RunPhase1 loses the most'
    reports "$CASES"/amrex-excl-only-scaling/input/*
    says 'is 42% efficient' 'FillBoundary_finish() loses the most'
}

@test "regions that cannot be compared get a note, and no other is blamed for them" {
    reports "$CASES"/cime-coupler-rise/input/{mct,nuopc}.txt
    says '50% slower' 'Regions such as CPL are not compared' 'Waiting between the components limits the run'
    run ! says 'rise is in' 'largest part'
}

@test "the components and the members of one job are no history" {
    reports "$CASES"/icon-coupled/LOG*
    says 'different ranks of one job'
    prof2tsv -q "$CASES"/icon-coupled/LOG* | exits 0 statscale
    says 'too little in common'
    pick efficiency < out | sort -u | is ''
    reports "$CASES/instances-as-history/input"
    holds '_0003_.* is the slowest member' first
    run ! says 'slower than'
}

@test "an uneven component comes before the layout" {
    reports "$CASES/layout-uneven-component/input"
    is 'ICE is uneven across its ranks, and so holds up the run.' < first
    says 'gains up to 399.8 s' 'Balance ICE before you move ranks'
    pipelines_hold "$CASES/layout-uneven-component/input"
}

@test "the report's advice is the proposal" {
    reports "$CASES/cime-which-ranks-to-move/input"
    says 'Try ATM on ranks 0-' "a model's estimate" 'statlayout --propose'
    pipelines_hold "$CASES/cime-which-ranks-to-move/input"
}

@test "two logs of messages are compared by their bytes" {
    in_case swift-two-runs
    reports input/old input/new
    says 'gpart, from 800000 to 200000 bytes, or -75.0%'
    prof2tsv input/old input/new | msgmatch | statsum --metric bytes | statdiff | pick name before after | is 'gpart|800000.0|200000.0' 'xv|50000.0|50000.0'
}

# Trees

# forest: six nightly runs, a Dr.Hook run deep down, one with only a summary, and a README.
forest() {
    mkdir -p tree/a/b/c/d/e "tree/it's"
    cp -R "$DATA/esmf/nightly" tree
    cp -R "$DATA/drhook/wall12" tree/a/b/c/d/e
    cp "$SMALL/mpas.txt" "tree/it's/log.atmosphere.0000.out"
    cp "$SMALL/mpas.txt" tree/README.md
}

@test "a tree gives each family its verdict, and each run a line whose command works" {
    forest
    reports tree
    says '8 runs, in 3 families' 'has 6 runs. The last run is 20% slower'
    sed -n 's/^ *[0-9] .*  \(profreport .*\)/\1/p' report > commands
    wc -l < commands | is 8
    sh -e commands | grep -c '^Read: ' | is 8
    holds -E 'drhook +12 +4 .* imbalance: SEA_ICE +profreport tree/a/b/c/d/e/wall12' report
    sed -n 's/^      //p' report | sh | holds '20% slower'
}

@test "a tree is also written as records, Markdown and a page" {
    forest
    profreport -q --tsv tree > out
    grep -c '^run' out | is 1
    pick run < out | uniq | wc -l | is 8
    profreport -q --markdown tree | holds '^| .*profreport'
    profreport -q --html tree | holds "<td class=\"name\">profreport 'tree/it'"
}

@test "a run that lies deep is found, and its pipelines say how" {
    mkdir -p top/a/b/c/d/e
    cp -R "$DATA/drhook/wall12" top/a/b/c/d/e
    pipelines_hold top
    holds 'prof2tsv --recursive top' report
}

@test "runs whose tables differ in their metric are read together" {
    mkdir -p tree/{a,b}
    cp "$SMALL/amrex.txt" tree/a/log
    cp "$CASES/amrex-excl-only-scaling/input/n8.txt" tree/b/log
    exits 0 profreport tree
    holds '2 runs' out
}

@test "real series" {
    needs_runs
    reports "$RUNS/amrex/segments"
    says 'about as fast as those before it, by the step'
    reports "$RUNS/cime/unequal-days"
    says 'about as fast as the one before it, by the simulated day'
    reports "$RUNS"/wrf/conus-*
    says 'From 96 to 1536 ranks' 'Writing wrfout d01 loses the most'
    reports "$RUNS"/esmf/ufs-wave/wav{80,40}
    says 'Most of the rise is in [WAV] RunPhase1' 'It has 40 ranks in place of 80'
    unpack gptl/public/scream-scaling/runs.tar.xz
    reports ./*/
    says 'Beyond 32768 ranks' 'gains only 12%'
}

@test "the steps of two models are not compared" {
    reports "$DATA"/steps/{mpas,warpx}.txt
    says 'too little in common'
}

# nights: three WRF runs of 100 steps of 1 s, which then write for 20 s.
nights() {
    for night in 1 2 3; do
        mkdir -p "nightly/d$night"
        step_log | sed '$i Timing for Writing restart for domain        1:   20.00000 elapsed seconds' > "nightly/d$night/rsl.error.0000"
    done
    mkdir nightly/d4
}

@test "a run that has not ended is never called faster, though it may be slower" {
    nights
    step_log n=50 running=1 > nightly/d4/rsl.error.0000
    profreport -q --tsv nightly | pick topic | is unfinished
    reports nightly
    says 'cannot be called as fast'
    step_log n=50 running=1 base=2 > nightly/d4/rsl.error.0000
    profreport -q --tsv nightly | pick topic | is unfinished verdict
}

@test "the report itself tells of a run that left nothing, or only its steps" {
    nights
    echo 'Segmentation fault' > nightly/d4/slurm-4711.out
    profreport -q --html nightly | holds 'class="warning".*nightly/d4 holds no report'
    mkdir -p mpas/d{1,2,3}
    for night in 1 2; do cp "$SMALL/mpas.txt" "mpas/d$night/log.atmosphere.0000.out"; done
    sed '$d' "$DATA/steps/mpas.txt" > mpas/d3/log.atmosphere.0000.out
    reports mpas
    holds -x 'mpas/d3.* has not ended.' first
}

@test "the folder that is named holds the last run, and an old copy below it does not" {
    mkdir -p run/old
    cp "$DATA"/esmf/nightly/day1/* run
    cp "$DATA"/esmf/nightly/day6/* run/old
    reports run
    holds 'faster than the one before it' first
}

@test "two folders of different kinds are two families" {
    exits 0 profreport "$DATA/drhook/wall12" "$DATA/esmf/nightly/day1"
    holds '2 runs, in 2 families' out
}

@test "a change of three times or more is doubted" {
    { model a 2 100 1 0.6 0.4 && model b 2 100 1 2.7 0.4; } | reports
    says 'check first that the runs solve one problem'
    { model a 2 100 1 0.6 0.4 && model b 2 100 1 2.5 0.4; } | reports
    says 'Run it again'
}
