#!/usr/bin/env bats

load helpers

@test "the real digests give their known values" {
    answers_hold cime
}

@test "each time is the slowest rank's, over the ranks that the layout gives" {
    exits 0 prof2tsv "$SMALL/cime.txt"
    is < err
    pick path max mean min stdev n ranks threads sum incl_s < out | is \
        'Init|7.500||||22|22|||' 'Final|0.250||||22|22|||' 'TOT|80.000||||22|22|||' \
        'CPL|4.000||||6|6|1||' 'ATM|64.000||||12|12|2||' 'OCN|40.000||||4|4|1||' \
        'GLC|2.000|2.000|2.000|0.0|1|1|1|2.0|2.0' 'CPL COMM|8.000||||||||'
    # The ocean's last rank is 12 + 3 * 3.
    pick run metric run_ranks run_s pct calls self_s min_rank max_rank < out | uniq |
        is "$SMALL/cime.txt|incl_s|22|80.0|||||"
}

@test "the layout and the rates are extra columns" {
    prof2tsv --all-columns "$SMALL/cime.txt" > out
    pick name model root_pe stride instances s_per_day years_per_day < out | sed -n '1p;3p;6p;8p' |
        is 'Init||||||' 'TOT|||||20.000|11.84' 'OCN|pop|12|3|2|10.000|23.67' 'CPL COMM|||||2.000|118.36'
    pick days cost case machine < out | uniq | is '4|44.61|pond.t31|attic'
}

@test "CMEPS gives means for the coupler, whether or not it is named" {
    local script
    for script in '' /Driver/d; do
        sed "$script" "$SMALL/cime-cmeps.txt" | prof2tsv | pick name mean max n sum incl_s | tail -n 3 |
            is 'CPL|2.500||8|20.0|20.0' 'OCN||45.000|16||' 'CPL COMM|60.000||||'
    done
    sed s/CMEPS/CPL7/ "$SMALL/cime-cmeps.txt" | prof2tsv | pick name mean max | holds -x 'CPL||2.500'
}

@test "CESM 1 has another title, and may have no instances" {
    sed 's/ TIMING PROFILE/ CCSM&/; s/ [12]      (/(/' "$SMALL/cime.txt" | prof2tsv --all-columns |
        pick name n stride instances run_ranks | holds -x 'OCN|4|3||22'
}

@test "a run of no days has only Init and Final" {
    grep -v 'seconds/' "$SMALL/cime.txt" | exits 0 prof2tsv
    pick name max run_s < out | is 'Init|7.500|' 'Final|0.250|'
}

@test "each digest in a directory is a run, and its neighbours are left alone" {
    cp "$SMALL/cime.txt" e3sm_timing.pond.17
    cp "$SMALL/cime-cmeps.txt" cesm_timing_0001.lake.18
    cp "$SMALL/gptl-summary.txt" e3sm_timing_stats.17
    prof2tsv --format cime . | pick run | uniq | is ./cesm_timing_0001.lake.18 ./e3sm_timing.pond.17
}

@test "a second digest on a pipe takes nothing from the first" {
    cat "$SMALL/cime.txt" "$SMALL/cime-cmeps.txt" | prof2tsv -q --all-columns |
        pick run run_ranks machine cost | uniq | is '.|22|attic|44.61' '.:2|24||'
}

@test "a word for a time is an error at its line, and the other times are kept" {
    sed '/ATM Run/s/64.000/sixty/' "$SMALL/cime.txt" | exits 1 prof2tsv
    says ':27: expected a time with its units'
    pick name < out | is Init Final TOT CPL OCN GLC 'CPL COMM'
    sed 's/: 4 days/: four days/' "$SMALL/cime.txt" | exits 1 prof2tsv
    says ':4: expected a number'
}

@test "a damaged layout row leaves its component's ranks unknown" {
    sed '/atm = /s/12 /many /' "$SMALL/cime.txt" | exits 1 prof2tsv
    says ':9: expected a component'
    pick name max n < out | holds -x 'ATM|64.000|'
}

@test "a digest that was cut, or has lost a line, is an error" {
    local script
    for script in 17q 28q /OCN.Run/d /ocn.=/d; do
        sed "$script" "$SMALL/cime.txt" | exits 1 prof2tsv
        says 'it was cut, or has lost a line'
    done
}

@test "CPL COMM counts once where it follows every component" {
    in_case cime-repeated-comm-line
    prof2tsv e3sm_timing.* | pick name mean max | grep 'ATM\|COMM' | sort | is 'ATM||340.000' 'CPL COMM|140.000|'
}

@test "a digest pasted from its layout on has its days" {
    in_case paste-cime-no-title
    prof2tsv -q input | statlayout | pick name years_per_day | sed -n 1p | holds '^TOT|9.86'
}
