#!/usr/bin/env bats
# The lines that time a step, stepsum and stepeta. Unless a test says otherwise, a made-up run has 100
# steps, which each take 1 s for 30 s of model time.

load helpers
load support/report
load support/steps

STEPS=$DATA/steps

steps_of() {
    prof2tsv -q --steps "$@" | pick name step incl_s model_time time_unit
}

# causes COLUMN...: stepsum's rows for the log on standard input, but for the ordinary ones.
causes() {
    prof2tsv -q --steps | stepsum -q | pick cause "$@" | sed '/^ordinary/d'
}

# table_says TOOL TEXT...: the tool's table on the log on standard input opens with the first text.
table_says() {
    # shellcheck disable=SC2086 # a tool is several words
    prof2tsv -q --steps | $1 -q --table | flowing
    says "${@:2}"
    [[ $(cat err) == "$2"* ]]
}

# eta OPTION...: stepeta's figures for the log on standard input.
eta() {
    prof2tsv -q --steps | stepeta -q "$@" | pick steps model_time elapsed_s step_s speed left_s recent_left_s
}

# near TOLERANCE LINE...: standard input has these lines of KEY|VALUE..., within the tolerance.
near() {
    agree "$1" <(printf '%s\n' "${@:2}") -
}

# The lines

@test "WRF's steps need no option, and count within each domain" {
    prof2tsv "$SMALL/wrf.txt" | pick name step | grep '^main\|restart' |
        is 'main d03|1' 'main d02|'{1,2} 'main d01|1' 'Writing restart d02|' 'main d02|3' 'main d01|2'
    step_log n=2 | steps_of | is 'main d01|'{'1|1.00000|0.0|s','2|1.00000|30.0|s'}
}

@test "MPAS's steps are counted, and their clock passes the end of a month" {
    steps_of "$STEPS/mpas.txt" | is 'step|'{'1|2.5|0.0','2|1.25|360.0','3|0.75|720.0'}'|s'
}

@test "Castro's clock may come before or after a step's time, and its output is no step" {
    expected=('step|1|2.5|0.5|' 'checkPoint||8.5||' 'step|2|1.25|1.0|' 'step|3|0.75|1.5|' 'Write plotfile||1.5||')
    steps_of "$STEPS/castro.txt" | is "${expected[@]}"
    sed '/^STEP/{h;d;};/Coarse/G' "$STEPS/castro.txt" | steps_of | is "${expected[@]}"
}

@test "WarpX's tiny model times are kept" {
    steps_of "$STEPS/warpx.txt" | awk -F'|' '{ print $2, $3, $4 * 1e18 }' | is '1 2.5 1' '2 1.25 2' '3 0.75 3'
}

@test "AMR-Wind's step is its total, in both wordings, and the cumulative time is none" {
    steps_of "$STEPS/amrwind.txt" | is 'step|'{'11|2.5|5.5','12|1.25|6.0','13|0.75|6.5'}'|'
}

@test "NEMO's steps have no clock, and beside a table they need --steps" {
    steps_of "$STEPS/nemo.txt" | is 'step|'{'1|2.5','2|1.25','3|0.75'}'||'
    sed 1,2d "$SMALL/nemo.txt" | cat "$STEPS/nemo.txt" - > log
    prof2tsv -q log | pick name | holds -x dyn_spg
    prof2tsv --steps log 2>&1 | pick step | is 1 2 3
}

@test "CIME's step is a day, in both couplers' logs" {
    for log in cpl med; do
        steps_of "$STEPS/$log.txt" | is 'day|'{'1|2.50|0.0','2|1.25|86400.0','3|0.75|172800.0'}'|s'
    done
}

@test "UFS's two phases are one step, counted from 0" {
    steps_of "$STEPS/ufs.txt" | is 'phase '{'1|0|2.5','2|0|0.5','1|1|1.25','2|1|0.25','1|2|0.75','2|2|0.25'}'||'
    eta --last-step 10 < "$STEPS/ufs.txt" | near 1e-9 '3||5.5|1.25||10|8'
}

