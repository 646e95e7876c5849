#!/usr/bin/env bats
# What profreport finds in steps: each threshold from both sides, the words, the pipeline and the
# picture. Unless a test says otherwise, a run has 100 steps, which each take 1 s for 30 s of model time.

load helpers
load support/report
load support/steps

topics() {
    profreport -q --tsv "$@" | pick topic | uniq
}

# reaches TOPIC ABOVE BELOW SETTING...: the topic is the only finding with the first setting, and
# there is none with the second.
reaches() {
    step_log "$2" "${@:4}" | topics | is "$1"
    step_log "$3" "${@:4}" | topics | is sound
}

# nemo_log: 100 steps of which the 57th takes 26 s, and then a table of 40 s.
nemo_log() {
    seq 100 | awk '{ print " timing step ", $1, " : ", $1 == 57 ? "26.0" : "1.0" }'
    sed 1,2d "$SMALL/nemo.txt"
}

@test "a run that has not ended is the first finding" {
    step_log running=1 every=10 dear=50 | topics | is unfinished periodic
    step_log running=1 | finds 'The run has not ended.' 'still running, or was killed' 'add --until or --last-step'
    shown_by 'prof2tsv in | stepeta --table'
    step_log | topics | is sound
}

@test "with two steps, no rate is given" {
    step_log n=2 running=1 | finds 'The run has not ended.' 'give no rate'
    shown_by 'prof2tsv in | stepsum --table'
    sed -n '/simulated/p; /After its first/p' report | is
}

@test "slowing is a finding from 10%, with when and how much" {
    reaches slowed slower=0.68 slower=0.66 n=600 from=501
    step_log n=600 from=301 to=360 slower=3 | finds 'The steps slowed, which adds 180.0 s, or 23% of the run.' \
        'in 60 of the steps from 301 to 360, at up to 4.0 times its base of 1.00 s' 'gain up to 180.0 s' 'does not say why'
    shown_by 'prof2tsv in | stepsum --table'
}

@test "a steady drift in a log without a table is slowing" {
    seq 400 | awk '{ print "Step:", $1, "dt: 1 Time:", $1 - 1, "to", $1
        print "WallClockTime:", $1, "Pre: 0 Solve: 1 Post: 0 Total:", 1 + ($1 - 1) / 200 }' > in
    topics in | is unfinished slowed
    pipelines_hold in
}

@test "periodic steps are a finding from 10%, with their interval" {
    reaches periodic dear=1.12 dear=1.10 every=10
    step_log every=10 dear=2.5 | finds 'Dear steps at regular intervals add 25.0 s, or 20% of the run.' \
        'about 3.50 s every 10 steps (5 minutes of model time), against a base of 1.00 s' 'does not say' probably
    shown_by 'prof2tsv in | stepsum --table'
}

@test "irregular steps are a finding from 5%, with the three dearest" {
    reaches irregular stall=5.3 stall=5.2 stalls=57
    step_log stalls=13,34,57,91 stall=4 from=57 to=57 slower=9 | sed '91s/5\.0/6.0/; 13s/5\.0/4.0/' |
        finds 'Irregular dear steps add 25.0 s, or 20% of the run.' 'has 4 such steps, with a median of 5.00 s' \
            'steps 57 (14.0 s), 91 (6.00 s) and 34 (5.00 s).' 'It may be'
    shown_by 'prof2tsv in | stepsum --table'
}

@test "and only if they add more than slowing does" {
    reaches irregular stall=50.5 stall=49.5 stalls=57 n=600 from=501 slower=0.5
}

@test "idle threads are a finding from 25%" {
    reaches idle idle=0.251 idle=0.249 format=swift
    step_log format=swift idle=0.4 | finds 'The mean thread is idle for 40.0 s, or 40% of the run.' 'fewer threads'
    shown_by 'prof2tsv in | stepsum --table'
}

