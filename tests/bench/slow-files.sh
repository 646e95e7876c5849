#!/usr/bin/env bash
# The main pipeline and the manual's recipes, where each open and each first read takes 2 ms.
set -euo pipefail
# shellcheck source=tests/bench/race.bash
. "$ROOT/tests/bench/race.bash"
# shellcheck source=tests/support/examples.bash
. "$ROOT/tests/support/examples.bash"

slow=$(slow_files) || exit 0

# The recipes read a run of this name.
drhook_run wall12
drhook2tsv -q wall12 | statsum --threshold 1 > expected

release_peer "$slow; drhook2tsv wall12 | statsum"
race_peers 'drhook2tsv DIR | statsum' 10 "$slow; drhook2tsv -q wall12 | statsum"

# recipe NAME SUBSECTION [LAUNCHER]
recipe() {
    local command="rm -rf parts shares; $slow; bash recipe 2> /dev/null"
    examples proftsv.7 "$2" | sed "s|^srun|${3:-}|" > recipe
    sh -c "$command" | cmp - expected
    race "the recipe for $1" 1 "$command" '--jobs 1' "$slow; drhook2tsv -q --jobs 1 wall12 | statsum"
}

recipe xargs xargs
if has parallel; then recipe 'GNU parallel' 'GNU parallel'; fi
if has mpirun; then
    export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1
    recipe mpirun 'srun, mpirun or mpiexec' mpirun
fi
if [ -n "${MPICH_MPIEXEC:-}" ]; then recipe MPICH 'srun, mpirun or mpiexec' "$MPICH_MPIEXEC"; fi
if [ -n "${PROFTSV_SLURM_CONF:-}" ]; then
    SLURM_CONF=$PROFTSV_SLURM_CONF recipe srun 'srun, mpirun or mpiexec' srun
fi
