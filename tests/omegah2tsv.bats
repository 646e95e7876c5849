#!/usr/bin/env bats

load helpers

# The report's BOTTOM-UP as PATH|CALLS|TIME, read without our code.
bottom_up() {
    awk '/^BOTTOM-UP/ { rows = 1; getline; next } /^$/ { rows = 0 }
        rows {
            name = $0
            for (depth = 0; substr(name, 1, 3) == "|  "; depth++) name = substr(name, 4)
            sub(/ [^ ]+ [^ ]+$/, "", name)
            gsub(/%/, "%25", name); gsub(/;/, "%3B", name)
            path[depth] = (depth ? path[depth - 1] ";" : "") (name == "" ? "%00" : name)
            print path[depth] "|" $NF "|" ($(NF - 1) ~ /%/ ? "*" : $(NF - 1))
        }' "$1"
}

reproduces_bottom_up() {
    omegah2tsv -q "$1" | treeinvert | treemerge | pick path calls sum > actual
    agree 0.00002 <(bottom_up "$1") actual
}

@test "TOP-DOWN gives rank 0's timers, with self time from the children" {
    exits 0 omegah2tsv "$SMALL/omegah.txt"
    pick rank thread calls incl_s self_s wall_s path < out | is '0|0|1|10.0|2.0|12.5|main' \
        '0|0|12|6.5|6.25|12.5|main;level 2' '0|0|24|0.25|0.25|12.5|main;level 2;halo' \
        '0|0|2|1.5|1.5|12.5|main;halo'
}

@test "inverting reproduces the report's BOTTOM-UP" {
    for report in driver-{plain,names,percent,prec17} box-scorec-plain; do
        reproduces_bottom_up "$DATA/omegah/$report.txt"
    done
}

@test "inverting reproduces BOTTOM-UP in the larger reports" {
    needs_samples
    for run in adapt1d-plain box-{2ranks,filename,percent,plain,scorec-percent} driver-open; do
        reproduces_bottom_up "$SAMPLES/omegah/made/$run/stdout.txt"
    done
}

@test "no digit is lost, and no exponent kept" {
    omegah2tsv -q "$DATA/omegah/driver-names.txt" | treegrep instant | pick incl_s | is 0.00000008
    omegah2tsv -q "$DATA/omegah/driver-prec17.txt" | treegrep main | pick incl_s |
        is "$(awk '/^main/ { print $2; exit }' "$DATA/omegah/driver-prec17.txt")"
}

@test "percentages are scaled by total_runtime, and need one" {
    exits 0 omegah2tsv "$DATA/omegah/driver-3ranks-tagged.txt"
    says 'scaled to seconds'
    pick incl_s wall_s path < out | is '0.04999||main' '0.02992||main;io' '0.02||main;work'
    sed '/TOP FUNC/,$d' "$DATA/omegah/driver-percent.txt" | exits 1 omegah2tsv
    says 'run with --osh-time'
    pick incl_s < out | uniq | is ''
    sed 's/total_runtime= 0.21/total_runtime= 0.00/' "$DATA/omegah/driver-percent.txt" |
        exits 1 omegah2tsv --summary
}

@test "TOP FUNCTIONS is a summary of self time, without its pseudo-row" {
    omegah2tsv -q --summary "$SMALL/omegah.txt" | pick metric pct mean sum n calls run_s name |
        is 'self_s|62.5|6.25||||12.5|level 2' 'self_s|20.0|2.0||||12.5|main' 'self_s|17.5|1.75||||12.5|halo'
    omegah2tsv -q --summary "$SMALL/omegah.txt" | statsum --top 1 | pick mean name | is '6.25|level 2'
    omegah2tsv -q --summary "$SMALL/omegah.txt" | treemerge -q --top 1 | pick metric mean | is 'self_s|6.25'
}

@test "only rank 0's block counts, tagged or not" {
    omegah2tsv -q --summary "$DATA/omegah/driver-3ranks-absent.txt" | pick run mean min max name | cut -d'|' -f 2- |
        is '0.0400868|0.0200861|0.0600861|work' '0.0100275|0.0300825|0.0300825|io' \
            '0.00000669333|0.000002885|0.000014301|main'
    omegah2tsv -q --summary "$DATA/omegah/driver-3ranks-tagged.txt" | pick mean name |
        is '0.039965|work' '0.01|io' '0.0000255|main'
    refuses 1 'from rank 0' omegah2tsv "$DATA/omegah/driver-rank1.txt"
    refuses 1 'from rank 0' omegah2tsv --summary "$DATA/omegah/driver-3ranks-absent0.txt"
}

@test "the tags of srun and MPICH are understood" {
    omegah2tsv -q < "$SMALL/omegah.txt" > expected
    for tag in ' 0: ' '[0] '; do
        awk -v tag="$tag" '{ print tag $0; print "10: noise 1 2" }' "$SMALL/omegah.txt" | omegah2tsv -q | cmp - expected
    done
    awk '{ print "12:00:" NR " " $0 }' "$SMALL/omegah.txt" | exits 1 omegah2tsv
    says 'each line stamped'
}

@test "the rows of ranks that are mingled are refused" {
    sed '$p' "$SMALL/omegah.txt" | exits 1 omegah2tsv --summary
    says mingled
}

@test "a jump in depth gets a note" {
    exits 0 omegah2tsv "$DATA/omegah/driver-open-chop.txt"
    says 'depth jumps'
    pick path < out | is child
}

@test "two reports in one log are two runs" {
    cat "$SMALL"/{omegah,omegah}.txt | omegah2tsv -q | pick run wall_s | uniq | is '.|12.5' '.:2|12.5'
}

@test "a damaged row is an error, and leaves its parent's self time unknown" {
    sed '5s/6.5 12/6.5/' "$SMALL/omegah.txt" | exits 1 omegah2tsv
    says 'stdin:5:'
    pick self_s name < out | is '|main' '0.25|halo' '1.5|halo'
    sed '4s/10 1/ten 1/' "$SMALL/omegah.txt" | exits 1 omegah2tsv
    says 'stdin:4:'
    sed '$s/1.75 /many /2' "$SMALL/omegah.txt" | exits 1 omegah2tsv --summary
    says 'expected Ave, Min, Max'
    sed 's/= 12.5/= long/' "$SMALL/omegah.txt" | exits 1 omegah2tsv
    says 'expected total_runtime'
}

@test "an idle rank's empty block does not decide the kind" {
    { sed '1,18d; /level 2/d; /main/d; /halo/d' "$SMALL/omegah.txt" && cat "$SMALL/omegah.txt"; } > report
    omegah2tsv -q report | pick rank | uniq | is 0
    omegah2tsv -q --summary report | pick run | uniq | is report
}

@test "numbers in a job log are no functions, and numbers in a name no values" {
    { cat "$SMALL/omegah.txt" && printf '%s\n' '1 0.5 0.25 0.125' '  JobID  CPUs' '  123    48    1   360   DONE'; } |
        omegah2tsv -q --summary | pick name | is 'level 2' main halo
    printf '%s\n' TOP-DOWN: ========= '1 2 0.2 1' '=====a 0.1 1' BOTTOM-UP: | omegah2tsv | pick name | is '1 2' '%3D====a'
    awk '{ print (NR < 6 ? "[12:00] " : "[12:01] ") $0 }' "$SMALL/omegah.txt" | exits 1 omegah2tsv
}
