#!/usr/bin/env bats
# treemerge, treeinvert and treegrep

load helpers

# A child comes before its parent, and rank 1 lacks a branch.
two_trees() {
    timers 'r|0|0|4|2.0|2.0||main;dyn;halo' 'r|0|0|1|10.0|1.0||main' 'r|0|0|2|5.0|3.0||main;dyn' \
        'r|0|0|2|4.0|3.0||main;phys' 'r|0|0|2|1.0|1.0||main;phys;halo' \
        'r|1|0|1|10.0|2.0||main' 'r|1|0|2|8.0|8.0||main;phys'
}

@test "treemerge gives inclusive time by path, in pre-order" {
    two_trees | treemerge | pick path metric sum mean pct self_s ranks | is \
        'main|incl_s|20.0|10.0|100.0|3.0|2' 'main;phys|incl_s|12.0|6.0|60.0|11.0|2' \
        'main;phys;halo|incl_s|1.0|1.0|5.0|1.0|1' 'main;dyn|incl_s|5.0|5.0|25.0|3.0|1' \
        'main;dyn;halo|incl_s|2.0|2.0|10.0|2.0|1'
}

@test "what is cut joins the self time of the nearest ancestor that stays" {
    two_trees > in
    treemerge --depth 2 in | pick path self_s | is 'main|3.0' 'main;phys|12.0' 'main;dyn|5.0'
    treemerge --top 2 in | pick path self_s | is 'main|8.0' 'main;phys|12.0'
    treemerge --threshold 50 in | pick path self_s | is 'main|8.0' 'main;phys|12.0'
    treemerge --match 'main;dyn;*' in | pick path self_s | is 'main|15.0' 'main;dyn|3.0' 'main;dyn;halo|2.0'
    treemerge in | treemerge --depth 1 | pick path self_s stdev | is 'main|20.0|0.0'
}

@test "--sort orders the siblings" {
    two_trees | treemerge --sort name --depth 2 | pick name | is main dyn phys
}

@test "no row is invented for an ancestor that has no record" {
    timers 'r|0|0|1|1.0|1.0||a;b' 'r|0|0|1|9.0|1.0||c' 'r|0|0|1|8.0|8.0||c;d;e' > in
    treemerge in | pick path | is c 'c;d;e' 'a;b'
    treemerge --top 1 in | pick path self_s | is 'c|9.0'
}

@test "shares are of the names' slowest threads, as in statsum" {
    timers 'r|0|0|1|6.0|2.0||main' 'r|0|0|1|4.0|4.0||main;work' 'r|0|1|1|3.0|3.0||work' | treemerge |
        pick path pct | is 'main|100.0' 'main;work|66.666666667' 'work|50.0'
}

@test "tree tools refuse a path that does not end in its name, and other records" {
    two_trees | sed '3s/main$/mai/' > in
    refuses 1 "in:3: expected a path that ends in 'main'" treemerge in
    requests | refuses 1 'try statsum' treemerge
    timers 'r|0|0|1|1.0|1.0||a;;b' | exits 1 treeinvert
    says 'the empty name is %00'
}

@test "treeinvert makes functions the roots, and callers their children" {
    two_trees | treeinvert | pick rank calls incl_s self_s path | is \
        '0|2|3.0|0.0|dyn' '0|2|3.0|3.0|dyn;main' '0|6|3.0|0.0|halo' '0|4|2.0|0.0|halo;dyn' \
        '0|4|2.0|2.0|halo;dyn;main' '0|2|1.0|0.0|halo;phys' '0|2|1.0|1.0|halo;phys;main' \
        '0|2|3.0|0.0|phys' '0|2|3.0|3.0|phys;main' '0|1|1.0|1.0|main' \
        '1|2|8.0|0.0|phys' '1|2|8.0|8.0|phys;main' '1|1|2.0|2.0|main'
}

@test "treeinvert keeps threads apart, and the wall time" {
    timers 'r|0|10|1|1.0|1.0|7.50|a' 'r|0|2||2.0|2.0|7.50|a' 'r|0|2|1|||7.50|b' | treeinvert |
        pick thread calls incl_s wall_s name | is '2||2.0|7.50|a' '2|1||7.50|b' '10|1|1.0|7.50|a'
}

