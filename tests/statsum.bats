#!/usr/bin/env bats

load helpers

# A is on two threads of rank 0 and one of ranks 1 and 2; B only on rank 1.
three_ranks() {
    timers 'r|0|0|2|3.0|1.0|10.0|A' 'r|0|1|4|5.0|3.0|10.0|A' 'r|1|0|2|6.0|5.0|12.0|A' \
        'r|1|0|1|8.0|8.0|12.0|B' 'r|2|0|2|4.0|4.0|8.0|A'
}

@test "every column of a summary is right" {
    three_ranks | statsum | tr '\t' '|' | is \
        'run|metric|pct|mean|min|max|stdev|excess|imbal_pct|sum|n|ranks|threads|calls|per_call|min_rank|min_thread|max_rank|max_thread|incl_s|self_s|run_ranks|run_s|name|path' \
        'r|self_s|60.0|4.0|3.0|5.0|1.0|1.0|40.0|12.0|3|3|2|10|1.3|0|1|1|0|15.0|12.0|3|10.0|A|A' \
        'r|self_s|40.0|8.0|8.0|8.0|0.0|0.0|0.0|8.0|1|1|1|1|8.0|1|0|1|0|8.0|8.0|3|10.0|B|B'
}

@test "the thread rules give the total of the threads, or a sample for each" {
    three_ranks | statsum --per-thread sum --top 1 | pick sum n min min_rank min_thread incl_s | is '13.0|3|4.0|0||18.0'
    three_ranks | statsum --per-thread each --top 1 | pick sum n ranks min min_thread | is '13.0|4|3|1.0|0'
}

@test "absent ranks can count as 0, and the lowest of them has the minimum" {
    three_ranks | statsum --absent zero --match B --percentiles 50 | pick mean min min_rank min_thread n ranks p50 |
        is '2.666666667|0.0|0||3|1|0.0'
}

@test "a group's records add up on their thread, but recursion counts once in incl_s" {
    timers 'r|0|0|1|2.0|2.0||m;f;f' 'r|0|0|1|5.0|3.0||m;f' 'r|0|0|1|1.0|1.0||g;f' > in
    statsum in | pick sum incl_s calls | is '6.0|6.0|3'
    statsum --metric incl_s in | pick sum | is 6.0
    treegrep 'm;f;f' in | statsum --metric incl_s | pick sum | is 2.0
}

@test "call counts pass 2^32, and an overflow is an error" {
    timers 'r|'{0,1,2}'|0|3000000001|1.0|1.0||A' | statsum | pick calls per_call | is '9000000003|0.000000000333'
    timers 'r|'{0,1}'|0|10000000000000000000|1.0|1.0||A' | refuses 1 overflows statsum
}

@test "the deviation of large times that differ in the third decimal is right" {
    timers 'r|0|0|1||2868.001||A' 'r|1|0|1||2868.002||A' 'r|2|0|1||2868.003||A' | statsum |
        pick mean stdev | is '2868.002|0.001'
}

@test "ties go to the lowest rank, thread and name" {
    timers 'r|2|1|1||0.3||b' 'r|2|0|1||0.1||a' 'r|2|0|1||0.2||a' 'r|1|3|1||0.3||b' 'r|1|2|1||0.3||b' \
        'r|1|0|1||0.3||a' | statsum | pick name sum min_rank min_thread | is 'a|0.6|1|0' 'b|0.6|1|2'
}

@test "unknown values stay unknown" {
    timers 'r|0|||1.0|0.0||A' 'r|1|0|2||0.0||A' | statsum | pick calls per_call incl_s pct imbal_pct min_thread |
        is '|||||'
}

@test "run_s is the wall time, else the self time, else the largest time" {
    three_ranks | cut -f 1-6,8- | statsum | pick run_s | uniq | is 6.666666667
    timers 'r|0|0|1|3.0|||A' 'r|1|0|1|7.0|||B' | exits 0 statsum
    pick metric pct run_s < out | uniq | is 'incl_s||7.0'
    says 'the metric is incl_s'
}

@test "an empty metric gives no sample, but an empty self time is an error" {
    timers 'r|0|0|1|3.0|1.0||A' 'r|1|0|1||||A' 'r|1|0|1||||B' > in
    exits 0 statsum --metric incl_s in
    pick name mean n ranks per_call < out | is 'A|3.0|1|2|' 'B||0|1|'
    says '2 of 3 records have no incl_s'
    refuses 1 '--metric incl_s' statsum in
    refuses 1 'no record has a value' statsum --metric wall_s in
}

@test "another metric's shares are of its own total" {
    three_ranks | statsum --metric calls --per-thread sum | pick name sum pct | is 'A|10.0|90.909090909' 'B|1.0|9.090909091'
}

@test "a row must exceed the threshold, and shares stay shares of the run" {
    three_ranks | statsum --threshold 40 | pick name pct | is 'B|40.0'
    three_ranks | statsum --threshold 39.9 | pick name | is A B
    three_ranks | statsum --match 'B*' --match C | pick name pct | is 'B|40.0'
    three_ranks | exits 3 statsum --match C
}

