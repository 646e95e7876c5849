#!/usr/bin/env bats

load helpers
load support/summaries

# totals SECONDS...: runs r1, r2 ... on 4 ranks, each with one region.
totals() {
    local rows=() total
    for total; do
        rows+=("r$((${#rows[@]} + 1))|4|$total|4|4|1||main")
    done
    summaries "${rows[@]}"
}

# Three runs of 1000 s, and then one whose regions are given as MEAN||PATH.
with_regions() {
    summaries {a,b,c}'|4|1000|4|4|'{'500||solve','200||halo','100||old','2||tiny'} "${@/#/new|4|1000|4|4|}"
}

@test "the base is the median, and the limit is four deviations" {
    # The deviations from 100 are 0, 2, 2, 4 and 50, so the noise is 1.4826 x 2.
    totals 100 98 102 96 150 111 | exits 0 statgate
    tr '\t' '|' < out | is 'run|metric|verdict|gated|base|noise|limit|value|delta|delta_pct|name|path' \
        'r6|incl_s|same|1|100.0|2.9652|11.8608|111.0|11.0|11.0|(total)|(total)'
    totals 100 98 102 96 150 112 | exits 3 statgate
    says "run 'r6': '(total)' went from 100 to 112"
    totals 100 98 102 96 150 88 | statgate | pick verdict | is faster
}

@test "the limit is at least 5% or --limit, and noise raises it to at most 15%" {
    totals 100 100 100 105 | statgate | pick verdict noise limit | is 'same|0.0|5.0'
    totals 100 100 100 105.001 | exits 3 statgate
    totals 0.1 0.105 | statgate | pick verdict | is same
    totals 100 100 100 102 | exits 3 statgate --limit 1
    totals 100 100 100 100 | statgate --limit 0 | pick limit | is 0.5
    totals 70 100 130 100 | statgate | pick limit | is 15.0
    totals 70 100 130 120 | statgate --limit 25 | pick limit | is 25.0
    totals 90 110 100 | statgate | pick base noise limit | is '100.0||5.0'
}

@test "the history is the last ten runs of the same size" {
    totals 900 900 900 900 900 900 200 200 200 200 200 100 100 100 100 100 100 > in
    statgate in | pick base | is 150.0
    statgate --history 3 in | pick base | is 100.0
    summaries 'a|4|100|4|4|1||f' 'b|8|50|8|8|1||f' 'c|4|101|4|4|1||f' | statgate --history 1 | pick base | is 100.0
}

@test "regions explain, and only those of --match decide" {
    with_regions '560||solve' '130||halo' '6||tiny' '104||fresh' > in
    statgate in | pick verdict gated base limit value delta_pct name | is 'same|1|1000.0|50.0|1000.0|0.0|(total)' \
        'added|0|0.0|5.0|104.0||fresh' 'removed|0|100.0|5.0|0.0|-100.0|old' \
        'faster|0|200.0|10.0|130.0|-35.0|halo' 'slower|0|500.0|25.0|560.0|12.0|solve'
    statgate --match tiny --match 'h*' --top 1 in | pick gated name | is '1|(total)' '1|halo' '1|tiny' '0|fresh'
    exits 3 statgate --match solve in
    exits 3 statgate --match fresh in
    exits 0 statgate --match old in
    says "the run lacks 'old'"
    with_regions '500||solve' '5||slight' | statgate --match slight | pick verdict name | holds -x 'added|slight'
}

@test "a huge new routine fails the total" {
    timers 'a|0|0|1||10.0||solve' 'b|0|0|1||'{'10.0||solve','5.2||new'} | statsum | exits 3 statgate
    pick verdict delta_pct name < out | is 'slower|52.0|(total)' 'added||new'
}

