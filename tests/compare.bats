#!/usr/bin/env bats
# statdiff and statscale

load helpers
load support/summaries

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
    is 'before  old: 1 rank, 100.0 s' \
        'after   new: 1 rank, 100.0 s (+0.0%)' \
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
    amdahl 1 9 | statscale --table | sed -n '/^n1/,$p' | is 'n1: 1 rank, 101.0 s' 'n9: 9 ranks, 20.2 s' \
        ' 1 rank  9 ranks       eff  name' \
        '100.000   20.000       56%  solve' \
        '  1.000    1.000 on 2  50%  io' \
        'mean of self seconds; eff is the efficiency of strong scaling from n1'
    amdahl 1 2 3 4 5 6 | statscale --table | grep -c ' solve$' | is 2
}

@test "a count of the report's own is gated without a threshold in seconds" {
    { records 'run|rank|incl_s|name|path|Recurse' 'a|0|1000|f|f|2' 'b|0|1000|f|f|9'; } | statsum --metric Recurse |
        exits 3 statdiff --fail-above 10
}

@test "the note on an added region names the largest, and statgate" {
    timers 'a|0|0|1||10.0||solve' 'b|0|0|1||'{'10.0||solve','0.5||small','5.2||huge'} | statsum | exits 0 statdiff --fail-above 10
    says "such as 'huge'" statgate
}

@test "unlike rules for threads get a note, whose advice removes the difference" {
    run=$DATA/gptl/cime-12r-2t
    gptl2tsv -q "$run/model_timing_stats" > own.tsv
    gptl2tsv -q "$run" | statsum --metric incl_s | exits 0 statdiff own.tsv -
    says '--per-thread each'
    gptl2tsv -q "$run" | statsum --metric incl_s --per-thread each | exits 0 statdiff own.tsv -
    is < err
    agree 0.01 <(echo 'column|0') <(pick name delta_pct < out | grep '^column')
}

@test "a time that is only the largest region's is called so" {
    summaries 'a|4|9|4|4|8|9|init' 'b|8|7|8|8|6|7|init' > in
    statdiff --table in | sed -n 1,2p | is 'before  a: 4 ranks, largest region 9.00 s' 'after   b: 8 ranks, largest region 7.00 s (-22.2%)'
    statscale --table in | holds -x 'a: 4 ranks, largest region 9.00 s'
    sed s/init/TOT/g in | statscale --table | holds -x 'a: 4 ranks, 9.00 s'
}

@test "with one run, the advice works for files that are not a rank's" {
    echo 'main;solve 100' > before.folded
    echo 'main;solve 300' > after.folded
    folded2tsv -q --hz 100 before.folded after.folded | statsum | refuses 1 'with its own --run' statdiff
    for run in before after; do folded2tsv -q --hz 100 --run $run $run.folded; done | statsum | statdiff --top 1 |
        pick name before after | is 'solve|1.0|3.0'
}

@test "messages tell long labels apart" {
    long=$(printf 'project/%.0s' {1..15})
    summaries "$long"{one,two}'|4|9|4|4|1||f' > in
    refuses 1 "runs '${long}one' and '${long}two'" statscale in
    refuses 1 "'${long}one' '${long}two'" statdiff --base none in
}

@test "where a report gives no mean, the maxima are compared, unless the mean is asked for" {
    summaries {'a|4|9|4','b|8|9|8','c|8|9|8'}'|4|'{'1||stage','|2|event','|3|other'} > in
    statdiff -q in | pick before name | sort -u | is '1.0|stage' '2.0|event' '3.0|other'
    for tool in statdiff statscale statgate; do
        exits 0 $tool in
        says 'no mean for 2 of the 3 regions, so their max is compared'
        refuses 1 'try --stat max' $tool --stat mean in
        exits 0 $tool --stat max in
        says 'no max for 1 of its regions'
    done
}

