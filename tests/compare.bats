#!/usr/bin/env bats
# statdiff and statscale

load helpers

two_runs() {
    timers 'old|0|0|1||10.0|100|'{same,faster,slower,gone} 'old|0|0|1||0.1|100|tiny' 'old|0|0|1||0.0|100|idle' \
        'new|0|0|1||'{'10.0|100|same','6.0|100|faster','11.0|100|slower','0.9|100|tiny','0.5|100|idle','3.0|100|fresh'} |
        statsum
}

# A serial tenth: on p ranks the time is 10 + 90 / p.
amdahl() {
    for ranks; do
        seq 0 $((ranks - 1)) | awk -v p="$ranks" '{
            printf "n%d\t%d\t0\t1\t\t%.9f\t\tsolve\tsolve\n", p, $1, 10 + 90 / p
            if ($1 < 2) printf "n%d\t%d\t0\t1\t\t1.0\t\tio\tio\n", p, $1 }'
    done | statsum
}

@test "statdiff puts the largest change first, and never divides by zero" {
    two_runs | statdiff | tr '\t' '|' | is 'run|base|metric|before|after|delta|delta_pct|status|name|path' \
        'new|old|self_s|10.0||-10.0|-100.0|removed|gone|gone' \
        'new|old|self_s|10.0|6.0|-4.0|-40.0|both|faster|faster' \
        'new|old|self_s||3.0|3.0||added|fresh|fresh' \
        'new|old|self_s|10.0|11.0|1.0|10.0|both|slower|slower' \
        'new|old|self_s|0.1|0.9|0.8|800.0|both|tiny|tiny' \
        'new|old|self_s|0.0|0.5|0.5||both|idle|idle' \
        'new|old|self_s|10.0|10.0|0.0|0.0|both|same|same'
}

@test "--base, --top, --threshold and --stat choose" {
    two_runs | statdiff --base new --top 1 | pick run base status name | is 'old|new|added|gone'
    two_runs | statdiff --threshold 3 | pick name | is gone faster slower same
    amdahl 1 2 4 | statdiff --stat sum --top 1 | pick run before after | is 'n2|100.0|110.0' 'n4|100.0|130.0'
}

@test "the gate fails only on a row over the threshold that slowed by more" {
    two_runs > in
    exits 0 statdiff --fail-above 10 in
    says 'does not judge added'
    exits 3 statdiff -q --fail-above 9.9 --top 1 in
    cut -d"'" -f 4 err | is slower
    exits 3 statdiff -q --fail-above 10 --threshold 0.2 in
    cut -d"'" -f 4 err | is tiny idle
}

@test "a metric that is not a time has no threshold to hide behind" {
    timers 'a|0|0|2|1000|1000||f' 'b|0|0|9|1000|1000||f' | statsum --metric calls > in
    exits 3 statdiff --fail-above 5 in
    refuses 2 'cannot apply' statdiff --threshold 1 in
}

@test "the gate says when it cannot judge a region" {
    timers 'a|0|0|1|9.0|9.0||'{f,g} 'b|0|0|1||||f' 'b|0|0|1|9.0|9.0||g' | treemerge -q | exits 0 statdiff --fail-above 1
    says "cannot judge regions that lack a value, such as 'f'"
}

@test "the gate names twenty regions and counts the rest" {
    timers 'a|0|0|1||1.0||'{1..25} 'b|0|0|1||2.0||'{1..25} | statsum | exits 3 statdiff --fail-above 1
    says '5 more regions'
}

@test "saved summaries are separate runs, even under one label" {
    drhook2tsv --run r "$DATA/drhook/callpath" | treemerge > saved.tsv
    exits 0 statdiff --fail-above 0 --threshold 0 saved.tsv saved.tsv saved.tsv
    pick run base delta status < out | uniq | is 'saved.tsv|r|0.0|both' 'saved.tsv:2|r|0.0|both'
    cat saved.tsv saved.tsv | refuses 1 'separate files' statdiff
}