@test "without its closing line, a run has not ended" {
    for log in mpas castro warpx amrwind cpl med ufs; do
        exits 0 prof2tsv --steps "$STEPS/$log.txt"
        is < err
        sed '$d' "$STEPS/$log.txt" | exits 0 prof2tsv --steps
        says 'note: the log lacks its closing line, so the run has not ended'
    done
}

@test "half a last line is dropped with a note" {
    { step_log n=3 running=1 && printf 'Timing for main: time 2031-01-01_00:02:00 on domain   1:    1.0'; } > wrf
    { cat "$STEPS/nemo.txt" && printf ' timing step  4  :  1'; } > nemo
    for log in wrf nemo; do
        exits 0 prof2tsv --steps "$log"
        says "$log:4: note: " 'has not ended'
        pick step < out | is 1 2 3
    done
}

@test "steps that come again after a restart were paid for twice" {
    printf ' timing step  %d  :  2.0\n' 1 2 3 4 3 4 5 > log
    exits 0 prof2tsv --steps log
    says 'log:5: note: steps come again after a restart'
    eta --last-step 10 < log | near 1e-9 '7||14|2||10|10'
}

@test "a log that starts again from its beginning is another run" {
    cat "$STEPS/nemo.txt" "$STEPS/nemo.txt" | eta | cut -d '|' -f 1,3 | is '3|4.5' '3|4.5'
    { step_log n=5 running=1 && step_log n=7; } | eta | cut -d '|' -f 1 | is 5 7
}

@test "scatterdat draws time against step, a series for each name" {
    prof2tsv --steps "$STEPS/ufs.txt" | scatterdat > out
    holds "step${TAB}self_s" out
    grep '^[0-9]' out | tr '\t' ' ' | is {'0 2.5','1 1.25','2 0.75'}' phase 1' {'0 0.5','1 0.25','2 0.25'}' phase 2'
}

# stepsum

@test "each planted cause gets its seconds, and the rows fall" {
    step_log n=600 first=9 every=20 dear=2 stalls=77,234 stall=6 from=501 slower=0.5 | prof2tsv | stepsum > out
    head -n 1 out | tr '\t' ' ' | is 'run cause steps seconds pct usual_s every_steps every_s first last name'
    pick cause steps seconds usual_s every_steps every_s first last < out |
        is 'ordinary|600|600.0|1.0|||1|600' 'periodic|30|60.0|3.0|20|600.0|20|600' 'slowed|100|50.0|1.5|||501|600' \
            'irregular|2|12.0|7.0|||77|234' 'first|1|9.0|10.0|||1|1'
    pick cause pct < out | near 0.005 'ordinary|82.08' 'periodic|8.21' 'slowed|6.84' 'irregular|1.64' 'first|1.23'
}

@test "so it does under noise, and the rows add up to the run" {
    for seed in 1 2 3; do
        step_log seed=$seed noise=0.05 n=600 first=9 every=20 dear=2 stalls=77,234 stall=6 from=501 slower=0.5 > log
        causes steps seconds every_steps < log | near 2 'periodic|30|60|20' 'slowed|100|50|' 'irregular|2|12|' 'first|1|9|'
        prof2tsv log | stepsum | pick seconds | awk '{ sum += $1 } END { printf "%.5f\n", sum }' |
            is "$(awk '/^Timing/ { sum += $9 } END { printf "%.5f", sum }' log)"
    done
}

@test "nothing is found in mild noise, and no period in wild noise" {
    for seed in {1..10}; do
        step_log seed="$seed" n=$((70 * seed)) noise=0.1 >> mild
        step_log seed="$seed" n=$((70 * seed)) noise=0.6 >> wild
    done
    prof2tsv mild | stepsum | pick cause | uniq -c | awk '{ print $1, $2 }' | is '10 ordinary'
    causes < wild | sed '/irregular\|first\|slowed/d' | is
}

