#!/usr/bin/env bats
# FMS's clock tables. The small reports are synthetic.

load helpers

@test "the real reports give their answers" {
    answers_hold fms
}

@test "a summary gives its statistics over the clock's own ranks" {
    exits 0 prof2tsv --all-columns "$SMALL/fms.txt"
    is < err
    pick path mean min max stdev sum n ranks calls incl_s excess < out | is \
        'Total runtime|80.000000|79.000000|81.000000|0.447213595|400.0|5|5||400.0|1.0' \
        '(Ice shelf melt: stage number 12|20.000000|10.000000|40.000000|8.94427191|100.0|5|5||100.0|20.0' \
        '2.1-write 3|6.000000|6.000000|6.000000|0.0|6.0|1|1|7|6.0|0.0' \
        'Idle clock|0.000000|0.000000|0.000000|0.0|0.0|5|5||0.0|0.0'
    pick metric run_ranks run_s pct self_s min_rank max_rank threads < out | uniq | is 'incl_s|5|80.0|||||'
    pick hits tfrac grain pemin pemax < out | sed -n 3p | is '7|0.075|11|4|4'
}

@test "older builds lack hits, and the oldest the ranks too" {
    prof2tsv --column hits "$SMALL/fms-no-hits.txt" | pick name mean n hits |
        is 'Total runtime|30.000000|2|' 'Tracer 12|3.000000|2|'
    prof2tsv "$SMALL/fms-2002.txt" | pick name mean n stdev sum run_ranks run_s |
        is 'Total runtime|30.000000|||||30.0' 'Ocean|3.000000|||||30.0'
}

@test "numbers may touch, and stars are unknown" {
    sed '5s/     40.000000     20.000000/**************1000020.000000/; 5s/     0     4$/100000100004/' \
        "$SMALL/fms.txt" | exits 0 prof2tsv
    pick max mean n < out | sed -n 2p | is '|1000020.000000|5'
    says ':5: note: the report has stars'
}

@test "other text and other tables of numbers among the rows are skipped" {
    sed '4a\
 depth      1.000000      2.500000  3.000000  4.0  5.0  6.0  7  8  9\
halo send                             1.000      2.000      1.500      0.500  1.000E+03  2.000E+03  1.500E+03  5.000E+02  1.000E+03' \
        "$SMALL/fms.txt" | exits 0 prof2tsv
    prof2tsv < "$SMALL/fms.txt" | cmp - out
}

@test "a row of another rank may come before the heading or after the closing line" {
    sed 's/^/0: /' "$SMALL/fms.txt" | sed '6s/^0/4/; 7s/^0/4/' > labelled
    for line in 1 6 2 3 4 5 8 7; do sed -n "${line}p" labelled; done | exits 0 prof2tsv
    pick run name n < out | is '.|2.1-write 3|1' '.|Total runtime|5' '.|(Ice shelf melt: stage number 12|5' '.|Idle clock|5'
}

@test "two tables that overlap are told apart by their labels" {
    sed 's/^/0: /' "$SMALL/fms.txt" > ice
    sed 's/^/5: /' "$SMALL/fms-no-hits.txt" > ocean
    paste -d '\n' ice ocean | exits 0 prof2tsv
    pick run run_ranks run_s < out | uniq -c | tr -d ' ' | is '4.|5|80.0' '2.:2|2|30.0'
}

@test "a word for a number, a cut row and a missing closing line are errors" {
    sed '5s/40.000000/    forty/' "$SMALL/fms.txt" | exits 1 prof2tsv
    says ':5: expected a name and a value'
    pick name < out | is 'Total runtime' '2.1-write 3' 'Idle clock'
    sed -E '5s/(.{60}).*/\1/' "$SMALL/fms.txt" | exits 1 prof2tsv
    says ':5: expected a name and a value'
    sed '$d' "$SMALL/fms.txt" | exits 1 prof2tsv
    says 'lacks its closing line'
    pick name < out | grep -c . | is 4
}

