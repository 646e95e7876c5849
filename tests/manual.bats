#!/usr/bin/env bats
# The pages and the README say what the tools do.

load helpers
load tools

# examples PAGE [SUBSECTION]: its displays, as a script.
examples() {
    awk -v wanted="${2:-}" '/^\.S[hs] / { section = substr($0, 5) } /^\.Ed/ { shown = 0 }
        shown { sub(/^\$ /, ""); gsub(/\\e/, "\\"); print }
        /^\.Bd -literal/ { shown = wanted == "" || section == wanted }' "$ROOT/man/$1"
}

# Runs a script beside the tests' runs. It must succeed, and write something.
run_examples() {
    local folder
    folder=$(mktemp -d ./examples.XXXXXX)
    cat > "$folder/script"
    ln -s "$DATA"/{drhook,esmf,gptl,omegah,swift}/* "$folder"
    (cd "$folder" && bash -e -o pipefail script < /dev/null) > out
    [ -s out ]
}

equals_one_pass() {
    (cd "$DATA/drhook" && drhook2tsv wall12) | statsum --threshold 1 | cmp - out
}

@test "each tool's page has the options of its --help, and no others" {
    for tool in "${TOOLS[@]%% *}"; do
        $tool --help | awk '/^  -/ { for (i = 1; $i ~ /^-/; i++) print $i }' | tr -d , | sort > accepted
        awk '/^\.It Fl / { flag = 0; for (i = 2; i <= NF; i++)
                if ($i ~ /^(Fl|Ar|Cm)$/) flag = $i == "Fl"; else if (flag && $i != ",") print "-" $i }' \
            "$ROOT/man/$tool.1" | sort | diff accepted -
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
    sed -n '/^\.Sh QUESTIONS/,/^\.Sh MANY/s/^\.Ss //p' "$ROOT/man/proftsv.7" > subsections
    grep -c . subsections | is 11
    while read -r subsection; do
        { examples proftsv.7 "$subsection" && echo 'find . -name "*.png"'; } | run_examples
    done < subsections
}

@test "the recipe for xargs equals one pass" {
    examples proftsv.7 xargs | run_examples
    equals_one_pass
}

@test "the recipe for GNU parallel equals one pass" {
    needs parallel
    examples proftsv.7 'GNU parallel' | PARALLEL_HOME=$PWD PARALLEL_SHELL=bash run_examples
    equals_one_pass
}

@test "the recipe for mpirun equals one pass" {
    needs mpirun
    mpirun --version | holds 'Open MPI' || skip 'the launcher is not Open MPI'
    export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_plm=isolated OMPI_MCA_oob_tcp_if_include=lo
    export OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe
    examples proftsv.7 'mpirun or srun' | run_examples
    equals_one_pass
}

@test "so does its srun form, with a stand-in for srun and more tasks than files" {
    {
        # shellcheck disable=SC2016 # for the script
        echo 'srun() { for k in $(seq 0 $(($2 - 1))); do SLURM_PROCID=$k SLURM_NTASKS=$2 "${@:3}"; done; }'
        examples proftsv.7 'mpirun or srun' | sed 's/^mpirun -n 4/srun -n 14/'
    } | run_examples
    equals_one_pass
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
