#!/usr/bin/env bats
# Seeded damage of the kinds that jobs suffer, to every format's reports. Each case must give an error,
# a note that the sound report does not give, or the right records. SEED and DAMAGE_CASES give others.
# shellcheck disable=SC2016 # $0 is awk's

load helpers

CASES=${DAMAGE_CASES:-6}

# The small reports, some real ones, and the third-party samples where they are at hand.
reports() {
    small_reports
    ls "$DATA"/{drhook/callpath/drhook.prof.2,esmf/v891-plain-6pet/ESMF_Profile.{1,summary}} \
        "$DATA"/{gptl/cime-12r-2t/model_timing{.01,_stats},omegah/driver-plain.txt,swift/hydro3-2019/*rank2-step1.dat}
    [ ! -d "$SAMPLES" ] || for answers in "$SAMPLES"/*/public/ANSWERS.tsv; do
        sed -n '2s/\t.*//p' "$answers" | while read -r file; do
            find "${answers%/*}/$file" -type f | sort | sed -n 1p
        done
    done
}

# random_below N: a number from 0, the same in every run.
random_below() {
    random_state=$(((${random_state:-${SEED:-1}} * 48271 + 11) % 2147483647))
    random=$((random_state / 7 % $1))
}

# The notes, without what changes with a line's number or a value.
kinds_of_note() {
    sed 's/^[^ ]* [^ ]* note: //; s/[0-9.]//g' "$1" | sort -u
}

# convert_sound FILE...: the right records, and the notes that they come with.
convert_sound() {
    cat "$@" | prof2tsv > sound 2> sound.err || true
    kinds_of_note sound.err > sound.notes
}

# The columns that a row states itself. Others derive from lines that damage may have removed.
stated() {
    if sed -n 1p "$1" | holds metric; then cut -f 2,24 "$1"; else cut -f 3-5,8 "$1"; fi | sed 1d | sort -u
}

# judge all|some: the file "damaged" is reported, or gives all or some of the right records.
judge() {
    local status=0
    prof2tsv < damaged > out 2> err || status=$?
    [ $status -le 1 ]
    if [ $status -eq 1 ]; then
        grep -v ': note: ' err | holds '^prof2tsv: stdin:'
    elif [ -z "$(kinds_of_note err | comm -23 - sound.notes)" ]; then
        if [ "$1" = all ]; then
            diff sound out
        else
            stated out | comm -23 - <(stated sound) | is
        fi
    fi
}

@test "a hole of NUL bytes" {
    for report in $(reports); do
        convert_sound "$report"
        for _ in $(seq "$CASES"); do
            random_below "$(wc -c < "$report")" && start=$random
            random_below 4095 && size=$((random + 2))
            echo "$report: $size bytes from $start"
            { head -c "$start" "$report" && head -c "$size" /dev/zero && tail -c +$((start + size + 1)) "$report"; } > damaged
            judge all
        done
    done
}

@test "a hole among the rows of a table is an error in every format" {
    for report in $(small_reports); do
        word=$(prof2tsv -q --no-header "$report" | sed -n 1,2p | tail -n 1 | awk -F'\t' '{ split(NF == 9 ? $8 : NF == 25 ? $24 : $6, words, " ")
            for (i in words) if (length(words[i]) > length(longest) && words[i] !~ /^d0|%/) longest = words[i]; print longest }')
        # These rows hold no name, or one that every line which identifies the log holds too.
        case ${report##*/} in
        cmaq-rank.txt) word=3.0000 ;;
        gadget-2.txt) word=200.00 ;;
        swiftsteps*) word=' 1   ' ;;
        ufs*) word=0.25 ;;
        esac
        echo "$report: $word"
        awk -v word="$word" 'index($0, word) { sub(/.$/, "~~~~") } 1' "$report" | tr '~' '\000' | exits 1 prof2tsv
        says 'expected text, found NUL bytes'
    done
}