@test "rows of one name in one table are added up, and two runs under one label are not" {
    summaries 'a|4|9|'{'4|4|1||cut','4|4|5||other','2|4|3||cut'} 'b|4|9|'{'4|4|2||cut','4|4|5||other','4|4|4||cut'} > in
    exits 0 statdiff in
    pick name before after < out | is 'cut|2.5|6.0' 'other|5.0|5.0'
    says "several rows of one name, such as 'cut'"
    summaries {a,a,b}'|4|9|4|4|1||'{f,g} | refuses 1 "run 'a' has 'f' twice" statdiff
    summaries {a,b,a}'|4|9|4|4|1||f' | refuses 1 "run 'a' has 'f' twice" statdiff
}

@test "runs without a common region get a note" {
    summaries 'a|4|9|4|4|1||f' 'b|8|9|8|8|1||g' > in
    exits 0 statdiff in
    says 'no region in common'
    exits 0 statscale in
    says 'no region of the smallest run'
    refuses 1 'no region of the smallest run' statscale --fit in
}

@test "--per divides by the steps, and equal lengths get no note" {
    summaries 'a|2|90|2|20|80||step' 'b|4|110|4|80|100||step' > in
    statdiff --per step in | pick before after | is '8.0|5.0'
    statdiff --per step --table in | holds 'mean of inclusive seconds per call of step'
    exits 0 statscale --per step in
    pick value efficiency < out | is '8.0|1.0' '5.0|0.8'
    is < err
    summaries 'a|2|90|2|20|80||step' 'b|4|110|4|40|50||step' | exits 0 statscale
    is < err
}

@test "of repeats at one size, each region's fastest counts" {
    summaries 'a|2|9|2|2|'{'8||f','3||g'} 'b|2|9|2|2|'{'9||f','2||g'} 'c|4|9|4|4|'{'6||f','||g'} 'd|4|9|4|4|'{'5||f','1||g'} |
        exits 0 statscale
    pick name run value efficiency < out | is 'f|a|8.0|1.0' 'f|d|5.0|0.8' 'g|b|2.0|1.0' 'g|d|1.0|1.0'
    says 'the fastest counts'
    summaries 'a|2|9|||8||f' 'b|2|9|||6||f' 'c|4|9|||4||f' | statscale -q | pick run ranks speedup | is 'b||1.0' 'c||1.5'
}

@test "two layouts of one total compare by each region's own ranks" {
    summaries 'a|64|411|'{'48|48|200||ATM','16|16|400||WAV'} 'b|64|291|'{'32|32|280||ATM','32|32|250||WAV'} > in
    statscale -q in | pick name ranks speedup efficiency | is 'WAV|16|1.0|1.0' 'WAV|32|1.6|0.8' 'ATM|32|1.0|1.0' 'ATM|48|1.4|0.933333333'
    statscale -q --table in | sed -n 1,3p | is \
        '64 ranks        64 ranks        eff  name' '   400.0 on 16     250.0 on 32  80%  WAV' '   280.0 on 32     200.0 on 48  93%  ATM'
}

# series NAME RANKS=SECONDS...
series() {
    local name=$1 point rows=()
    shift
    for point; do
        rows+=("n${point%=*}|${point%=*}||${point%=*}||${point#*=}||$name")
    done
    summaries "${rows[@]}"
}

@test "--predict recovers Amdahl's law, and adds a row without a run or a value" {
    series f 1=100 2=55 10=19 | statscale --predict 90 | tr '\t' '|' |
        is 'run|metric|ranks|value|speedup|efficiency|name|path|lost_s|fit_s|holdout_pct' \
            'n1|incl_s|1|100.0|1.0|1.0|f|f|0.0|100.0|' 'n2|incl_s|2|55.0|1.818181818|0.909090909|f|f|5.0|55.0|' \
            'n10|incl_s|10|19.0|5.263157895|0.526315789|f|f|9.0|19.0|' '|incl_s|90||||f|f||11.0|'
}

@test "the hold-out error is that of a fit without the largest size" {
    series f 1=100 2=55 10=19 15=20 | statscale --fit | pick holdout_pct | is -20.0 -20.0 -20.0 -20.0
}

