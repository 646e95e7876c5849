#!/usr/bin/env bats
# What holds for every format.
# shellcheck disable=SC2016,SC2317 # $0 is awk's, and each_report calls the checks

load helpers

# same_after COMMAND...: changed by the command, each report gives the same records.
same_after() {
    local report
    for report in $(small_reports); do
        echo "$report"
        "$@" < "$report" | prof2tsv -q --all-columns > changed
        prof2tsv -q --all-columns < "$report" | diff - changed
    done
}

# A long log, of which a pipe's reader cannot keep much.
long_log() {
    awk -v lines="$1" 'BEGIN { for (i = 1; i <= lines; i++) printf " step %d of the model, residual %g, no trouble\n", i, 1 / i }'
}

@test "every format has a small report, a test and an entry in the manual" {
    for format in $(prof2tsv --formats --no-header | cut -f 1); do
        [ -f "$SMALL/$format.txt" ]
    done
    for report in $(small_reports --new); do
        [ -f "$ROOT/tests/format-$(format_of "$report").bats" ]
        holds -x ".Ss $(format_of "$report")" "$ROOT/man/proftsv-formats.7"
    done
}

@test "each report is taken for its own format, and for no other" {
    for report in $(small_reports); do
        echo "$report"
        prof2tsv --list "$report" | pick format | is "$(format_of "$report")"
        for format in $(prof2tsv --formats --no-header | cut -f 1 | grep -vx "$(format_of "$report")"); do
            refuses 1 "(format $(format_of "$report"))" prof2tsv --format "$format" "$report"
        done
    done
}

# Some real logs hold a second library's table beside their own.
@test "so is each real sample" {
    needs_samples
    for format in $(prof2tsv --formats --no-header | cut -f 1); do
        [ -d "$SAMPLES/$format" ] || continue
        find "$SAMPLES/$format" -mindepth 3 -type f ! -name '*.tar.*' -exec prof2tsv --list --no-header {} + 2> /dev/null |
            awk -F'\t' -v format="$format" '$1 == format { own++ } $1 != format { others[$1] }
                END { if (!own) print format " is not found"; for (other in others) print format " has " other }' || true
    done | sort | is 'amrex has petsc' 'cime has esmf' 'petsc has amrex'
}

@test "and each real run" {
    needs_runs
    for folder in "$RUNS"/*/; do
        prof2tsv -q --list --no-header --recursive "$folder" | cut -f 1 | sort -u | xargs echo "$(basename "$folder"):"
    done | is 'amrex: amrex' 'cime: cime' 'cmaq: cmaq' 'enzo: enzo' 'esmf: esmf' 'gadget: gadget' 'gptl: gptl' 'nemo: nemo' \
        'oops: oops' 'petsc: petsc' 'ramses: ramses' 'roms: roms' 'swift: swiftsteps' 'ufs: fms' 'wrf: wrf'
}

@test "ordinary text is taken for no format, nor is the source that reads them" {
    cat "$ROOT"/{Makefile,.ci/run} "$ROOT"/lib/{base,stream}/* "$ROOT"/lib/formats/*.[ch] "$ROOT"/lib/{convert,formats}/*/* > text
    long_log 100 >> text
    refuses 1 'found no table' prof2tsv text
    refuses 1 'found no table' prof2tsv "$SMALL/folded.txt"
}

@test "a format's own tool names any other format, and prof2tsv" {
    for report in $(small_reports); do
        for tool in drhook2tsv esmf2tsv gptl2tsv omegah2tsv mpilog2tsv 'folded2tsv --unit=s'; do
            [ "${tool/mpilog/swift}" != "$(format_of "$report")2tsv" ] || continue
            echo "$tool $report"
            # shellcheck disable=SC2086 # a tool is several words
            { long_log 200 && cat "$report"; } | exits 1 $tool
            says "(format $(format_of "$report"))" prof2tsv
        done
    done
}

@test "CRLF, a byte-order mark, and no final newline" {
    same_after sed $'s/$/\r/'
    same_after sh -c 'printf "\357\273\277"; cat'
    same_after awk 'NR > 1 { printf "\n" } { printf "%s", $0 }'
}

@test "trailing blanks trimmed or added, and blank lines added" {
    same_after sed 's/ *$//'
    same_after sed 's/$/  /'
    same_after sed G
}

@test "a job log round the report, short or too long to keep" {
    long_log 6000 > long
    same_after sh -c 'printf "+ srun ./model\n 12 steps done\n"; cat
        printf "\nJob 4711 finished\n  Elapsed: 00:12:34\n2026-01-01 12:00:00 cleanup of 3 nodes took 1.5 s\nbye"'
    same_after sh -c 'cat long - long'
}

