#!/usr/bin/env bats
# Reports as users keep them.
# shellcheck disable=SC2086,SC2016 # a converter is several words; $0 is awk's

load helpers
load tools

# same_after COMMAND...: changed by the command, each report gives the same records.
same_after() {
    local report file
    for report in "${REPORTS[@]}"; do
        file=$SMALL/${report##* }.txt
        "$@" < "$file" | ${report% *} -q > changed
        ${report% *} -q < "$file" | diff - changed
    done
    for file in drhook/callpath/drhook.prof.1 esmf/v820-names-6pet/ESMF_Profile.summary \
        esmf/v891-log-indent/PET1.ESMF_LogFile gptl/cime-12r-2t/model_timing{.01,_stats} \
        gptl/v5-4r-2t-cpu-on-imperfect/timing.{0,2,summary} omegah/driver-{names,3ranks-tagged}.txt; do
        "$@" < "$DATA/$file" | "${file%%/*}2tsv" -q > changed
        "${file%%/*}2tsv" -q < "$DATA/$file" | diff - changed
    done
}

@test "CRLF" {
    same_after sed $'s/$/\r/'
}

@test "a byte-order mark" {
    same_after sh -c 'printf "\357\273\277"; cat'
}

@test "no final newline" {
    same_after awk 'NR > 1 { printf "\n" } { printf "%s", $0 }'
}

@test "trailing blanks trimmed, or added" {
    same_after sed 's/ *$//'
    same_after sed 's/$/  /'
}

@test "blank lines added" {
    same_after sed G
}

@test "a title before, and a job log round it" {
    same_after sh -c 'printf "Timings of run 7, second try\n=====\n\n"; cat'
    same_after sh -c 'printf "+ srun ./model\n 12 steps done\n"; cat
        printf "\nJob 4711 finished\n  Elapsed: 00:12:34\n2026-01-01 12:00:00 cleanup of 3 nodes took 1.5 s\nbye"'
}

@test "reports without final newlines, joined by cat" {
    for report in 'drhook2tsv drhook' 'esmf2tsv esmf' 'esmf2tsv esmf-summary' 'gptl2tsv gptl-summary'; do
        file=$SMALL/${report##* }.txt
        printf %s "$(cat "$file")" "$(cat "$file")" | ${report% *} -q | diff - <(cat "$file" "$file" | ${report% *} -q)
    done
}

@test "stripped indentation is named where it held the tree" {
    for file in esmf/v891-plain-6pet/ESMF_Profile.0 gptl/cime-12r-2t/model_timing.01 drhook/callpath/drhook.prof.1; do
        sed 's/^[[:blank:]]*//' "$DATA/$file" | exits 1 "${file%%/*}2tsv"
        says indentation stripped
    done
    file=$DATA/drhook/names/drhook.prof.1
    sed 's/^[[:blank:]]*//' "$file" | drhook2tsv -q | diff - <(drhook2tsv -q < "$file")
}

@test "no-break spaces and colour codes are named" {
    sed $'s/  /\302\240 /g' "$SMALL/esmf.txt" | exits 1 esmf2tsv
    says 'no-break spaces'
    sed $'s/.*/\033[32m&\033[0m/' "$SMALL/gptl.txt" | exits 1 gptl2tsv
    says 'colour codes'
}