@test "on two production runs, the gate trips on the two halo exchanges alone" {
    needs_samples
    drhook2tsv -q "$SAMPLES"/drhook/public/arpege48-[ab] | statsum | exits 3 statdiff --fail-above 10
    cut -d"'" -f 4 err | is SLCOMM2A SLCOMM:SLCOMM_INT
    awk '/ SLCOMM2A@/ { sum[FILENAME ~ /48-b/] += $4 } END { print "SLCOMM2A|" sum[0] / 3 "|" sum[1] / 3 }' \
        "$SAMPLES"/drhook/public/arpege48-[ab]/drhook.* > expected
    agree 0.00001 expected <(pick name before after < out | sed -n 1p)
}

@test "each refusal says what to run instead" {
    timers 'a|0|0|1|1.0|1.0||x' > timers.tsv
    for tool in statdiff statscale; do
        refuses 1 'through statsum' $tool timers.tsv
        statsum timers.tsv | refuses 1 'drhook2tsv old new' $tool
        refuses 1 'the same --metric' $tool <(statsum timers.tsv) <(treemerge timers.tsv)
    done
    two_runs | refuses 1 "choose among 'old' 'new'" statdiff --base none
    two_runs | refuses 1 'with statdiff' statscale
    esmf2tsv "$SMALL/esmf-summary.txt" | statsum > regrouped.tsv
    refuses 1 'try another --stat' statdiff --stat max regrouped.tsv regrouped.tsv
    omegah2tsv -q --summary "$SMALL/omegah.txt" > unsized.tsv
    refuses 1 'size of run' statscale unsized.tsv unsized.tsv
}

@test "speedup and efficiency follow Amdahl's law" {
    amdahl 16 1 4 100 | statscale | treegrep solve | pick ranks speedup efficiency > actual
    awk 'BEGIN { split("1 4 16 100", sizes); for (i = 1; i <= 4; i++) {
        s = 1 / (0.1 + 0.9 / sizes[i]); printf "%d|%.9f|%.9f\n", sizes[i], s, s / sizes[i] } }' > expected
    agree 1e-8 expected actual
}

@test "a region scales by its own ranks, and weakly by its time alone" {
    amdahl 1 9 | statscale | tr '\t' '|' | is 'run|metric|ranks|value|speedup|efficiency|name|path' \
        'n1|self_s|1|100.0|1.0|1.0|solve|solve' 'n9|self_s|9|20.0|5.0|0.555555556|solve|solve' \
        'n1|self_s|1|1.0|1.0|1.0|io|io' 'n9|self_s|2|1.0|1.0|0.5|io|io'
    amdahl 1 9 | statscale --weak --stat max | pick efficiency | is 1.0 5.0 1.0 1.0
}

@test "a region that the smallest run lacks, or that takes no time, has no speedup" {
    timers 'a|0|0|1||1.0||x' 'b|'{0,1}'|0|1||0.0||x' 'b|1|0|1||2.0||y' | statsum | statscale |
        pick name speedup efficiency | is 'x|1.0|1.0' 'x||' 'y||'
}

@test "statdiff's table shows what slowed, appeared and vanished" {
    two_runs | exits 3 statdiff --table --fail-above 5
    is 'before  old: 1 rank, 100.000 s' \
        'after   new: 1 rank, 100.000 s (+0.0%)' \
        'before   after    delta   change       name' \
        '10.000          -10.000  removed       gone' \
        '10.000   6.000   -4.000   -40.0%       faster' \
        '         3.000   +3.000    added       fresh' \
        '10.000  11.000   +1.000   +10.0% FAIL  slower' \
        '10.000  10.000    0.000     0.0%       same' \
        '5 of 7 rows, mean of self seconds, over 1% of the base run; in all 1 added, 1 removed' < out
    timers {a,b}'|0|0|1|1.0|1.0||w;x;y;z' | treemerge | statdiff --table | holds '  z  < y < x < \.\.\.$'
}

@test "statscale's table has the runs abreast, five at a time" {
    amdahl 1 9 | statscale --table | is 'n1: 1 rank, 101.000 s' 'n9: 9 ranks, 20.222 s' \
        ' 1 rank  9 ranks       eff  name' \
        '100.000   20.000       56%  solve' \
        '  1.000    1.000 on 2  50%  io' \
        'mean of self seconds; eff is the efficiency of strong scaling from n1'
    amdahl 1 2 3 4 5 6 | statscale --table | grep -c solve | is 2
}
