#!/usr/bin/env bats
# CICE's timers. The small reports are synthetic.

load helpers

@test "the real reports give their answers" {
    answers_hold cice
}

@test "the node triple gives the statistics, and the block triple extra columns" {
    exits 0 prof2tsv --all-columns "$SMALL/cice.txt"
    is < err
    pick path mean min max sum incl_s imbal_pct block_min block_max block_mean < out | is \
        'Total|45.00|40.00|50.00|180.0|180.0|20.0|0.00|0.00|0.00' 'Cat Conv|5.00|2.00|8.00|20.0|20.0|75.0|0.50|2.00|1.25'
    pick metric n ranks run_ranks run_s stdev calls pct self_s rank0_s < out | uniq | is 'incl_s|4|4|4|45.0|||||'
}

@test "without statistics only the maximum is known, unless there is one rank" {
    prof2tsv "$SMALL/cice-plain.txt" | pick name mean max n run_s |
        is 'Total||50.00||50.0' '1d-evp||20.50||50.0' 'Rcv->Snd||0.00||50.0'
    echo '  Processors:  total    =      1' | cat - "$SMALL/cice-plain.txt" | prof2tsv |
        pick mean min max stdev sum | sed -n 2p | is '20.50|20.50|20.50|0.0|20.5'
}

@test "version 3 gives rank 0's time and the extremes, which may touch" {
    prof2tsv --column rank0_s "$SMALL/cice-3.txt" | pick name mean min max n run_s rank0_s |
        is 'Total||125000.00|160000.00|2|160000.0|150000.00' 'Cat Conv||2.00|4.00|2|160000.0|3.00'
}

@test "stars are unknown" {
    sed 's/      20.50/***********/' "$SMALL/cice-plain.txt" | prof2tsv -q | pick name max | sed -n 2p | is '1d-evp|'
}

@test "a block begins where the number stops rising" {
    sed 1d "$SMALL/cice-plain.txt" | cat "$SMALL/cice.txt" - "$SMALL/cice-3.txt" | prof2tsv -q | pick run n | uniq |
        is '.|4' '.:2|4' '.:3|2'
}

@test "the timers of POP are not CICE's" {
    printf '%s\n' 'Timing information:' 'Timer number  1 Time =       7.00 seconds   TOTAL' \
        '  Timer stats (node): min =        6.00 seconds' > pop
    refuses 1 'found no table' prof2tsv pop
    prof2tsv < "$SMALL/cice-plain.txt" > clean
    cat pop "$SMALL/cice-plain.txt" pop | prof2tsv | cmp - clean
}

@test "a word for a number and a lost line of statistics are errors" {
    sed '3s/50.00/fifty/' "$SMALL/cice-plain.txt" | exits 1 prof2tsv
    says ":3: expected a timer's number"
    pick name < out | is 1d-evp 'Rcv->Snd'
    sed 14d "$SMALL/cice.txt" | exits 1 prof2tsv
    says ":14: expected 'mean='"
    pick mean max < out | is '45.00|50.00' '|8.00'
    head -n 11 "$SMALL/cice.txt" | exits 1 prof2tsv
}

@test "stars for the total leave the run's time unknown" {
    in_case stars-cice-no-note
    exits 0 prof2tsv ice_diag.d
    says stars
    pick run_s < out | uniq | is ''
}