@test "each launcher's prefix, with another rank's lines between" {
    for prefix in '  0: |  1: ' '[0] |[1] ' '[1,0]<stdout>:|[1,1]<stdout>:' '[job@1,0]<stdout>: |[job@1,1]<stdout>: ' \
        'node7 0: |node7 1: ' '2026-01-01T12:00:00.125:  0: |2026-01-01T12:00:00.125:  1: '; do
        same_after awk -v own="${prefix%|*}" -v other="${prefix#*|}" '{ print own $0; print other "still waiting" }'
    done
    same_after sed 's/^/2026-01-01T12:00:00.125: /'
}

# What each small report gives, going by proftsv-formats(7): each rank's timers, self times that can
# be added up, and a mean for most regions.
gives() {
    case $1 in
    drhook | esmf | esmf-log | flash | gptl | mitgcm | omegah | tau | tau-flat | wrf | wrf-adaptive) echo ranks self mean ;;
    cmaq | cmaq-533 | cmaq-rank | swiftsteps | swiftsteps-early | swiftsteps-stdout | ufs | ufs-atmsteps) echo ranks self mean ;;
    gadget | gadget-* | ramses | ramses-serial | roms-adjoint) echo self mean ;;
    roms | roms-2013 | roms-nested) echo part mean ;; # their rows of messages have no self time
    enzo | enzo-* | oops) echo mean ;;
    fms-rank | gstats-task | um-rank) echo ranks mean ;;
    amrex | esmf-summary | flash-statistics | icon | icon-one-rank | mpas | nemo) echo self mean ;;
    cice | fms | fms-2002 | fms-no-hits | gptl-summary | gstats | nemo-5 | petsc-gpu | um | um-7 | um-lfric) echo mean ;;
    cice-3 | cice-plain | cime | cime-cmeps | icon-2014 | petsc) echo max ;;
    swift) echo requests ;;
    *) echo "say in gives() what $1 has" >&2 && return 1 ;;
    esac
}

# takes COMMAND...: it gives a record for the file `in`.
takes() {
    "$@" -q in > out
    [ "$(grep -c . out)" -gt 1 ]
}

# advises CAUSE COMMAND...: it refuses the file `in`, and says what to do after a semicolon.
advises() {
    local status=0
    "${@:2}" -q in > out 2> err || status=$?
    [[ $status == 1 && $(< err) == *"$1"*'; '* ]] || { echo "${*:2}: status $status, and not '$1':" && cat err && return 1; }
}

# each_report CHECK: calls it with what each report of times gives, and two runs of that in `in`.
each_report() {
    local report name has
    for report in $(small_reports); do
        name=${report##*/}
        has=$(gives "${name%.txt}")
        [ "$has" != requests ] || continue
        echo "$name: $has"
        { prof2tsv -q --run a "$report" && prof2tsv -q --run b "$report"; } > in
        "$1" "$has"
    done
}

@test "the rank tools take the formats with each rank's self times, and refuse the others" {
    check() {
        case $1 in
        'ranks self'*)
            takes rankbalance
            takes rankmap
            rankoutliers -q in > out
            ;;
        ranks*) for tool in rank{balance,map,outliers}; do advises 'has no self time' "$tool"; done ;;
        *) for tool in rank{balance,map,outliers}; do advises 'found summaries' "$tool"; done ;;
        esac
    }
    each_report check
}

@test "treeinvert and tsv2folded take the formats with self times, and refuse the others" {
    check() {
        if [[ $1 == *self* ]]; then
            takes tsv2folded
            treeinvert -q in | treemerge -q | holds "^b$TAB"
        elif [[ $1 == part* ]]; then
            advises 'no self time' tsv2folded
            takes treeinvert
        else
            advises 'no self time' tsv2folded
            advises self treeinvert
        fi
    }
    each_report check
}

@test "every format is summarised and compared, by its maxima if it has no means" {
    check() {
        treemerge -q in | statgate -q --stat "${1##* }" | holds "^b$TAB"
        takes statsum
        # Run b gets twice the ranks, so that there is a scaling.
        awk -F'\t' -v OFS='\t' 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
            NR > 1 { $(at["ranks"]) = $(at["run_ranks"]) = $1 == "a" ? 16 : 32 } 1' out > sizes
        mv out in
        takes statdiff --stat "${1##* }"
        statscale -q --stat "${1##* }" sizes | holds "^b$TAB"
        if [ "$1" = max ]; then
            for tool in stat{diff,gate,scale}; do advises 'no mean' "$tool" --stat mean; done
        fi
    }
    each_report check
}

@test "a log of messages is taken by statsum and msgmatch alone" {
    prof2tsv -q "$SMALL/swift.txt" > in
    takes statsum
    takes msgmatch
    for tool in treemerge treeinvert tsv2folded rank{balance,map,outliers} stat{diff,gate,scale,layout} msgblame; do
        advises 'found requests' "$tool"
    done
}
