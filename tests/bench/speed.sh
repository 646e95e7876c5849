#!/usr/bin/env bash
# Our tools beside others that do the same job, taking turns, with the answers compared.
# shellcheck disable=SC2016 # awk programs and commands for another shell
set -euo pipefail
# shellcheck source=tests/support/agree.bash
. "$(dirname "$0")/../support/agree.bash"
# shellcheck source=tests/bench/race.bash
. "$(dirname "$0")/race.bash"

# converter TOOL DIRECTORY TARGET ROW: checks that each line for which the awk condition holds
# became a record.
converter() {
    [ "$($1 -q --no-header "$2" | wc -l)" -eq "$(awk -F'"' "$4" "$2"/* | wc -l)" ]
    word_count_peer "$2/*"
    release_peer "${1%% *} -q $2"
    race_peers "$1 DIR" "$3" "$1 -q $2"
}

main_job() {
    local perl='cat drhook/drhook.* | perl "$DRHOOK_PERL"'
    local ours='cat drhook/drhook.* | drhook2tsv -q | statsum --threshold 0.1'
    if [ -n "$DRHOOK_PERL" ]; then
        sh -c "$perl" | awk '/% .* : / && $1 != "Avg-%" { print $NF "|" $2 "|" $3 "|" $4 "|" $5 "|" $7 }' > expected
        sh -c "$ours" | awk -F'\t' 'NR > 1 { print $24 "|" $4 "|" $5 "|" $6 "|" $7 "|" $14 }' > actual
        agree 0.0005001 expected actual
        peer 'the Perl script' "$perl"
    else
        echo '(DRHOOK_PERL names no script, so it is skipped)'
    fi
    peer 'cat | cat | wc -l' 'cat drhook/drhook.* | cat | wc -l'
    race_peers 'cat | drhook2tsv | statsum' "${DRHOOK_PERL:+20}" "$ours"
    if [ -n "$DRHOOK_PERL" ]; then peer 'the Perl script' "$perl"; fi
    release_peer 'drhook2tsv drhook | statsum'
    race_peers 'drhook2tsv DIR | statsum' "${DRHOOK_PERL:+40}" 'drhook2tsv -q drhook | statsum'
    cmp <(prof2tsv -q drhook) <(drhook2tsv -q drhook)
    race 'prof2tsv DIR' 0.9 'prof2tsv -q drhook' drhook2tsv 'drhook2tsv -q drhook'
}

# summariser NAME COMMAND: its output is name, count, mean, min, max and deviation, with tabs.
# The peers give no deviation for one sample, where ours is 0.
summariser() {
    sh -c "$2" | awk -F'\t' -v OFS='|' '$2 + 0 > 0 { $6 = $2 == 1 ? 0 : $6; print }' > actual
    agree 0.00001 expected actual
    peer "$1" "$2"
}

# The peers know no ranks or threads, so their answer is that of --per-thread each.
saved_stream() {
    drhook2tsv -q --run run drhook > timers.tsv
    statsum --per-thread each timers.tsv |
        awk -F'\t' 'NR > 1 { print $24 "|" $11 "|" $4 "|" $5 "|" $6 "|" $7 }' > expected
    if has tsv-summarize; then
        summariser tsv-summarize 'tsv-summarize -H -g 8 --count --mean 6 --min 6 --max 6 --stdev 6 timers.tsv'
    fi
    if has duckdb; then
        summariser DuckDB "duckdb -c \"COPY (SELECT name, count(*), avg(self_s), min(self_s), max(self_s),
            stddev(self_s) FROM read_csv('timers.tsv', delim = '\\t') GROUP BY name) TO '/dev/stdout' (DELIMITER '\\t')\""
    fi
    if has mawk; then
        summariser mawk 'mawk -F"\t" -v OFS="\t" -v OFMT=%.9f '\''NR > 1 { k = $8; x = $6 + 0
            if (!n[k]++) min[k] = max[k] = x; else if (x < min[k]) min[k] = x; else if (x > max[k]) max[k] = x
            s[k] += x; q[k] += x * x }
            END { for (k in n) { v = (q[k] - s[k] * s[k] / n[k]) / (n[k] - 1)
                print k, n[k], s[k] / n[k], min[k], max[k], sqrt(v > 0 ? v : 0) } }'\'' timers.tsv'
    fi
    if has datamash; then
        summariser datamash 'cut -f 6,8 timers.tsv | datamash -s --header-in -g 2 count 1 mean 1 min 1 max 1 sstdev 1'
    fi
    if has mlr; then
        summariser Miller 'mlr --tsv stats1 -a count,mean,min,max,stddev -f self_s -g name timers.tsv'
    fi
    release_peer 'statsum timers.tsv'
    race_peers 'statsum FILE' 3.3 'statsum timers.tsv'

    local name
    name=$(sed -n 2p timers.tsv | cut -f 8)
    if has mawk; then
        treegrep --no-header "$name" timers.tsv | cmp - <(mawk -F'\t' "\$8 == \"$name\"" timers.tsv)
        peer "mawk '\$8 == NAME'" "mawk -F'\\t' '\$8 == \"$name\"' timers.tsv"
    fi
    race_peers 'treegrep NAME FILE' 3 "treegrep $name timers.tsv"
}

