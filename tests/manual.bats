#!/usr/bin/env bats
# The pages and the README say what the tools do.

load helpers
load tools
load support/examples
load support/launchers

# Runs a script beside the tests' runs. It must succeed, and write something.
run_examples() {
    local folder
    folder=$(mktemp -d ./examples.XXXXXX)
    cat > "$folder/script"
    ln -s "$DATA"/{drhook,esmf,gptl,omegah,steps,swift}/* "$folder"
    (cd "$folder" && bash -e -o pipefail script < /dev/null) > out
    [ -s out ]
}

equals_one_pass() {
    (cd "$DATA/drhook" && drhook2tsv wall12) | statsum --threshold 1 | cmp - out
}

# accepted_options TOOL: the options in its --help.
accepted_options() {
    "$1" --help | awk '/^  -/ { for (i = 1; $i ~ /^-/; i++) print $i }' | tr -d , | sort
}

# The options in the mdoc lines on standard input. Fl holds until the next macro.
options_in() {
    awk '{ sub(/^\./, ""); is_option = 0
        for (i = 1; i <= NF; i++)
            if ($i ~ /^[A-Z][a-z]$/) is_option = $i == "Fl"
            else if (is_option && $i !~ /^[,.|]$/) print "-" $i }' | sort
}

# entries PAGE: a line for each entry of options. It starts with the page that the entry points
# to, if its text starts with "See", and otherwise with "here".
entries() {
    awk '/^\.It Fl / { entry = $0; getline; place = "here"
        if ($0 == "See") { getline; place = $2 "." $3 }
        print place, entry }' "$ROOT/man/$1"
}

@test "each tool's page has the options of its --help, and no others" {
    for tool in "${TOOLS[@]%% *}"; do
        entries "$tool.1" | options_in | diff <(accepted_options "$tool") -
    done
}

@test "an option that points to another page is explained there" {
    for tool in "${TOOLS[@]%% *}"; do
        entries "$tool.1" | grep -v '^here ' > pointers
        while read -r page entry; do
            entries "$page" | grep '^here ' | options_in > explained
            options_in <<< "$entry" | comm -23 - explained | is
        done < pointers
    done
}

@test "a SYNOPSIS has no option that its tool lacks" {
    for tool in "${TOOLS[@]%% *}"; do
        sed -n '/^\.Sh SYNOPSIS/,/^\.Sh DESCRIPTION/p' "$ROOT/man/$tool.1" | options_in |
            comm -23 - <(accepted_options "$tool") | is
    done
}

@test "the examples of the tools' pages run" {
    needs gnuplot
    for tool in "${TOOLS[@]%% *}"; do
        examples "$tool.1" | run_examples
    done
}

@test "the tour and the recipes for the former scripts run" {
    needs gnuplot
    sed -n '/^\.Sh THE FIRST DAY/,/^\.Sh MANY/s/^\.Ss //p' "$ROOT/man/proftsv.7" > subsections
    grep -c . subsections | is 19
    while read -r subsection; do
        { examples proftsv.7 "$subsection" && echo 'find . -name "*.png"'; } | run_examples
    done < subsections
}

@test "the recipe for xargs equals one pass" {
    examples proftsv.7 xargs | run_examples
    equals_one_pass
}

@test "the recipe for GNU parallel equals one pass, whatever its shell" {
    needs parallel
    for shell in sh bash; do
        examples proftsv.7 'GNU parallel' | PARALLEL_HOME=$PWD PARALLEL_SHELL=$shell run_examples
        equals_one_pass
    done
}

# launched COMMAND: the recipe for launchers, with this command in place of srun's.
launched() {
    examples proftsv.7 'srun, mpirun or mpiexec' | sed "s|^srun -n 4|$1|" | run_examples
    equals_one_pass
}

@test "the recipe for launchers equals one pass under Slurm, also with more tasks than files" {
    needs_slurm
    launched 'srun -n 4'
    launched 'srun -n 14'
}

@test "so it does under Open MPI" {
    needs_open_mpi
    launched 'mpirun -n 4'
}

@test "so it does under MPICH, also within a batch job" {
    needs_mpich
    launched "$MPICH_MPIEXEC -n 4"
    SLURM_PROCID=0 SLURM_NTASKS=4 launched "$MPICH_MPIEXEC -n 4"
}

@test "proftsv(5) has the columns that the tools write" {
    {
        drhook2tsv "$SMALL/drhook.txt" | sed -n 1p
        drhook2tsv "$SMALL/drhook.txt" | statsum | sed -n 1p
        mpilog2tsv "$SMALL/swift.txt" | sed -n 1p
        mpilog2tsv "$SMALL/swift.txt" | msgmatch -q | sed -n 1p
        timers | statsum --partial | sed -n 1p
    } | tr '\t' ' ' | diff - <(sed -n 's/^\.D1 //p' "$ROOT/man/proftsv.5")
}

@test "the README shows the demo's table" {
    cat "$DATA"/drhook/wall12/drhook.* | drhook2tsv | statsum --threshold 0.1 --table | sed -n 1,6p |
        diff - <(sed -n '/^toy: /,/^\.\.\./p' "$ROOT/README.md" | sed '$d')
}

@test "and its findings" {
    (cd "$ROOT" && profreport tests/data/drhook/wall12) > report
    sed -n '/^It then runs/,/^<img/p' "$ROOT/README.md" | sed '1,3d' | sed '/^```/,$d' > shown
    holds 'balance gains' shown
    grep -xF -A "$(($(wc -l < shown) - 1))" "$(sed -n 1p shown)" report | diff shown -
}

# readme_rows HEADING: the rows of the table under that heading.
readme_rows() {
    awk -v heading="## $1" '/^## / { here = index($0, heading) } here && /^[|] /' "$ROOT/README.md" | sed 1d
}

@test "the README's table of models has every format" {
    readme_rows 'From a model' > rows
    for format in $(prof2tsv --formats --no-header | cut -f 1); do
        holds "\`$format\`" rows
    done
}

@test "the README's pipelines run" {
    ln -s "$DATA/drhook/wall12" n256
    ln -s "$DATA/drhook/wall4-worker" n128
    ln -s "$DATA/drhook/serial" n64
    ln -s "$DATA/esmf/nightly/day1" OLD
    ln -s "$DATA/esmf/nightly/day2" NEW
    ln -s "$DATA/steps/running" LOG
    # shellcheck disable=SC2016 # Markdown's backquotes
    readme_rows 'From a question' | grep -o '`[^`]*`' | sed 's/`//g; s/\\|/|/g; s/^[.][.][.]/prof2tsv DIR/' > pipelines
    grep -c . pipelines | is 18
    mkdir history
    prof2tsv OLD | statsum > history/old.tsv
    while read -r pipeline; do
        case $pipeline in
        *msgmatch*) run=swift/hydro3-2019 ;;
        *statgate* | *statlayout*) run=esmf/nightly/day2 ;;
        *) run=esmf/v891-plain-6pet ;;
        esac
        ln -sfn "$DATA/$run" DIR
        bash -o pipefail -c "${pipeline% > *}" < /dev/null | holds .
    done < pipelines
}
