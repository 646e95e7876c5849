#include "analysis/report/classes.h"

#include "analysis/balance/classes.h"
#include "stream/name.h"

#define OUTPUT_PHRASES "writ*", "output", "buffout*", "history", "checkpoint", "plotfile"

static const char *const output_phrases[] = {OUTPUT_PHRASES, NULL};

static const char *const io_phrases[] = {OUTPUT_PHRASES,
                                         "io",
                                         "i o",
                                         "read*",
                                         "buffin*",
                                         "restart",
                                         "pio",
                                         "pioc",
                                         "ncmpi",
                                         "netcdf",
                                         "nf90",
                                         "hdf5",
                                         "grib",
                                         "xios",
                                         "wrfinput",
                                         "processing lateral boundary",
                                         NULL};

static const char *const io_exceptions[] = {"ready", "readjust*", "allocation", NULL};

static const char *const start_and_end_phrases[] = {
    "init",    "init1",    "init2",    "initialis*",  "initializ*", "setup",
    "startup", "finalis*", "finaliz*", "termination", NULL};

static bool has_phrase(const char *const phrases[], Text name) {
    Buffer scratch = {0};
    bool has = vocabulary_has(&(Vocabulary){.phrases = phrases}, name, &scratch);
    ARRAY_FREE(scratch);
    return has;
}

bool is_output(Text name) {
    return has_phrase(output_phrases, name);
}

bool is_start_or_end(Text name) {
    return has_phrase(start_and_end_phrases, name);
}

static Dict paths_of(const RunSummary *summary) {
    Dict paths = {0};
    for (size_t i = 0; i < summary->rows.count; i++)
        dict_intern(&paths, summary->rows.items[i].path);
    return paths;
}

RegionClass *classify_regions(const Diagnosis *diagnosis, CommRules *rules) {
    Dict paths = paths_of(&diagnosis->paths);
    Dict keys = paths_of(&diagnosis->regions);
    bool *is_comm = paths_in_vocabulary(&paths, &communication_vocabulary);
    bool *is_io = paths_in_vocabulary(&paths, &(Vocabulary){io_phrases, io_exceptions, NULL});
    rules->comm_matches += paths_flag_matches(&paths, &rules->comm, is_comm, true);
    rules->work_matches += paths_flag_matches(&paths, &rules->work, is_comm, false);
    paths_flag_matches(&paths, &rules->work, is_io, false);

    RegionClass *classes = memory_allocate(diagnosis->regions.rows.count, sizeof *classes);
    bool *is_classed = memory_allocate(keys.keys.count, sizeof *is_classed);
    for (size_t i = 0; i < paths.keys.count; i++) {
        size_t region =
            diagnosis->has_self ? dict_find(&keys, path_name(paths.keys.items[i])) : NOT_FOUND;
        region = region == NOT_FOUND ? dict_find(&keys, paths.keys.items[i]) : region;
        if (region == NOT_FOUND)
            continue;
        RegionClass own = is_comm[i] ? CLASS_COMM : is_io[i] ? CLASS_IO : CLASS_WORK;
        classes[region] = is_classed[region] && classes[region] != own ? CLASS_WORK : own;
        is_classed[region] = true;
    }
    free(is_classed);
    free(is_io);
    free(is_comm);
    dict_free(&keys);
    dict_free(&paths);
    return classes;
}
