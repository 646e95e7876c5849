# Shared by all tests. Each runs in an empty folder of its own.
# shellcheck disable=SC2034,SC2154 # variables for the tests, and those that Bats sets

bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
DATA=$ROOT/tests/data
SMALL=$DATA/small
CASES=$DATA/cases
SUPPORT=$ROOT/tests/support
SAMPLES=${PROFTSV_SAMPLES:-$ROOT/../shared/samples}
RUNS=${PROFTSV_RUNS:-$SAMPLES/../runs}
TAB=$'\t'
export PATH=${PROFTSV_BIN:-$ROOT/bin}:${PROFTSV_HELPERS:-$ROOT/.build/helpers}:$PATH
export LC_ALL=C
# A sanitizer's own status must not pass for one of ours. A tool that stops at an error leaves its
# memory to the system; that the others free everything is checked by the fuzzer.
export ASAN_OPTIONS=exitcode=99:detect_leaks=0 UBSAN_OPTIONS=exitcode=99 TSAN_OPTIONS=exitcode=99
unset THRESHOLD_PERCENT

setup() {
    set -o pipefail
    exec < /dev/null
    mkdir "$BATS_TEST_TMPDIR/work"
    cd "$BATS_TEST_TMPDIR/work" || return
}

# in_case NAME: works on a copy of that case's files.
in_case() {
    mkdir "$BATS_TEST_TMPDIR/$1"
    cp -R "$CASES/$1/." "$BATS_TEST_TMPDIR/$1"
    cd "$BATS_TEST_TMPDIR/$1" || return
}

# Writing streams. A record is given with | for its tabs.

records() {
    printf '%s\n' "$@" | tr '|' '\t'
}

# timers 'RUN|RANK|THREAD|CALLS|INCL|SELF|WALL|PATH'...: the name comes from the path.
timers() {
    records 'run|rank|thread|calls|incl_s|self_s|wall_s|name|path'
    records "$@" | awk -F'\t' -v OFS='\t' 'NF { $9 = $8; sub(/.*;/, "", $8); print }'
}

requests() {
    records 'run|step|rank|peer|op|subtype|tag|bytes|posted|done|unit' "$@"
}

# Checking

# pick COLUMN...: those columns of each record, parted by |.
pick() {
    awk -F'\t' -v wanted="$*" '
        NR == 1 {
            for (i = 1; i <= NF; i++) at[$i] = i
            n = split(wanted, names, " ")
            for (i = 1; i <= n; i++) if (!(names[i] in at)) { print "no column " names[i]; exit 1 }
            next
        }
        { for (i = 1; i <= n; i++) printf "%s%s", $(at[names[i]]), i < n ? "|" : "\n" }'
}

# is LINE...: standard input is exactly these lines.
is() {
    if [ $# -eq 0 ]; then
        diff /dev/null -
    else
        diff <(printf '%s\n' "$@") -
    fi
}

# holds GREP_ARGUMENT...: some line matches. Unlike grep -q, it reads to the end.
holds() {
    grep "$@" | cat > /dev/null
}

# exits STATUS COMMAND...: leaves the output in the file out, and the messages in err.
exits() {
    local expected=$1 status=0
    shift
    "$@" > out 2> err || status=$?
    cat > /dev/null # or whatever writes to the command could die of a closed pipe
    if [ "$status" -ne "$expected" ]; then
        echo "expected status $expected, got $status: $*"
        cat err
        return 1
    fi
}

# says TEXT...: the messages hold each text.
says() {
    local text
    for text; do
        grep -qF -- "$text" err || { echo "expected '$text' in:" && cat err && return 1; }
    done
}

# refuses STATUS TEXT COMMAND...: one message with the text, and no output.
refuses() {
    local status=$1 text=$2
    shift 2
    exits "$status" "$@"
    says "$text"
    is < out
    grep -vc ': note: ' err | is 1
}

# total NAME COLUMN DECIMALS: how many records have a name that matches, and their sum in the column.
total() {
    pick name "$2" | awk -F'|' -v name="^($1)$" -v form="%d %.$3f\n" '$1 ~ name { n++; sum += $2 } END { printf form, n, sum }'
}

# first_finding OPERAND...: the claim with which profreport opens.
first_finding() {
    profreport -q "$@" | sed -n 's/^1\. //p'
}

# shellcheck source=tests/support/agree.bash
. "$SUPPORT/agree.bash"
# shellcheck source=tests/support/answers.bash
. "$SUPPORT/answers.bash"

# small_reports [--new]: a small report of each layout that prof2tsv reads, or of those that have no
# tool of their own. Each is named FORMAT.txt or FORMAT-LAYOUT.txt. That of nemowait is left out,
# since it is read only when --format names it.
small_reports() {
    local format
    for format in $(prof2tsv --formats --no-header | cut -f 1); do
        case ${1:-}$format in
        --newdrhook | --newesmf | --newgptl | --newomegah | --newswift | *nemowait) ;;
        *) printf '%s\n' "$SMALL/$format"*.txt | grep -E "/$format(-[^/]*)?\.txt$" ;;
        esac
    done
}

format_of() {
    basename "$1" .txt | cut -d - -f 1
}

# What a test needs

needs_samples() {
    [ -d "$SAMPLES" ] || skip 'the third-party samples are not here'
}

needs_runs() {
    [ -d "$RUNS" ] || skip 'the third-party runs are not here'
}

# A missing program fails in CI, where everything is installed.
needs() {
    command -v "$1" > /dev/null || [ -n "${CI:-}" ] || skip "$1 is not installed"
}