@test "a cut, perhaps padded with NUL bytes, and then another file" {
    for report in $(reports); do
        convert_sound "$report" "$report"
        for case in $(seq "$CASES"); do
            random_below "$(wc -c < "$report")"
            echo "$report: $random bytes, case $case"
            { head -c $random "$report" && head -c $((case % 3 ? 0 : 100)) /dev/zero && cat "$report"; } > damaged
            judge some
        done
    done
}

# mingle SEED BURST FILE...: the lines of the files, each in its order, in bursts of random length.
mingle() {
    awk -v seed="$1" -v burst="$2" 'FNR == 1 { files++ } { line[files, ++count[files]] = $0 }
        END { for (left = NR; left > 0;) {
            seed = seed * 48271 % 2147483647; file = 1 + int(seed / 7) % files
            for (k = 1 + int(seed / 1009) % burst; k > 0 && done[file] < count[file]; k--) { print line[file, ++done[file]]; left-- }
        } }' "${@:3}"
}

@test "two reports mingled without prefixes" {
    for report in $(reports); do
        convert_sound "$report" "$report"
        for case in $(seq "$CASES"); do
            random_below 1000000
            echo "$report: seed $((random + 1)), case $case"
            mingle $((random + 1)) $((case * case)) "$report" "$report" > damaged
            judge some
        done
    done
}

@test "ranks mingled with prefixes give exactly the records of their files" {
    for run in drhook/callpath/drhook.prof.{1..4} esmf/v891-plain-6pet/ESMF_Profile.{0..3} gptl/v8-4r-3t-cpu-fulltree-on/timing.00000{0..3}; do
        files+=("$DATA/$run")
    done
    for first in 0 4 8; do
        prof2tsv -q --run r "${files[@]:first:4}" > expected
        for prefix in ' %d: ' '[%d] ' '[1,%d]<stdout>:' 'nid001 %d: '; do
            for rank in 0 1 2 3; do
                awk -v prefix="$prefix" -v rank=$rank '{ printf prefix "%s\n", rank, $0 }' "${files[first + rank]}" > "tagged$rank"
            done
            mingle $((first + 1)) 3 tagged{3,1,0,2} | prof2tsv -q --run r | diff expected -
        done
    done
}

@test "a report that is repeated is an error, or another run, and never doubles the first" {
    for report in $(reports); do
        echo "$report"
        prof2tsv -q < "$report" > sound || true
        status=0
        cat "$report" "$report" | prof2tsv > out 2> err || status=$?
        if [ "$(format_of "$report")" = ramses ]; then
            cmp sound out # its tables are cumulative, so the second takes the place of the first
        else
            [ $status -eq 1 ] || grep -q ': note: ' err
        fi
        [ $status -eq 1 ] || head -n "$(wc -l < sound)" out | cut -f 1,2,4 | diff - <(cut -f 1,2,4 sound)
    done
}

# stale OLD NEW: the directory "run" holds the new run's files over the old one's.
stale() {
    rm -rf run
    mkdir run
    cp "$DATA/$1"/* run
    cp -f "$DATA/$2"/* run
}

@test "ranks that an earlier and larger run left are an error" {
    stale drhook/wall12 drhook/wall4-worker
    exits 1 drhook2tsv run
    says "run/drhook.prof.5:" "a run of 12 ranks, but others of run 'run' state 4"
    cat run/drhook.prof.* | exits 1 drhook2tsv
    stale esmf/v891-plain-6pet esmf/v891-dup-4pet
    exits 1 esmf2tsv run
    says "run 'run' has 6 ranks, but its summary states 4"
    stale esmf/v820-names-6pet esmf/v820-open-4pet
    exits 1 prof2tsv run
    says 'its summary states 4'
    stale gptl/v8-4r-3t-cpu-fulltree-on gptl/v8-4r-3t-cpu-fulltree-on
    cp run/timing.000003 run/timing.000004
    exits 1 gptl2tsv run
    says 'has 5 ranks, but its summary states 4'
    sed 's/proc#2/proc#3/' "$SMALL/drhook.txt" | exits 1 drhook2tsv
    says 'this is rank 2, but' 'stated to have 2 ranks'
}