# matcher NAME COMMAND: its output is msgmatch's, without the header and in any order.
matcher() {
    sh -c "$2" | sort | cmp - expected
    peer "$1" "$2"
}

messages() {
    mpilog2tsv --run run swift > requests.tsv
    msgmatch -q --no-header requests.tsv | sort > expected
    if has mawk; then
        matcher 'a mawk hash join' 'mawk -F"\t" -v OFS="\t" '\''NR > 1 {
            send = $5 == "send"
            key = $1 FS $2 FS (send ? $3 FS $4 : $4 FS $3) FS $6 FS $7 FS $8
            if (!(key in waiting)) { waiting[key] = $9 FS $10; next }
            split(send ? $9 FS $10 FS waiting[key] : waiting[key] FS $9 FS $10, t)
            delete waiting[key]
            print key, t[1], t[2], t[3], t[4], t[4] - t[1], t[1] - t[3], $11 }'\'' requests.tsv'
    fi
    if has duckdb; then
        matcher "DuckDB's join" "duckdb -c \"COPY (WITH q AS MATERIALIZED (FROM read_csv('requests.tsv', delim = '\\t'))
            SELECT s.run, s.step, s.rank, s.peer, s.subtype, s.tag, s.bytes, s.posted, s.done, r.posted, r.done,
                r.done - s.posted, s.posted - r.posted, s.unit
            FROM q s JOIN q r USING (run, step, subtype, tag, bytes)
            WHERE s.op = 'send' AND r.op = 'recv' AND s.rank = r.peer AND s.peer = r.rank)
            TO '/dev/stdout' (DELIMITER '\\t', HEADER false)\""
    fi
    release_peer 'msgmatch -q requests.tsv'
    race_peers 'msgmatch, 4 million requests' 5 'msgmatch -q requests.tsv'
}

# The real tables of 480 PETs, without the log's prefix, three times over.
esmf_run() {
    local archive=$SAMPLES/esmf/public/ufs-bmark-480/tables-480.tar.gz
    [ -f "$archive" ] || { echo '(the ESMF run is generated)' && generate esmf 1440 1000 7 esmf && return; }
    tar -xOf "$archive" | awk '/ Region .* Count / { column = index($0, " Region ") + 1; pets++ }
        column { table[pets] = table[pets] substr($0, column) "\n" }
        END { for (i = 0; i < 3 * pets; i++) {
            file = sprintf("esmf/ESMF_Profile.%04d", i); printf "%s", table[1 + i % pets] > file; close(file) } }'
}

# One real rank's report, 500 times over.
gptl_run() {
    local report=$SAMPLES/gptl/public/e3sm-hatchet/model_timing.0000 rank
    [ -f "$report" ] || { echo '(the GPTL run is generated)' && generate gptl 1000 1000 7 gptl && return; }
    for rank in $(seq 0 499); do
        sed "s/PROCESS *0 ( *0)/PROCESS $rank ( $rank)/" "$report" > "gptl/model_timing.$rank"
    done
}

mkdir esmf gptl swift
drhook_run drhook
main_job
converter drhook2tsv drhook 4 '/^ *[0-9]+ .*@[0-9]+/'
saved_stream
rm -r drhook timers.tsv

esmf_run
converter esmf2tsv esmf 2 '/^  /'
word_count_peer 'esmf/*'
race_peers 'esmf2tsv DIR | treemerge' 1 'esmf2tsv -q esmf | treemerge'
gptl_run
word_count_peer 'gptl/*'
release_peer 'gptl2tsv -q gptl'
race_peers 'gptl2tsv DIR' 1.4 'gptl2tsv -q gptl'
# The report has a row under each of a timer's callers.
converter 'gptl2tsv --no-split-shared' gptl 1.4 '/^[ *]+"/ && !seen[FILENAME, $2]++'
rm -r esmf gptl

generate swift 20 10000 10 swift
converter mpilog2tsv swift 3 '/[a-z] [0-9]+ 1 /'
messages