@test "a drift is slowing, but a run that speeds up has not slowed" {
    # Block b of eight has the level 1.095 + 0.25 b, and the base is that of b = 1. Those from b = 3,
    # whose steps have a mean of 2.3725 s, are over 1.2 bases.
    step_log n=400 drift=0.005 | causes steps seconds first last | near 1e-6 'slowed|250|256.875|151|400'
    step_log n=400 from=1 to=100 slower=1 | causes | is
}

@test "a step is slow from 1.25 levels, if rounding does not explain it" {
    step_log stalls=57 stall=0.251 | causes first | is 'irregular|57'
    step_log stalls=57 stall=0.249 | causes | is
    step_log base=0.2 stalls=57 stall=0.1 | causes | is
    step_log base=0.2 stalls=57 stall=0.2 | causes | is irregular
    step_log base=0.02 stalls=57 stall=0.01 | causes | is
}

@test "ten slow steps in a row have slowed, and nine are irregular" {
    step_log n=400 from=111 to=120 slower=2 | causes steps seconds | is 'slowed|10|20.0'
    step_log n=400 from=111 to=119 slower=2 | causes steps seconds | is 'irregular|9|18.0'
}

@test "a period needs four dear steps, and must last" {
    step_log every=25 dear=2 | causes steps | is 'periodic|4'
    step_log every=30 dear=2 | causes steps | is 'irregular|3'
    step_log stalls=10,20,30,40,50 stall=2 | causes steps | is 'irregular|5'
}

@test "a stall or a second period on a periodic step is told apart" {
    step_log every=10 dear=2 stalls=50 stall=9 | causes steps seconds | is 'periodic|10|20.0' 'irregular|1|9.0'
    step_log n=200 every=10 dear=2 stalls=40,80,120,160,200 stall=5 | causes seconds every_steps |
        is 'periodic|40.0|10' 'periodic|25.0|40'
}

@test "where steps differ in length, a period is in model time" {
    # Every other step of the first half is left out, so that the dear ones are 5 and then 10 apart.
    step_log n=200 every=10 dear=2 | awk 'NR > 100 || NR % 2 == 0' > log
    causes steps seconds every_steps every_s < log | is 'periodic|20|40.0||300.0'
    table_says stepsum 'Dear steps' 'every 5 minutes of model time' < log
}

@test "a period of days may be the month" {
    step_log n=365 dt=86400 | sed '/-01_00/s/1\.00000/4.00000/' > log
    causes steps seconds every_steps < log | is 'periodic|12|36.0|30'
    table_says stepsum 'Dear steps' 'takes about 4.00 s monthly' < log
}

@test "a step's event takes its excess, and what is no step is other" {
    step_log format=swift stalls=20,70 stall=3 props=16 | causes steps seconds | is 'snapshot|2|6.0'
    step_log format=swift stalls=20,70 stall=3 props=48 | causes steps seconds | is 'restart|2|6.0'
    causes seconds first name < "$STEPS/castro.txt" | grep '^other' | is 'other|8.5||checkPoint' 'other|1.5||Write plotfile'
}

@test "stepsum's table opens with the largest cause, and words the reason as a guess" {
    step_log every=10 dear=2.5 | table_says stepsum 'Dear steps at regular intervals add 25.0 s, or 20.0% of the time.' \
        'takes about 3.50 s every 10 steps (5 minutes of model time), against a base of 1.00 s' 'does not say' probably
    step_log stalls=13,57 stall=12.5 | table_says stepsum 'Irregular dear steps add 25.0 s' \
        'has 2 such steps, with a median of 13.5 s' 'steps 13 (13.5 s) and 57 (13.5 s)' 'It may be'
    step_log first=25 | table_says stepsum 'The first step adds 25.0 s' probably
    step_log | table_says stepsum 'All timed steps are ordinary' '100 steps, 100.0 s'
}