@test "snapshots and restart files are output, from 10%" {
    reaches io stall=11.2 stall=11 format=swift stalls=57 props=16
    reaches io stall=11.2 stall=11 format=swift stalls=57 props=32
    step_log format=swift stalls=20,70 stall=12.5 props=16 |
        finds 'Steps with snapshots add 25.0 s, or 20% of the run.' 'has 2 such steps' Probably 'less often'
    shown_by 'prof2tsv in | stepsum --table'
}

@test "a short run's dear steps have less at stake" {
    # Output takes 10 s and the stall 15 s, which counts for 20 / 50 of that among 20 steps.
    for n in 20 50; do
        echo 'Timing for Writing wrfout_d01_2031-01-01_00:00:00 for domain        1:   10.00000 elapsed seconds' > "log$n"
        step_log n=$n first=10 stalls=7 stall=15 >> "log$n"
    done
    topics log20 | is io irregular
    topics log50 | is irregular io
}

@test "the first step's excess is given beside start-up, and not in it" {
    { echo 'Timing for processing wrfinput file (stream 0) for domain        1:   80.00000 elapsed seconds' &&
        step_log first=20; } | finds 'Start-up takes 80.0 s, or 40% of the run.' 'the first step takes 20.0 s more'
}

@test "the report opens with the rate" {
    step_log first=50 | profreport | flowing
    says 'After its first step, a simulated day takes 48 minutes, so it runs at 30 times real time.'
    step_log dt=730 | profreport | flowing
    says 'it makes 2.000 simulated years a day.'
    nested_log 40 | profreport -q | flowing
    says 'with 10 steps of 4.00 s' 'at 15 times real time'
    nested_log 42 | profreport -q | flowing
    says 'with 10 steps'
}

@test "steps are read beside a table" {
    nemo_log | finds 'Irregular dear steps add 25.0 s, or 20% of the run.' 'takes 26.0 s in step 57'
    holds dyn_spg report
    shown_by 'prof2tsv --steps in | stepsum --table'
}

@test "so they are through a pipe" {
    nemo_log | tee piped | profreport -q > out
    claims < out | holds -xF 'Irregular dear steps add 25.0 s, or 20% of the run.'
    holds -x '      prof2tsv --steps | stepsum --table' out
    holds dyn_spg out
    pipelines_hold
}

@test "a stream of steps gives the findings of its log" {
    step_log every=10 dear=2.5 | prof2tsv | finds 'Dear steps at regular intervals add 25.0 s, or 20% of the run.'
    shown_by 'stepsum --table in'
}

@test "the page draws the steps by cause, and keeps the extremes of a long series" {
    step_log n=30000 first=5 every=40 dear=2 stalls=12345 stall=76 from=23456 to=23456 slower=-0.75 | profreport --html > page
    sed -n '/<figure class="plot">/,/class="legend"/p' page > figure
    for text in 'irregular: 77.0 s' 'first: 6.00 s' 'periodic: 3.00 s' 'ordinary: 0.250' 'step 1<' '>30000<' 'log scale'; do
        holds -F "$text" figure
    done
    [ "$(grep -o '<rect' figure | wc -l)" -le 310 ]
}

@test "in real runs too, the pipelines give the findings' figures" {
    needs_samples
    pipelines_hold "$RUNS/wrf/conus-01-nodes"
    claims < report | is 'Dear steps at regular intervals add 1008.4 s, or 14% of the run.'
    pipelines_hold "$RUNS/swift/planetary"
    claims < report | holds -F 'The steps slowed, which adds 3113.8 s, or 58% of the run.'
}

@test "a nest's rate, a slow stretch and a drift in the design's cases" {
    needs_samples
    profreport -q "$SAMPLES/../cases/steps/wrf-throughput/input" | flowing
    says 'at 26 times real time'
    profreport -q "$SAMPLES/../cases/steps/wrf-slow-stretch/input" | flowing
    says 'adds 180.0 s, or 23% of the run' 'from 301 to 360'
    topics "$SAMPLES/../cases/steps/amrex-step-log/input" | holds -x slowed
}
