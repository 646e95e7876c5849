# The launchers that some tests use. .ci/run provides all three.

needs_open_mpi() {
    needs mpirun
    mpirun --version | holds 'Open MPI' || skip 'the launcher is not Open MPI'
    export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_plm=isolated OMPI_MCA_oob_tcp_if_include=lo
    export OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe
}

needs_mpich() {
    [ -n "${MPICH_MPIEXEC:-}" ] || skip 'MPICH_MPIEXEC does not name its launcher'
    export HYDRA_BOOTSTRAP=fork HYDRA_IFACE=lo
}

# Only a Slurm that was started for the tests is used, so that they never queue on a real cluster.
needs_slurm() {
    [ -n "${PROFTSV_SLURM_CONF:-}${CI:-}" ] || skip 'PROFTSV_SLURM_CONF names no Slurm for tests'
    export SLURM_CONF=${PROFTSV_SLURM_CONF:?}
}