@test "the total is what --total names, else CIME's time loop, else the run's time" {
    summaries 'a|4|400|4|4|'{'400|400|CPL:INIT','100|110|CPL:RUN_LOOP'} \
        'b|4|400|4|4|'{'400|400|CPL:INIT','120|125|CPL:RUN_LOOP'} > in
    exits 3 statgate in
    pick base value < out | sed -n 1p | is '100.0|120.0'
    exits 3 statgate --stat max in
    pick base value < out | sed -n 1p | is '110.0|125.0'
    statgate --total CPL:INIT --total '*LOOP' in | pick base value | sed -n 1p | is '500.0|520.0'
    sed 's/RUN_LOOP/STEP/g' in | exits 0 statgate --table
    says 'total is that of the largest region'
    holds "the total is the largest region's time" out
}

@test "the time loop counts with its callees, and a callee is not added twice" {
    timers {a,b}'|0|0|1|'{'10|1||CPL:RUN_LOOP','9|9||CPL:RUN_LOOP;atm','5|5||init'} > in
    statsum in | statgate | pick value | is 10.0
    treemerge in | statgate --total '*' | pick value | is 15.0
    statsum in | exits 0 statgate --total CPL:RUN_LOOP
    says '--metric incl_s'
}

@test "--last takes the fastest of the last runs, against those before them" {
    totals 100 100 100 150 101 130 | statgate --last 3 | pick run base verdict | is 'r5|100.0|same'
    totals 100 150 140 | exits 3 statgate --last 2
    pick run base < out | is 'r3|100.0'
    totals 100 100 | refuses 1 'leaves no history' statgate --last 2
    summaries {a,b}'|4|100|4|4|1||f' 'c|8|50|8|8|1||f' | refuses 1 'differ in size' statgate --last 2
}

@test "--each judges every run that has a history, and never fails" {
    totals 100 120 110 50 | exits 0 statgate --each --match main
    pick run verdict base name < out | is 'r2|slower|100.0|(total)' 'r2|same|1.0|main' 'r3|same|110.0|(total)' \
        'r3|same|1.0|main' 'r4|faster|110.0|(total)' 'r4|same|1.0|main'
    summaries 'a|4|100|4|4|1||f' {b,c}'|8|50|8|8|1||f' | exits 0 statgate --each
    pick run < out | is c
    says "1 of the runs are left out, the last because no run before 'b'"
    summaries 'a|4|100|4|4|1||f' 'b|8|50|8|8|1||f' | refuses 1 'no history' statgate --each
    refuses 2 'cannot apply' statgate --each --last 2
}

@test "--per compares runs of different lengths by the step" {
    summaries 'a|4|100|4|'{'40|90||m;step','8|1||n;step'} 'b|4|204|4|'{'80|184||m;step','8|1||n;step'} > in
    exits 3 statgate --unscaled in
    statgate --per step --match 'm;step' in | pick base value | is '10.0|10.2' '9.0|9.2'
    refuses 1 "run 'a' has no region named 'ste'" statgate --per ste in
    summaries {a,b}'|4|100|4||90||step' | refuses 1 'how often' statgate --per step
}

@test "a gate never passes for lack of data" {
    totals 100 | refuses 1 'two runs or more' statgate
    totals 100 '' | refuses 1 "run 'r2' has no total" statgate
    totals 100 0 | refuses 1 "run 'r2' has no total" statgate
    totals '' 100 | refuses 1 'no run of its size before it has a total' statgate
    totals 100 100 | refuses 1 "--match: no region matches 'mai'" statgate --match main --match mai
    totals 100 100 | refuses 1 "--total: no region matches 'mai'" statgate --total mai
    summaries 'a|4|9|4|4|1||f' 'b|8|9|8|8|1||f' | refuses 1 'has its 8 ranks' statgate
    summaries 'a|4|9|4|4|1||f' 'b|4|9|4|4|1||g' | refuses 1 'no region in common' statgate
    summaries {a,b}'|4|9|4|4|1||f' 'a|4|9|4|4|5||CPL:RUN_LOOP' > crashed
    refuses 1 'lacks the time loop' statgate crashed
    refuses 1 'no region that --total names' statgate --total 'CPL*' crashed
    summaries 'a|4|9|4|4|1||'{f,g} {b,c}'|4|9|4|4|1||f' | refuses 1 'or of its history' statgate --history 1 --match g
    summaries {a,b}'|4|9|4|4|'{'1|1|f','|2|g'} | refuses 1 "'g' has no mean" statgate --stat mean --match g
    timers {a,b}'|0|0|2|1|1||f' | statsum --metric calls | refuses 1 "--total '*'" statgate
}