@test "treeinvert inverts the sums of a summary" {
    esmf2tsv "$SMALL/esmf-summary.txt" | treeinvert | treemerge --match 'halo;*' --match 'halo;*;*' |
        pick path pct sum mean self_s calls min | is 'halo|10.0|12.0|1.0|0.0|56|' \
        'halo;[ESMF]|5.0|6.0|0.5|6.0|24|' 'halo;ocean 1|5.0|6.0|1.5|0.0|32|' \
        'halo;ocean 1;[ESMF]|5.0|6.0|1.5|6.0|32|'
}

@test "treeinvert needs self times" {
    timers 'r|0|0|1|1.0|||a' | exits 1 treeinvert
    says 'no self times'
    gptl2tsv "$SMALL/gptl-summary.txt" | refuses 1 --per-rank treeinvert
}

@test "treegrep matches decoded names, and only a star is special" {
    timers 'r|0|0|1||1.0||'{'[ATM] Run 1','A Run 1',a.c,abc,50%25,a%3Bb,%00,abab} > in
    treegrep '[ATM] Run 1' in | pick name | is '[ATM] Run 1'
    treegrep -e a.c -e '50%' -e '' in | pick name | is a.c 50%25 %00
    treegrep 'a*b' in | pick name | is a%3Bb abab
    treegrep '*R*1' in | pick name | is '[ATM] Run 1' 'A Run 1'
    treegrep -v '*a*' in | pick name | is '[ATM] Run 1' 'A Run 1' 50%25 %00
}

@test "a pattern with a semicolon matches the whole path, part by part" {
    two_trees > in
    treegrep 'main;*' in | pick path | is 'main;dyn' 'main;phys' 'main;phys'
    treegrep '*;d*;halo' in | pick path | is 'main;dyn;halo'
    treegrep --subtree '*;dyn' in | pick path | is 'main;dyn;halo' 'main;dyn'
    treegrep --subtree -v phys in | pick path | is 'main;dyn;halo' main 'main;dyn' main
}

@test "--prefix gives each run's regions, labelled by run" {
    cd "$DATA/esmf"
    esmf2tsv -q --summary v891-plain-6pet v891-log-indent | treegrep --prefix '[ESMF]/time/[ATM' | pick run name | sort |
        is 'v891-log-indent|[ATM'{-TO-OCN,}'] Run 1' 'v891-plain-6pet|[ATM'{-TO-OCN,}'] Run 1'
}

@test "-E is a regular expression on the path" {
    two_trees > in
    treegrep -E '(dyn|phys);h' in | pick path | is 'main;dyn;halo' 'main;phys;halo'
    treegrep -E --subtree 'dyn$' in | pick path | is 'main;dyn;halo' 'main;dyn'
    refuses 2 'not a regular expression' treegrep -E '(' in
    refuses 2 'exclude each other' treegrep -E --prefix a in
}

@test "treegrep keeps other columns, and its status says whether anything matched" {
    drhook2tsv --column size "$SMALL/drhook.txt" > in
    treegrep '*' in | cmp - in
    exits 3 treegrep nothing in
    head -n 1 in | cmp - out
    refuses 2 'expected a pattern' treegrep
    requests | refuses 1 "no column 'name'" treegrep a
}

@test "a pattern that is part of a name gets a hint" {
    timers 'r|0|0|1||1.0||MOD:GLUE' | exits 3 treegrep GLUE
    says "try '*GLUE*'"
}

@test "a regular expression means the same on a long path" {
    long=$(printf 'a%.0s' $(seq 30000))
    timers "r|0|0|1||1.0||$long" "r|0|0|2||1.0||${long}b" "r|0|0|3||1.0||b${long}c)" > in
    treegrep -E 'a.*b' in | pick calls | is 2
    treegrep -E '^b|b$' in | pick calls | is 2 3
    treegrep -E 'c\)$' in | pick calls | is 3
}
