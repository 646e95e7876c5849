#include "cli/conversion.h"

/* An MPI launcher comes first, as it may itself run within a step of Slurm. A batch script has
 * SLURM_PROCID and SLURM_NTASKS too, but only a step has SLURM_STEP_NUM_TASKS. */
static const struct {
    const char *rank, *size;
} launchers[] = {
    {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
    {"PMI_RANK", "PMI_SIZE"},
    {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"},
};

static bool set_share(ConvertOptions *options, Text rank, Text size) {
    Index share = 0;
    Index shares = 0;
    if (!is_digits(rank) || !is_digits(size) || !number_parse_index(rank, &share) ||
        !number_parse_index(size, &shares) || share >= shares)
        return false;
    options->share = (size_t)share;
    options->shares = (size_t)shares;
    return true;
}

static void take_from_launcher(ConvertOptions *options) {
    for (size_t i = 0; i < COUNT_OF(launchers); i++) {
        const char *rank = getenv(launchers[i].rank);
        const char *size = getenv(launchers[i].size);
        if (!rank || !size)
            continue;
        if (!set_share(options, text_of(rank), text_of(size)))
            cli_refuse("--share auto: expected %s to be below %s, found '%s' and '%s'",
                       launchers[i].rank, launchers[i].size, rank, size);
        return;
    }
    cli_refuse("--share auto: this process was not started by mpirun, mpiexec or srun; give K/N");
}

void share_parse(ConvertOptions *options, const char *value) {
    Text text = text_of(value);
    if (text_is(text, "auto"))
        take_from_launcher(options);
    else if (text_count(text, '/') != 1 ||
             !set_share(options, text_part(text, '/', 0), text_part(text, '/', 1)))
        cli_refuse("--share: expected auto, or K/N with K from 0 to N - 1, found '%s'", value);
}