@test "stepsum says that two steps are too few, and that a starred one is unknown" {
    step_log n=2 first=9 | table_says stepsum 'There are too few steps'
    step_log n=2 | prof2tsv | exits 0 stepsum
    says 'under three steps'
    step_log | stars 50 > log
    table_says stepsum 'A record has no time' < log
    prof2tsv -q log | exits 0 stepsum
    says 'stdin:51: note: leaving out'
    pick cause steps seconds < out | is 'ordinary|99|99.0'
}

@test "without steps, both tools name --steps" {
    for tool in stepsum stepeta; do
        timers 'r|0|0|1|1.0|1.0||a' | refuses 1 'prof2tsv --steps' $tool
        prof2tsv -q "$SMALL/nemo.txt" | refuses 1 'prof2tsv --steps' $tool
    done
}

@test "only the first rank's steps count" {
    step_log | prof2tsv > in
    awk -F'\t' -v OFS='\t' 'NR > 1 { $2 = 1; print }' in | cat in - | exits 0 stepeta
    says 'only the steps of rank 0'
    pick steps elapsed_s < out | is '100|100.0'
}

# stepeta

@test "the pace leaves out the first step, and the recent pace is that of the last fifth" {
    # After the first, 100 steps take 120 s for 3000 s of model time. The last 20 take 2 s each.
    step_log n=101 first=49 from=82 slower=1 running=1 > log
    eta < log | near 1e-9 '101|3000|170|1.2|25||'
    eta --last-step 201 < log | near 1e-9 '101|3000|170|1.2|25|120|200'
    for end in 6000 6000s 100m; do
        eta --until $end < log | near 1e-9 '101|3000|170|1.2|25|120|200'
    done
    eta --until 1h < log | near 1e-9 '101|*|*|*|*|24|40'
    eta --until 1d < log | near 1e-9 '101|*|*|*|*|3336|5560'
    eta --last-step 50 < log | near 0 '101|*|*|*|*|0|0'
}

@test "the status is 3 if the larger estimate passes the wall limit" {
    step_log n=101 first=49 from=82 slower=1 | prof2tsv > in
    exits 0 stepeta --last-step 201 --wall-limit 370 in
    exits 3 stepeta --last-step 201 --wall-limit 369 in
    says 'needs about 370 s in all'
    exits 0 stepeta --last-step 201 --wall-limit 0-00:06:10 in
    exits 3 stepeta --last-step 201 --wall-limit 0:06:09 in
    exits 3 stepeta --last-step 201 --wall-limit 6m --table in
    holds '^The run is likely to pass its limit of 6 minutes' out
}

@test "stepeta's table opens with the time left, and says that it extrapolates" {
    step_log | table_says 'stepeta --last-step 150' 'It has 50.0 s left at its pace so far' \
        'a simulated day takes 48 minutes, so it runs at 30 times real time' 'extrapolation' 'closing output'
    step_log | table_says 'stepeta --last-step 100' 'It has reached its goal, step 100, and is at step 100.'
    step_log | table_says 'stepeta --until 6' 'It has reached its goal, 6.00 s of model time, and is at 49.5 minutes.'
    step_log base=0 | table_says 'stepeta --last-step 150' 'It has 0 s left at its pace'
    step_log dt=730 | table_says stepeta "After the run's first step, it makes 2.000 simulated years a day."
    table_says stepeta "After the run's first step, a step takes 1.00 s." < "$STEPS/nemo.txt"
}

@test "where a log stops within a step, its nest's steps are not taken for the run's" {
    # Ten steps are whole, and the nest has made its 32nd. Its 2 s are spent.
    nested_log 42 | eta --last-step 19 | near 1e-6 "10|580|42|4.222222|14.210526|38|45"
}

@test "a clock that goes back gets a note, and only its rises count" {
    # Of the 120 steps after the first, one goes back.
    { step_log n=61 running=1 && step_log | sed 1,40d; } | prof2tsv | exits 0 stepeta
    says 'stdin:63: note:' 'clock goes back'
    pick steps model_time speed < out | near 1e-9 '121|2970|29.75'
    step_log n=9 running=1 | sort -r | prof2tsv -q > in
    stepeta -q in | pick speed | is ''
    refuses 1 'clock that advances' stepeta --until 1h in
}