@test "a logfile gives timers, with the rank in its name, and a second table is another run" {
    mkdir run
    sed 's/NPES=     1/NPES=     8/' "$SMALL/fms-rank.txt" "$SMALL/fms-rank.txt" > run/logfile.000003.out
    exits 0 prof2tsv --format fms run
    pick run rank thread calls incl_s self_s wall_s path < out | sed -n '1,4p' | is \
        'run|3|0||60.250000||60.25|Total runtime' 'run|3|0||45.500000||60.25|Step 2' \
        'run|3|0||0.000000||60.25|Restart' 'run:2|3|0||60.250000||60.25|Total runtime'
    says 'read 1 of 8 ranks'
}

@test "in a logfile, what is left of an overwritten table is skipped, but a bad time is an error" {
    { cat "$SMALL/fms-rank.txt" && echo '    3.000000' && tail -n 2 "$SMALL/fms-rank.txt"; } | exits 0 prof2tsv
    pick name < out | is 'Total runtime' 'Step 2' Restart
    says 'skipping rows after the end'
    sed 's/45.500000/     many/' "$SMALL/fms-rank.txt" | exits 1 prof2tsv
    says ':5: expected a name and a time'
    pick name < out | is 'Total runtime' Restart
}

@test "other ranks' lines do not end a labelled logfile's table, but their rows are an error" {
    awk '{ print "0: " $0; print "1: step 3" }' "$SMALL/fms-rank.txt" | prof2tsv | pick name | is 'Total runtime' 'Step 2' Restart
    awk '{ print "0: " $0; print "1: " $0 }' "$SMALL/fms-rank.txt" | exits 1 prof2tsv
    says 'mingled'
}

@test "a row of another rank may come before the title, but not the rest of an earlier table" {
    { sed -n '6s/^/4: /p' "$SMALL/fms.txt" && sed '6d; s/^/0: /' "$SMALL/fms.txt"; } > log
    prof2tsv log | pick name calls sum run_s | sed -n 1,2p | is '2.1-write 3|7|6.0|80.0' 'Total runtime||400.0|80.0'
    { tail -n 3 "$SMALL/fms.txt" && cat "$SMALL/fms.txt"; } > log
    prof2tsv log | pick name | grep -c write | is 1
}

@test "NUL bytes after a table has ended are no error, but among its rows they are" {
    { cat "$SMALL/fms.txt" && printf 'done\0\0\n' && cat "$SMALL/fms-no-hits.txt"; } | exits 0 prof2tsv
    pick run_s < out | uniq | is 80.0 30.0
    { cat "$SMALL/fms-rank.txt" && printf 'done\n\0\0\n'; } | exits 0 prof2tsv
    { sed 5q "$SMALL/fms.txt" && printf '\0\0\n' && sed 1,5d "$SMALL/fms.txt"; } | exits 1 prof2tsv
    says 'found NUL bytes'
}

@test "an ensemble's rows of one name are more samples" {
    in_case fms-ensemble
    prof2tsv -q fms.out | treegrep OCN | pick mean min max n | awk -F'|' '{ print $1 + 0, $2 + 0, $3 + 0, $4 }' | is '76 70 82 4'
}

@test "a component's logfile has no heading" {
    in_case fms-ocean-logfile
    prof2tsv -q run | treegrep OCN | pick rank incl_s wall_s | is '4|90.000000|'
}

@test "pasted rows are read, also with their blanks squeezed" {
    in_case paste-fms-rows
    prof2tsv -q input | treegrep 'Main loop' | pick mean n | is '8000.000000|1000'
    prof2tsv -q "$CASES/paste-quoted-or-squeezed/input" | pick mean | is 1200.000000 500.000000 400.000000 250.000000
}

@test "a row that other output has split is an error, and the run's time is unknown" {
    in_case spliced-row-lost
    for file in fms.out cice.out; do
        exits 1 prof2tsv $file
        pick run_s < out | uniq | is ''
    done
}
