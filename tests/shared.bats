#!/usr/bin/env bats
# The rules that all tools share.
# shellcheck disable=SC2086 # a tool is several words

load helpers
load tools

@test "the list of tools is whole" {
    printf '%s\n' "${TOOLS[@]%% *}" | sort | diff - <(basename -s .c "$ROOT"/bin/*.c)
}

@test "a file, a dash and no operand give the same output" {
    for tool in "${TOOLS[@]/profreport/statsum}"; do # a report names its operands
        input_for "$tool" > in
        $tool -q in > expected
        [ -s expected ]
        $tool -q - < in | cut -f 2- | cmp - <(cut -f 2- expected)
        $tool --quiet < in 2>&1 | cut -f 2- | cmp - <(cut -f 2- expected)
    done
}

@test "--no-header leaves out the first line" {
    for tool in "${TOOLS[@]/tsv2folded/statsum}"; do
        [ "$tool" != profreport ] || continue
        input_for "$tool" > in
        $tool -q --no-header in | cmp - <($tool -q in | tail -n +2)
    done
}

@test "empty input is an error" {
    for tool in "${TOOLS[@]}"; do
        refuses 1 'stdin:1: expected' $tool < /dev/null
        says 'empty input'
    done
}

@test "a header alone is an empty result" {
    for tool in statsum treemerge treeinvert; do
        timers | exits 0 $tool
        grep -c . out | is 1
    done
    timers | exits 0 statsum --table
    says 'no records'
}

@test "a missing, unreadable or directory operand is an error" {
    mkdir directory
    ln -s loop loop # which not even root can read
    for tool in "${TOOLS[@]}"; do
        refuses 1 "${tool%% *}: missing: cannot open" $tool missing
        refuses 1 'loop: cannot open' $tool loop
        refuses 1 'directory: ' $tool directory
    done
}

@test "compressed input and UTF-16 are refused by name" {
    for tool in "${TOOLS[@]}"; do
        input_for "$tool" > in
        gzip -c in | refuses 1 'stdin:1: expected text, found compressed data; pipe it through zcat' $tool
        { printf '\377\376' && iconv -f UTF-8 -t UTF-16LE in; } | refuses 1 'UTF-16' $tool
        tr '\n' '\r' < in | refuses 1 'CR alone' $tool
    done
    printf '\050\265\057\375data' | refuses 1 compressed drhook2tsv
    iconv -f UTF-8 -t UTF-16LE "$SMALL/drhook.txt" | refuses 1 'UTF-16' drhook2tsv
}

@test "a closed pipe ends a tool quietly, even if SIGPIPE was ignored" {
    mkfifo pipe
    for tool in "${TOOLS[@]}"; do
        input_for "$tool" > in
        # shellcheck disable=SC2094 # opening both ends and closing one leaves a pipe without a reader
        (trap '' PIPE && exec 5<> pipe 6> pipe 5<&- && exec $tool -q in >&6 2> err) || echo $? > status
        is 141 < status
        is < err
        rm status
    done
}

@test "a full disk is an error" {
    [ -w /dev/full ] || skip 'there is no /dev/full'
    for tool in "${TOOLS[@]}"; do
        input_for "$tool" > in
        refuses 1 'stdout: cannot write: No space' sh -c "$tool in > /dev/full"
        refuses 1 'cannot write' sh -c "$tool --help > /dev/full"
    done
}

# A sanitizer needs a huge address space, so there the limit is left out.
limited() {
    if (ulimit -v 100000 && statsum --version) > /dev/null 2>&1; then
        (ulimit -v 100000 && "$@")
    else
        "$@"
    fi
}

@test "an endless line is refused in little memory" {
    for tool in "${TOOLS[@]}"; do
        refuses 1 ':1: the line is longer than the limit of 1 MiB' limited $tool /dev/zero
    done
}

@test "a line of exactly 1 MiB is read, and one byte more is not" {
    line() { awk -v len="$1" 'BEGIN { s = "x"; while (length(s) < len) s = s s
        print "r\t0\t0\t1\t1\t1\t\ta\t" substr(s, 1, len - 17) ";a" }'; }
    line 1048576 | statsum | pick name | is a
    line 1048577 | refuses 1 '1 MiB' statsum
    line 600000 | cut -f 9 | sed 's/;a/ 1/' | exits 1 folded2tsv --unit s
    says 'record would be longer'
}

@test "a depth of 512 is read, and 513 is refused in little memory" {
    path=$(seq -s ';' 512)
    for tool in statsum treemerge treeinvert 'treegrep -e*' scatterdat tsv2folded; do
        timers "r|0|0|1|1.0|1.0||${path%;}" | exits 0 $tool
        timers "r|0|0|1|1.0|1.0||0;${path%;}" | exits 1 limited $tool
        says 'stdin:2: the path is deeper than the limit of 512'
    done
    for depth in 512 513 3000; do
        for format in drhook esmf gptl omegah folded; do
            awk -v format=$format -v depth=$depth -f "$SUPPORT/deep.awk" > in
            tool=${format}2tsv
            exits $((depth > 512)) limited ${tool/folded2tsv/folded2tsv --unit=s} -q in
            if [ $depth -gt 512 ]; then
                says 'limit of 512'
                grep -c . err | is 1
            fi
        done
    done
}

@test "NUL and bytes that are not UTF-8 pass through names" {
    for tool in "${CONVERTERS[@]}"; do
        input_for "$tool" | sed 's/halo/h~l^/; s/SOLVE/h~l^/; s/rho/h~l^/' | tr '~^' '\000\377' | $tool -q > out
        grep -q $'h%00l\377' out
    done
    timers $'r|0|0|1|1.0|1.0||h%00l\377' > in
    for tool in statsum treemerge treeinvert 'treegrep -e*' 'scatterdat --series name'; do
        $tool in | holds $'h%00l\377'
    done
}

@test "zeros where a killed job's rows should be are damage" {
    { cat "$SMALL/drhook.txt" && head -c 300 /dev/zero; } | exits 1 drhook2tsv
    says 'NUL bytes'
}

@test "a locale with a decimal comma changes nothing" {
    export LC_ALL=de_DE.UTF-8
    [ "$(env printf %.1f 1 2> /dev/null)" = 1,0 ] || [ -n "${CI:-}" ] || skip 'there is no German locale'
    env printf '%.1f\n' 1 | is 1,0
    for tool in "${TOOLS[@]}"; do
        LC_ALL=C input_for "$tool" > in
        $tool -q in | cmp - <(LC_ALL=C $tool -q in)
    done
}

@test "an unknown option, or a missing or bad value, is a usage error" {
    for tool in "${TOOLS[@]}"; do
        refuses 2 '--frobnicate' $tool --frobnicate
        refuses 2 '-Z' $tool -Z
    done
    refuses 2 '--top needs a value' statsum --top
    for use in 'statsum --top='{0,-1,1.5,x,} 'statsum --threshold='{-1,nan,1%} 'statsum --percentiles='{101,'5,'} \
        'statsum --by=a,,b' 'statsum --per-thread=mean' 'statsum --absent=one' 'treemerge --depth=0' \
        'drhook2tsv --column=pes' 'drhook2tsv --run=' 'mpilog2tsv --hz='{0,fast} 'mpilog2tsv --send-type=x' \
        'folded2tsv --unit=h' 'statdiff --stat=min' 'statdiff --fail-above=x' 'scatterdat --bins=0' \
        'scatterdat --plot=all'; do
        option=${use#* }
        refuses 2 "${option%%=*}: expected" $use
    done
}

@test "--help and --version go to standard output" {
    for tool in "${TOOLS[@]%% *}"; do
        exits 0 $tool --help
        grep -q "^usage: $tool " out
        grep -q "^example: .*$tool" out
        is < err
        $tool --version | holds "^$tool (proftsv) [0-9]"
    done
}

@test "a message cannot drive the terminal" {
    exits 1 drhook2tsv $'a\e[2J\nb'
    is 'drhook2tsv: a%1B[2J%0Ab: cannot open: No such file or directory' < err
}