@test "runs without a total are left out of the history, with a note" {
    totals 100 '' 101 | exits 0 statgate
    pick base < out | is 100.0
    says 'leaves out 1 runs'
}

@test "the table opens with the verdict" {
    with_regions '560||solve' '200||halo' '100||old' '1||slight' | exits 3 statgate --table --match solve
    is 'new is slower and fails: solve is 560.0 s against 500.0 s (+12.0%; the limit is 25.0 s).' \
        'The base is the median of 3 earlier runs on 4 ranks.' \
        'verdict        value    base  delta  change  limit  noise  name' \
        'same    pass  1000.0  1000.0    0.0    0.0%   50.0    0.0  (total)' \
        'slower  FAIL   560.0   500.0  +60.0  +12.0%   25.0    0.0  solve' \
        '2 small regions were added or removed; --tsv lists them.' \
        "Regions give the mean of inclusive seconds, and the total is the run's time." < out
    totals 100 120 110 50 | statgate --each --table | sed -n 1p |
        is 'Of 3 runs judged against the runs before, 1 is slower (r2) and 1 is faster.'
}

@test "the verdict is faster or slower beyond 5%, and only slower fails" {
    totals 100 94.9 | statgate --table | holds -F 'r2 is faster and passes: its total is 94.9 s against 100.0 s (-5.1%;'
    totals 100 95.1 | statgate --table | holds '^r2 passes: '
    totals 100 104.9 | statgate --table | holds '^r2 passes: '
    totals 100 105.1 | exits 3 statgate --table
    holds -F 'r2 is slower and fails: its total is 105.1 s against 100.0 s (+5.1%; the limit is 5.00 s).' out
}

@test "the table says what its history is" {
    totals 100 100 | statgate --table | holds -xF 'The base is the one earlier run on 4 ranks; it takes three to know the noise.'
    totals 100 100 100 100 100 | statgate --table --last 2 |
        holds -xF 'It is the fastest of the last 2 runs. The base is the median of 3 earlier runs on 4 ranks.'
}

@test "a region that slows without failing the run is said not to decide" {
    with_regions '560||solve' '200||halo' '100||old' '2||tiny' | statgate --table > out
    holds '^new passes: ' out
    holds '^Only the rows marked pass or FAIL decide' out
}

@test "the trend names up to six slower runs" {
    totals 1 2 3 4 5 6 7 | statgate --each --table | holds -F '6 are slower (r2, r3, r4, r5, r6, r7) and 0 are faster.'
    totals 1 2 3 4 5 6 7 8 | statgate --each --table | holds -F '7 are slower and 0 are faster.'
}

@test "long labels stay distinct in tables and whole in messages" {
    long=/scratch/$(printf 'project/%.0s' {1..15})
    totals 100 120 110 | sed "s|^r\([0-9]\)|${long}night-\1/timing|" > in
    statgate --each --table in > table
    fits_width < table
    awk '/total\)/ { print $1 }' table | is ...night-2... ...night-3...
    head -n 3 in | exits 3 statgate
    says "${long}night-2/timing"
}

@test "on sixteen real runs, the last two are faster only by their fewer steps" {
    unpack esmf/public/ufs-history/runs.tar.xz
    esmf2tsv -q run* > all
    statgate --each --unscaled all | pick verdict run | grep -v ^same |
        is 'slower|run02' 'slower|run09' 'slower|run11' 'faster|run15' 'faster|run16'
    statgate -q --each all | pick verdict run | tail -n 2 | is 'same|run15' 'same|run16'
    esmf2tsv -q run0* run1[01] > in
    exits 3 statgate in
    agree 0.05 <(echo '(total)|738.4|72.7') <(pick name base limit < out | sed -n 1p)
    statgate --table all | fits_width
}
