#!/usr/bin/env bats
# ICON's timer report. The small reports are synthetic.

load helpers

@test "the real reports give their answers" {
    answers_hold icon
}

@test "ranks count within the title's list, and # PEs gives n" {
    exits 0 prof2tsv --all-columns "$SMALL/icon.txt"
    says 'roots overlap'
    pick path mean min max n ranks sum self_s calls min_rank max_rank < out | is \
        'total|75.000|70.000|80.000|4|4|300.0|140.0|4|2|9' \
        'total;physics|40.000|30.000|50.000|4|4|160.0|130.0|40|3|8' \
        'total;physics;rad.sw|15.000|10.000|20.000|2|2|30.0|30.0|6|8|9' \
        'wrt io|2.000|1.000|3.000|4|4|8.0|8.0|8|2|3'
    pick metric run_ranks run_s stdev threads < out | uniq | is 'incl_s|4|75.0||'
    pick call_min call_mean call_max < out | sed -n 1,2p | is '70.0|75.0|80.0' '0.5|4.0|9.0'
}

@test "before total avg, the mean is unknown" {
    prof2tsv "$SMALL/icon-2014.txt" | pick name mean max n sum run_s | is 'total||80.000|4||80.0' 'physics||50.000|4||80.0'
}

@test "one rank's table is read only if no table has the root total" {
    prof2tsv "$SMALL/icon-one-rank.txt" | pick path mean n self_s min_rank run_ranks run_s |
        is 'wrt_output|12.000|1|8.0||1|12.0' 'wrt_output;pack|4.000|1|4.0||1|12.0'
    cat "$SMALL/icon-one-rank.txt" "$SMALL/icon-2014.txt" "$SMALL/icon.txt" | exits 0 prof2tsv
    says 'skipping 1 table'
    pick run name < out | grep total | is '.|total' '.:2|total'
}

@test "a table belongs to the oldest title that is not yet used" {
    { echo ' PE      0 Timer report, ranks 10-13' && cat "$SMALL/icon-2014.txt" && sed 1d "$SMALL/icon.txt"; } |
        prof2tsv -q | pick name max_rank | grep total | is 'total|13' 'total|3'
}

@test "without its title, ranks are as printed and their number is unknown" {
    sed 1d "$SMALL/icon.txt" | prof2tsv -q | pick n max_rank run_ranks | sed -n 1p | is '4|3|'
}

@test "long times, large counts and timers that never stopped" {
    sed 's/01m10s/01h20m/; s/01m15s/01d03h/; s/01m20s/  >99d/; /total  /s/ 4  / 3.1E+09 /; s/\(wrt io *\).*/\1<err>   <still active>/' \
        "$SMALL/icon.txt" | exits 0 prof2tsv --all-columns
    pick name calls n max call_min call_mean call_max < out | sed -n '1p; 4p' | is 'total||4|80.000|4800.0|97200.0|' 'wrt io||||||'
}

@test "time stamps, labels and other ranks' lines change nothing" {
    prof2tsv -q < "$SMALL/icon.txt" > clean
    awk '{ print "2031-01-02T03:04:05.678:  2: " $0; print "2031-01-02T03:04:05.679: 11: writing 1 2 3" }' "$SMALL/icon.txt" |
        prof2tsv -q | cmp - clean
}

@test "a damaged row is an error, and its children keep their place" {
    sed 's/30.000/thirty/' "$SMALL/icon.txt" | exits 1 prof2tsv
    says ':7: expected'
    pick path < out | is total 'total;physics;rad.sw' 'wrt io'
    sed 's/4.0000s/several/' "$SMALL/icon.txt" | exits 1 prof2tsv
    says ':7: expected a time for t_avg'
    sed 's/^ *//' "$SMALL/icon.txt" | exits 1 prof2tsv
    pick path < out | is total 'wrt io'
    sed '$d' "$SMALL/icon.txt" | exits 1 prof2tsv
    says 'lacks its closing line'
}

@test "the two other reports are refused by name, and the input reader's message is none" {
    echo ' Timer report of PE 3' | refuses 1 "'Timer report of PE' is not read" prof2tsv
    echo ' Timer report ( tasknum * threadnum = 4 * 2 )' | refuses 1 'tasknum' prof2tsv
    echo ' Timer report: Total 2.0 s, Read metadata 1.0 s' | refuses 1 'found no table' prof2tsv
}

@test "a time stamp may follow the label" {
    prof2tsv -q < "$SMALL/icon.txt" > clean
    sed 's/^/ 2: 2031-01-02T03:04:05.678: /' "$SMALL/icon.txt" | prof2tsv -q | cmp - clean
}

@test "a heading with other output in it is refused" {
    in_case icon-heading-tail
    refuses 1 'other output' prof2tsv icon.log
}

@test "a table takes the title that has its number of ranks" {
    in_case icon-swapped-titles
    prof2tsv -q LOG.* | treegrep -e solve_ab -e integrate_nh | pick run_ranks min_rank max_rank | is '5|4|5' '3|1|2'
}

@test "the start-up's table gives a fact, and with --start-up its rows" {
    { sed 's/^\( *\)total     /\1model_init/' "$SMALL/icon.txt" && cat "$SMALL/icon.txt"; } > log
    seconds=$(prof2tsv -q "$SMALL/icon.txt" | treegrep total | pick mean)
    prof2tsv -q log | pick start_s | uniq | awk -v seconds="$seconds" '{ print $1 - seconds }' | is 0
    prof2tsv -q --start-up log | treegrep model_init | pick mean | is "$seconds"
}