@test "--sort puts numbers in falling and keys in rising order, before --top" {
    three_ranks | statsum --sort mean --top 1 | pick name | is B
    three_ranks | statsum --sort per_call | pick name | is B A
    three_ranks | sed s/A/C/g | statsum --sort name | pick name | is B C
    timers 'r|'{10,9,100}'|0|1||1.0||A' | statsum --by rank --sort rank | pick rank | is 9 10 100
    three_ranks | statsum --percentiles 100 --sort p100 | pick name | is B A
}

@test "--by replaces name and path" {
    three_ranks | statsum --by thread,name | cut -f 10,23- | tr '\t' '|' |
        is 'sum|run_s|thread|name' '10.0|10.0|0|A' '8.0|10.0|0|B' '3.0|10.0|1|A'
    three_ranks | statsum --by run,name,rank --match B | pick rank sum | is '1|8.0'
    three_ranks | statsum --by run | cut -f 10,23- | is "sum${TAB}run_s" "20.0${TAB}10.0"
}

@test "percentiles are by nearest rank, before the keys" {
    seq 20 | awk '{ print "r\t" $1 "\t0\t1\t\t" $1 "\t\tA\tA" }' | statsum --percentiles 0,5,50,55,95,99.9 |
        cut -f 24- | tr '\t' '|' | is 'p0|p5|p50|p55|p95|p99.9|name|path' '1.0|1.0|10.0|11.0|19.0|20.0|A|A'
}

@test "runs are summarised apart, also when their ranks alternate" {
    timers 'a|0|0|1||1.0||X' 'b|0|0|1||5.0||X' 'a|1|0|1||3.0||X' | statsum | pick run mean run_ranks |
        is 'a|2.0|2' 'b|5.0|1'
}

@test "a rank that returns is an error, and the command that it names cures it" {
    drhook2tsv "$DATA/drhook/wall12" > in
    sort -t "$TAB" -k6,6nr in > sorted
    head -n 1 sorted | cut -f 6,8 | is "0.260${TAB}RADIATION"
    refuses 1 --run statsum sorted
    sh -c "$(sed 's/.* with: //' err)" < sorted | statsum | cmp - <(statsum in)
}

@test "options that cannot apply are errors" {
    three_ranks > in
    refuses 2 'cannot apply' statsum --match 'a;b' in
    refuses 2 'cannot apply' statsum --by rank --match A in
    refuses 2 'cannot apply' statsum --metric calls --threshold 1 in
    refuses 2 'two columns' statsum --by calls in
    refuses 2 --sort statsum --sort nothing in
    requests | refuses 2 'cannot apply' statsum --threshold 1
    requests | refuses 2 'cannot apply' statsum --per-thread max
    statsum in | refuses 2 'cannot apply' statsum --absent zero
    statsum in | refuses 2 'cannot apply' statsum --percentiles 50
}

@test "a column that does not exist, or holds text, is an error" {
    three_ranks | refuses 1 "no column 'time'; the columns are run rank thread" statsum --metric time
    three_ranks | refuses 1 "stdin:2: expected a number in column name, found 'A'" statsum --metric name
}

@test "any stream can be summarised by naming its columns" {
    records 'host|name|load' 'a|x|1' 'a|x|3' 'b|y|' > in
    refuses 1 'give --metric' statsum in
    statsum -q --metric load --by host in | pick host mean n | is 'a|2.0|2' 'b||0'
    statsum -q --metric load in | pick name sum | is 'x|4.0' 'y|'
}

@test "summaries in their own metric are only filtered and sorted" {
    three_ranks | statsum --percentiles 50 > summary.tsv
    statsum summary.tsv | cmp - summary.tsv
    statsum --threshold 50 summary.tsv | cmp - <(sed 2d summary.tsv)
}

@test "regrouped summaries keep what adds up, and shares of the whole run" {
    esmf2tsv "$SMALL/esmf-summary.txt" > summary.tsv
    statsum summary.tsv | pick name metric pct sum mean n calls min stdev incl_s | is \
        '[ESMF]|self_s|75.0|90.0|7.5|12|12|||120.0' 'ocean 1|self_s|15.0|18.0|4.5|4||||24.0' \
        'halo|self_s|10.0|12.0|1.0|12|56|||12.0'
    treegrep halo summary.tsv | statsum | pick pct | is 10.0
    statsum --metric incl_s summary.tsv | pick name pct max | is '[ESMF]|100.0|11.0000' 'ocean 1|20.0|7.0000' 'halo|10.0|'
    statsum --metric calls --match halo summary.tsv | pick sum | is 56.0
    refuses 1 'start from the timers' statsum --metric max summary.tsv
}

@test "recursion counts once in regrouped summaries too" {
    timers 'r|0|0|1|5.0|3.0||f' 'r|0|0|1|2.0|2.0||f;f' | treemerge | statsum --metric incl_s |
        pick sum self_s pct | is '5.0|5.0|100.0'
}

@test "a summary without self times is shown by its inclusive times" {
    gptl2tsv "$SMALL/gptl-summary.txt" > summary.tsv
    exits 0 statsum --top 1 summary.tsv
    pick metric mean stdev < out | is 'incl_s|10.000|0.500'
    refuses 1 '--metric incl_s' statsum --metric self_s summary.tsv
}

