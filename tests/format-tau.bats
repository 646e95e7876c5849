#!/usr/bin/env bats

load helpers

FLUX='int flux(char) C [{f.c} {3,1}-{9,1}]'

# profile METRIC ROW...
profile() {
    printf '%s\n' "$(($# - 1)) templated_functions$1" '# Name Calls Subrs Excl Incl ProfileCalls #' \
        "${@:2}" '0 aggregates'
}

# lives MICROSECONDS [METRIC]: the profile of a thread that does nothing else.
lives() {
    profile "_MULTI_${2:-TIME}" "\".TAU application\" 1 0 $1 $1 0 GROUP=\"TAU_DEFAULT\" "
}

@test "the real profiles give their known values" {
    answers_hold tau
}

@test "call paths are records, and flat rows only where no path ends in them" {
    cp "$SMALL/tau.txt" profile.3.0.0
    exits 0 prof2tsv --all-columns profile.3.0.0
    is < err
    pick path calls incl_s self_s subrs group throttled < out | is \
        '.TAU application|1|7.500262|0.000250|6|TAU_DEFAULT|0' \
        ".TAU application;$FLUX|4|7.500000|6.000000|200000|TAU_CALLPATH | TAU_USER|0" \
        ".TAU application;$FLUX;limit|200000|1.500000|1.500000|0|TAU_CALLPATH|1" \
        '.TAU application;limit|2|0.000012|0.000012|0|TAU_CALLPATH|1' \
        'idle|1|0.000000|0.000000|0|TAU_USER|0'
    pick run rank thread wall_s host < out | uniq | is 'tide|3|0|7.500262|n&4'
}

@test "an old flat profile, with quotes in a name, fractions and exponents" {
    prof2tsv -q "$SMALL/tau-flat.txt" | pick name calls incl_s self_s wall_s | is \
        'main|1|15.0001205|15.0|' 'say %22a%3Bb%22 1 2|2|0.0001205|0.0001205|' \
        'skew|1000000|-0.000003|-0.000003|'
}

@test "a profile is read alike whatever profile came before it" {
    local script
    cp "$SMALL/tau.txt" profile.0.0.0
    for script in '' 's/ 12 12 / 012 1.5 /' 's/"TAU_USER"/"TAU_PARAM"/' 's/ GROUP.*//' 's/ 4 2/  5 2/' \
        's/limit/limits/' '3{h;d;};5G' 's/ 250 / 12345678901234567 /' 's/ 0 0 0 0/ 0 0 0/' 's/ 1 0 0/& 7/'; do
        sed "$script" "$SMALL/tau.txt" > profile.1.0.0
        { prof2tsv -q --all-columns --no-header profile.1.0.0 || true; } > alone
        { prof2tsv -q --all-columns --no-header profile.[01].0.0 || true; } | sed 1,5d | cmp alone -
    done
}

@test "samples, call sites and parameters are skipped" {
    profile '' '"f" 1 0 9 9 0' '"[CONTEXT] f" 1 0 0 5 0' '"f  => [CONTEXT] f  => [SAMPLE] g" 1 0 5 5 0' \
        '"[UNWIND] a => f" 1 0 5 5 0' '"[SUMMARY] g" 1 0 5 5 0' '"f => [CALLSITE] h" 1 0 2 2 0' \
        '"f [ <n> = <2> ]" 1 0 9 9 0 GROUP="TAU_USER | TAU_PARAM"' '"[mine]" 1 0 1 1 0' | exits 0 prof2tsv
    says 'skipping samples'
    pick path < out | is f '[mine]'
}

@test "paths that TAU has cut stay so, with a note" {
    profile '' '"a" 1 1 1 7 0' '"b" 1 1 2 6 0' '"a => b" 1 1 2 6 0' '"c" 1 0 4 4 0' '"b => c" 1 0 4 4 0' |
        exits 0 prof2tsv
    says TAU_CALLPATH_DEPTH
    pick path < out | is a 'a;b' 'b;c'
}

@test "threads share their rank's wall time and host" {
    cp "$SMALL/tau.txt" profile.0.0.0
    lives 5 | tee profile.0.0.2 > profile.0.0.10
    lives 8 | tee profile.1.0.0 > profile.10.0.0
    lives 6 > profile.1.0.1
    prof2tsv --column host . | pick run rank thread wall_s host | uniq | is \
        '.|0|0|7.500262|n&4' '.|0|2|7.500262|n&4' '.|0|10|7.500262|n&4' \
        '.|1|0|0.000008|' '.|1|1|0.000008|' '.|10|0|0.000008|'
    prof2tsv --run . --column host profile.* | sort | cmp - <(prof2tsv --column host . | sort)
}

@test "a rank's threads need not be adjacent" {
    lives 5 | tee profile.1.0.0 profile.1.0.1 > profile.10.0.1
    lives 8 > profile.10.0.0
    prof2tsv profile.1.0.0 profile.10.0.0 profile.10.0.1 profile.1.0.1 | pick run rank thread wall_s |
        is '.|1|0|0.000005' '.|10|0|0.000008' '.|10|1|0.000008' '.|1|1|0.000005'
}

@test "a thread that comes again is another run" {
    lives 5 | tee profile.0.0.0 > profile.0.0.1
    prof2tsv -q profile.0.0.[01] profile.0.0.[01] | pick run thread | is '.|0' '.|1' '.:2|0' '.:2|1'
}

@test "on a pipe each profile is a rank, and a note says so" {
    { lives 5 && lives 6; } | exits 0 prof2tsv
    says 'thread 0 of a rank of its own'
    pick rank thread wall_s < out | is '0|0|0.000005' '1|0|0.000006'
}

@test "of several metrics TIME is taken, then another wall clock, then a CPU clock" {
    local metric time=0
    for metric in CPU_TIME P_WALL_CLOCK_TIME LINUX_TIMERS TIME; do
        mkdir "MULTI__$metric"
        lives $((time += 1)) "$metric" > "MULTI__$metric/profile.0.0.0"
        exits 0 prof2tsv .
        pick incl_s < out | is "0.00000$time"
        [ "$metric" != CPU_TIME ] || says 'CPU time'
    done
}

@test "counts and TAU's means are refused, and a snapshot has its rank" {
    lives 5 PAPI_FP_OPS | refuses 1 'found counts of PAPI_FP_OPS' prof2tsv
    profile _hw_counters '"f" 1 0 9 9 0' | refuses 1 'found counts' prof2tsv
    lives 5 | tee mean.4.0.0 > dump__Mon-Feb-3__.7.0.0
    refuses 1 'mean over the ranks' prof2tsv mean.4.0.0
    prof2tsv dump__* | pick rank | is 7
}

@test "a damaged row is an error at its line, and the others are kept" {
    local script
    for script in '8s/12 12/12 many/' '8s/ 12 0 G.*//' '8s/CALLPATH.*//'; do
        sed "$script" "$SMALL/tau.txt" | exits 1 prof2tsv
        says ':8: expected a quoted name and five numbers'
        pick name < out | is '.TAU application' "$FLUX" limit idle
    done
}

@test "lost rows and a lost last line are errors, and user events never become timers" {
    sed 9d "$SMALL/tau.txt" | exits 1 prof2tsv
    says 'expected the 7 rows that line 1 states, found 6'
    sed 10d "$SMALL/tau.txt" | exits 1 prof2tsv
    says "expected 'N aggregates'"
    pick name < out | tail -n 1 | is idle
    sed 9,10d "$SMALL/tau.txt" | exits 1 prof2tsv
    pick calls < out | is 1 4 200000 2
}
