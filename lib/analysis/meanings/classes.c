#include "analysis/meanings/classes.h"

#include "analysis/coupled/run.h"
#include "stream/name.h"

/* clang-format off */
static const char *const communication_phrases[] = {
    /* Libraries, and the usual words */
    "mpi", "pmpi", "mpl", "mpp", "gcg", "gcom", "comm", "halo", "halos", "barrier", "barriers",
    "sync", "synch", "wait", "waitall", "waitany", "waitsome", "broadcast", "sendrecv",
    "haloexchange", "haloupdate", "exch", "exchanges", "guardcell", "message passing",
    "fillboundary", "parallelcopy",
    "bcast", "allreduce", "allgather", "allgatherv", "alltoall", "alltoallv", "alltoallw",
    "ibcast", "iallreduce", "iallgather", "iallgatherv", "ialltoall", "ialltoallv", "ialltoallw",
    "send", "recv", "isend", "irecv",
    /* The Unified Model */
    "swap bounds", "global sum", "global sums", "global * sum", "global * sums",
    "gather field", "scatter field", "gather pack field", "scatter pack field",
    /* The IFS */
    "trgtog", "trgtol", "trgtom", "trgtos", "trltog", "trltol", "trltom", "trltos",
    "trmtog", "trmtol", "trmtom", "trmtos", "trstog", "trstol", "trstom", "trstos",
    "slcomm*", "dist grid", "dist spec", "commspnorm", "exchange ms",
    /* ecWAM */
    "mpdistrib*", "mpgather*", "mpbcast*", "mpexchng",
    /* E3SM */
    "bndry ex", "bndry exchange", "bndry exchangev", "bexch*", "infoexch", "initwait", "swapm",
    "allr",
    /* PETSc */
    "vecscatterbegin", "vecscatterend", "sfbcast*", "sfreduce*", "buildtwosided", "buildtwosidedf",
    NULL};
/* clang-format on */

/* These wait for files, devices and threads, and not for other ranks. */
static const char *const communication_exceptions[] = {"pioc", "ncmpi",  "acc",
                                                       "omp",  "openmp", NULL};

const Vocabulary communication_vocabulary = {communication_phrases, communication_exceptions,
                                             is_connector};

#define OUTPUT_PHRASES "writ*", "output", "buffout*", "history", "checkpoint", "plotfile"

static const char *const output_phrases[] = {OUTPUT_PHRASES, NULL};

/* clang-format off */
static const char *const io_phrases[] = {
    OUTPUT_PHRASES, "io", "i o", "read*", "buffin*", "restart", "pio", "pioc", "ncmpi", "netcdf",
    "nf90", "hdf5", "grib", "xios", "wrfinput", "processing lateral boundary", NULL};
/* clang-format on */

static const char *const io_exceptions[] = {"ready", "readjust*", "allocation", NULL};

const Vocabulary io_vocabulary = {io_phrases, io_exceptions, NULL};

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

/* A tree repeats its callers' names, so each is looked up once. */
typedef struct {
    const Vocabulary *vocabulary;
    Dict names;
    ARRAY(bool) is_listed;
    Buffer scratch;
} NameCache;

static bool has_listed_name(NameCache *cache, Parts names) {
    for (Text name; parts_next(&names, &name);) {
        if (names.done)
            return vocabulary_has(cache->vocabulary, name, &cache->scratch);
        size_t index = dict_intern(&cache->names, name);
        ARRAY_REACH(cache->is_listed, index,
                    vocabulary_has(cache->vocabulary, name, &cache->scratch));
        if (cache->is_listed.items[index])
            return true;
    }
    return false;
}

bool *paths_in_vocabulary(const Dict *paths, const Vocabulary *vocabulary) {
    bool *flags = memory_allocate(paths->keys.count, sizeof *flags);
    NameCache cache = {.vocabulary = vocabulary};
    Dict parents = {0};
    for (size_t i = 0; i < paths->keys.count; i++)
        if (path_depth(paths->keys.items[i]) > 1)
            dict_intern(&parents, text_part(paths->keys.items[i], ';', 0));
    for (size_t i = 0; i < paths->keys.count; i++) {
        Parts names = path_parts(paths->keys.items[i]);
        Parts below_root = names;
        Text root;
        parts_next(&below_root, &root);
        flags[i] =
            has_listed_name(&cache, dict_find(&parents, root) == NOT_FOUND ? names : below_root);
    }
    dict_free(&parents);
    dict_free(&cache.names);
    ARRAY_FREE(cache.is_listed);
    ARRAY_FREE(cache.scratch);
    return flags;
}

size_t paths_flag_matches(const Dict *paths, Matcher *matcher, bool flags[], bool value) {
    size_t matches = 0;
    for (size_t i = 0; i < paths->keys.count; i++) {
        Text path = paths->keys.items[i];
        if (matcher_matches(matcher, path_name(path), path)) {
            flags[i] = value;
            matches++;
        }
    }
    return matches;
}