@test "unlike metrics, and two summaries of one run, are refused" {
    three_ranks | statsum > self.tsv
    three_ranks | treemerge > incl.tsv
    refuses 1 'unlike metrics' statsum self.tsv incl.tsv
    refuses 1 --partial statsum self.tsv self.tsv
    cat self.tsv self.tsv | grep A | refuses 1 --partial statsum
    sed '$p' self.tsv | exits 0 statsum
    says 'twice, and the two are added up'
}

@test "summaries by name alone are read back" {
    three_ranks | statsum --by name > summary.tsv
    statsum summary.tsv | cmp - summary.tsv
}

@test "adding up the slowest threads of different paths gets a note" {
    drhook2tsv "$DATA/drhook/callpath" > in
    treemerge in | exits 0 statsum
    says '--per-thread sum'
    treemerge --per-thread sum in | exits 0 statsum --metric self_s
    is < err
}

# with_column NAME VALUE...: timers of one rank, 'CALLS|SELF|PATH|VALUE' each, with a further column.
with_column() {
    records "run|rank|thread|calls|self_s|path|$1"
    shift
    records "${@/#/r|0|0|}"
}

@test "each column combines by its own rule" {
    with_column wall_s '1|1.0|a|0.79' '1|1.0|b|0.79' | statsum --by rank --metric wall_s | pick mean per_call | is '0.79|'
    for rule in 'call_max|5.0' 'call_min|2.0' 'call_mean|2.75' 'mflops|4.0' 'Recurse|7.0' 'my_own|7.0' 'rss_mb|5.0'; do
        with_column "${rule%|*}" '3|1.0|a;x|2' '1|2.0|b;x|5' | statsum --metric "${rule%|*}" | pick metric mean | is "$rule"
    done
    timers 'r|0|'{0,1}'|1||1.0|4.0|a' | statsum --metric wall_s --per-thread sum | pick mean | is 4.0
}

@test "sorting by an empty column keeps the usual order, with a note" {
    esmf2tsv "$SMALL/esmf-summary.txt" > in
    for column in excess max metric; do
        exits 0 statsum --sort $column in
        pick name < out | is '[ESMF]' 'ocean 1' halo
        says 'usual order'
    done
}

@test "summaries that lose their spread get a note that names the metric" {
    drhook2tsv "$SMALL/drhook.txt" | statsum --metric incl_s > in
    exits 0 statsum --table in
    says '--metric incl_s keeps those'
    exits 0 statsum --metric incl_s in
    is < err
}

@test "summaries by rank and name are not merged as if they were of one rank" {
    drhook2tsv "$SMALL/drhook.txt" > in
    for keys in rank,name rank,name,path calls_of,name; do
        sed '1s/$/\tcalls_of/; 2,$s/^\([^\t]*\t\([0-9]*\).*\)/\1\t\2/' in | statsum --by $keys | refuses 1 'were made with --by' statsum
    done
}

@test "rows with only a maximum are ordered and selected by it, and never added up" {
    records 'run|metric|mean|max|sum|run_s|name|path' 'r|incl_s|3.0||30.0|10.0|setup|setup' 'r|incl_s||2.0||10.0|dot|setup;dot' \
        'r|incl_s||6.0||10.0|dot|solve;dot' 'r|incl_s||0.1||10.0|add|solve;add' > in
    exits 0 statsum --threshold 5 in
    pick max path < out | is '6.0|solve;dot' '|setup' '2.0|setup;dot'
    says 'ordered and selected by max'
}

@test "means add up where a report does not count its ranks" {
    records 'run|metric|mean|max|name|path' 'r|incl_s|3.0|4.0|a|a' 'r|incl_s|1.5|2.0|a|a' | statsum -q | pick mean max | is '4.5|'
}

@test "the runs of a stream of summaries may be mingled" {
    drhook2tsv "$DATA"/drhook/{wall12,names} | statsum > in
    { sed -n 1p in && sed 1d in | sort -t "$TAB" -k 24; } | statsum | sort | diff - <(sort in)
}

@test "groups of --by come in the same order whether or not their rows are held" {
    drhook2tsv "$DATA/drhook/wall12" > in
    statsum --by rank,name --threshold 1 --top 40 --percentiles 50 in |
        diff - <(statsum --by rank,name --threshold 1 --top 40 --percentiles 50 --sort sum in)
}

@test "the lowest absent rank is found in ranks that come in order" {
    timers 'r|'{0..3}'|0|1||1.0||a' 'r|'{4..6}'|0|1||1.0||b' 'r|'{7,8}'|0|1||1.0||a' | statsum --absent zero | pick name min_rank | is 'a|4' 'b|0'
}

@test "a table says what its samples are" {
    for rule in 'each|per thread' 'max|per rank (slowest thread)' 'sum|per rank (all threads)'; do
        three_ranks | statsum --table --per-thread "${rule%|*}" | sed -n 2p | is "self seconds ${rule#*|}"
    done
}