@test "neither term of the fit is below 0, and its errors are relative" {
    # With b = 0, a = sum(1/t) / sum(1/t^2) = 1.75 / 1.3125. With a = 0, b is the same in 1 / (ranks x t).
    series f 1=1 2=2 4=4 | statscale --fit | pick fit_s | uniq | is 1.333333333
    series f 1=4 2=1 4=0.25 | statscale --fit | pick fit_s | is 1.333333333 0.666666667 0.333333333
}

@test "a fit needs three sizes, strong scaling and times" {
    series f 1=8 2=5 > in
    exits 0 statscale --fit in
    pick lost_s fit_s < out | is '0.0|' '1.0|'
    says 'three sizes'
    refuses 1 'three sizes' statscale --predict 8 in
    refuses 2 '--weak' statscale --fit --weak in
    refuses 2 '--stat sum' statscale --sort lost --stat sum in
    sed s/incl_s/calls/ in | refuses 2 'not a time' statscale --fit
}

@test "--sort lost orders regions by the loss at their largest size, and --top keeps the first" {
    { series big 1=100 2=60 4=26 && series flat 1=8 2=8 4=8 | sed 1d; } | sort -s -r -k 1,1 > in
    statscale --top 1 in | pick name | is big big big
    statscale --sort lost --top 1 in | pick name | is flat flat flat
    statscale --sort lost --predict 8 --table in | holds -x '     8.0 on 1      8.0 on 4  25%   6.0        8.0  untested  flat'
}

@test "the table names a loss only above perfect scaling" {
    series f 1=100 4=25.1 | statscale -q --fit --table | holds 'f loses the most against perfect scaling: 0.10* s of its 25.10* s'
    series f 1=100 4=24.9 | statscale -q --fit --table | holds '^No region here is known to take longer'
}

@test "the largest loss is only that of the regions shown, unless they are sorted by it" {
    summaries 'a|1||1||'{'100||big','8||flat'} 'b|4||4||'{'26||big','8||flat'} > in
    statscale -q --fit --top 1 --table in | holds 'big loses the most of these regions against'
    statscale -q --sort lost --top 1 --table in | holds 'flat loses the most against'
}

@test "a prediction comes with its hold-out error" {
    # The first three are 10 + 90 / ranks, which gives 16 s for the 20 s on 15 ranks.
    series f 1=100 2=55 10=19 15=20 | statscale --predict 30 --table | holds '^On 30 ranks, f is .* hold-out error is -20.0%'
}

@test "the table of weak scaling says so" {
    series f 1=80 4=100 | statscale --weak --table > out
    holds ' 80%  f$' out
    holds 'efficiency of weak scaling from n1' out
}

@test "the real series with repeats gives the loss, the hold-out error and the prediction" {
    unpack gptl/public/scream-scaling/runs.tar.xz
    gptl2tsv -q n* > in
    statscale -q --predict 131072 in | treegrep CPL:RUN_LOOP | pick ranks lost_s fit_s holdout_pct | tail -n 2 > actual
    agree 0.05 <(printf '%s\n' '65536|95.6|*|-17.2' '131072||114.8|-17.2') actual
    statscale -q --table in | fits_width
    statscale -q --table --predict 131072 in | fits_width
}

@test "names and labels stay text in Markdown" {
    name='*a*|<b>'
    summaries 'x_1_|2|9|2|2|8||f' 'y|2|9|2|2|8||f' '_z_|4|9|4|4|5||f' | sed "s/\tf\tf/\t$name\t$name/" > in
    head -n 3 in > alike
    timers '_z_|0|0|1|'{'9|||Run','1|||Run;[A-TO-B] x','6|||Run;[f] x'} | sed "s/\[f\]/[$name]/g" > coupled
    for command in 'statdiff in' 'statscale in' 'statscale --fit in' 'statgate --match * alike' \
        'statgate --each --match * alike' 'statlayout coupled'; do
        read -r -a words <<< "$command"
        "${words[@]}" -q --markdown > page
        holds '^|.*a.*b.*|$' page
        sed 's/\\.//g' page | sed -n '/\*a\|<b\|_z_/p' | is
    done
}