@test "two steps, a starred step, or a missing clock give no rate" {
    step_log n=2 | prof2tsv | refuses 1 'has 2 of the three steps that a rate needs' stepeta
    step_log n=3 | eta | near 0 '3|60|3|1|30||'
    step_log | stars 50 | prof2tsv -q | refuses 1 'stdin:51: this record' stepeta
    says stars
    prof2tsv -q --steps "$STEPS/nemo.txt" | refuses 1 'try --last-step' stepeta --until 5
    prof2tsv --steps "$STEPS/amrwind.txt" | refuses 1 'has no calendar' stepeta --until 5h
    eta --until 10.5 < "$STEPS/amrwind.txt" | near 1e-9 '3|6.5|4.5|1|0.5|8|6'
}

@test "stepeta's options are checked" {
    refuses 2 'exclude each other' stepeta --until 1 --last-step 1
    refuses 2 '--wall-limit needs' stepeta --wall-limit 1h
    for value in '' h -1 1w 1:00 1:x:00 nan; do
        refuses 2 '--until: expected' stepeta --until="$value"
        refuses 2 '--wall-limit: expected' stepeta --last-step 1 --wall-limit="$value"
    done
    refuses 2 '--last-step: expected' stepeta --last-step 1.5
}

# Real runs, whose figures two other implementations of the rules gave

# totals RUN: each cause but the ordinary, with its period if it has one, and its seconds.
totals() {
    prof2tsv -q --steps "$RUNS/$1" | stepsum | pick cause every_steps seconds |
        awk -F'|' '{ sum[$1 $2] += $3 } END { for (cause in sum) printf "%s %.1f\n", cause, sum[cause] }' > causes
}

@test "the causes in real runs" {
    needs_samples
    totals wrf/conus-01-nodes
    grep '^periodic\|^irregular' causes | is 'periodic40 1008.4'
    totals wrf/stalls
    grep '^periodic\|^irregular' causes | sort | is 'irregular 28.9' 'periodic40 4.7'
    causes steps < "$RUNS/wrf/stalls/rsl.error.0000" | holds -x 'irregular|19'
    totals nemo/amm7
    grep '^periodic\|^first' causes | sort | is 'first 44.2' 'periodic12 47.3' 'periodic288 3.0'
    totals ufs/wave
    holds -x 'periodic5 14.0' causes
    totals swift/planetary
    grep '^s' causes | sort | is 'slowed 3113.8' 'snapshot 67.5'
    totals enzo/earliest
    holds -x 'slowed 22.8' causes
    totals amrex/castro
    cut -d ' ' -f 1 causes | sort | is ordinary other
}

@test "the period of a real run with adaptive steps" {
    needs_samples
    needs xz
    xz -dc "$RUNS/wrf/adaptive/rsl.out.0000.xz" | causes name every_s seconds | sed -n 's/^periodic|//p' |
        grep -F '|300.0|' | near 0.05 'main d01|300|*' 'main d02|300|*' 'main d03|300|355.3'
}

@test "the time left in a real run" {
    needs_samples
    head -n 700 "$RUNS/wrf/conus-16-nodes/rsl.error.0000" | eta --last-step 1440 | near 0.05 '617|*|265.5|*|*|285.7|*'
}

@test "the counts and sums of real steps" {
    needs_samples
    for run in runs/{amrex/castro,nemo/amm7,cime/daily,ufs/wave} samples/amrex/public/amrwind-2080; do
        steps_of "$RUNS/../$run" | awk -F'|' '$2 != "" { n++; sum += $3 } END { printf "%d|%.4f\n", n, sum }'
    done | near 0.0006 '14|1.004' '8640|809.974' '11|80.40' '120|73.766' '100|224.383'
}
