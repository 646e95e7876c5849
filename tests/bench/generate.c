/* Seeded reports, shaped like real ones, for the benchmark and the tests.
 *
 *   generate drhook RANKS NAMES THREADS [DIRECTORY]
 *   generate esmf   RANKS REGIONS DEPTH [DIRECTORY]
 *   generate gptl   RANKS REGIONS DEPTH [DIRECTORY]
 *   generate swift  RANKS MESSAGES STEPS [DIRECTORY]    MESSAGES: what a rank sends in a step
 *
 * Without a directory, the files follow each other on standard output. SEED in the environment
 * gives another run of the same program. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../support/random.h"

enum { NAME_MAX_BYTES = 70 };

typedef struct {
    char name[NAME_MAX_BYTES + 1];
    int depth, parent;
    double usual_self, self, total;
    unsigned long calls;
} Region;

typedef struct {
    int ranks, count, third;
    const char *directory;
    Region *regions;
    int name_width; /* with the indentation */
} Run;

static void *allocate(int count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory)
        abort();
    return memory;
}

static void begin_file(const Run *run, const char *name) {
    char path[4096];
    if (!run->directory)
        return;
    snprintf(path, sizeof path, "%s/%s", run->directory, name);
    if (fflush(stdout) != 0 || !freopen(path, "w", stdout)) {
        perror(path);
        exit(1);
    }
}

/* Names of 10 to `longest` bytes, most of them short, in pre-order. A few take most of the time. */
static void invent_regions(Run *run, int longest, int depth) {
    run->regions = allocate(run->count, sizeof *run->regions);
    for (int i = 0; i < run->count; i++) {
        Region *region = &run->regions[i];
        int len = 10 + (int)(random_unit() * (0.5 + random_unit() / 2) * (longest - 9));
        for (int k = 0; k < len; k++)
            region->name[k] = "ABCDEFGHIKLMNOPRSTUV__:"[random_below(k ? 23 : 20)];
        for (int k = 0, rest = i; k < 5; k++, rest /= 26)
            region->name[len - 1 - k] = (char)('A' + rest % 26);
        region->parent = i - 1;
        while (region->parent > 0 && (run->regions[region->parent].depth + 1 >= depth ||
                                      (depth < 100 && random_below(2))))
            region->parent = run->regions[region->parent].parent;
        region->depth = i ? run->regions[region->parent].depth + 1 : 0;
        double share = random_unit() * random_unit() * random_unit();
        region->usual_self = 100 * share * share * share;
        region->calls = 1 + random_below(UINT64_C(1) << random_below(24));
        if (2 * region->depth + 2 + len > run->name_width)
            run->name_width = 2 * region->depth + 2 + len;
    }
}

static void time_regions(const Run *run) {
    for (int i = 0; i < run->count; i++)
        run->regions[i].total = run->regions[i].self =
            run->regions[i].usual_self * (0.7 + 0.6 * random_unit());
    for (int i = run->count - 1; i > 0; i--)
        run->regions[run->regions[i].parent].total += run->regions[i].total;
}

typedef struct {
    const Region *region;
    int thread;
    double self;
} Row;

static int compare_rows(const void *left, const void *right) {
    double a = ((const Row *)left)->self;
    double b = ((const Row *)right)->self;
    return (a < b) - (a > b);
}

static void write_drhook(const Run *run, int rank) {
    Row *rows = allocate(run->count * run->third, sizeof *rows);
    int count = 0;
    double wall = run->regions[0].total;
    for (int i = 0; i < run->count; i++)
        for (int thread = 1; thread <= (i % 13 < 2 ? run->third : 1); thread++)
            rows[count++] =
                (Row){&run->regions[i], thread, run->regions[i].self * (0.9 + 0.2 * random_unit())};
    qsort(rows, (size_t)count, sizeof *rows, compare_rows);
    printf(
        "Profiling information for program='./model', proc#%d:\n"
        "\tNo. of instrumented routines called : %d\n"
        "\tInstrumentation started : 20260101 120000\n\tInstrumentation   ended : 20260101 121000\n"
        "\tInstrumentation overhead: 0.33%%\n"
        "\tMemory usage : 900 MB (heap), 800 MB (rss), 30 MB (stack), 4000 MB (vmpeak), 0 "
        "(paging)\n"
        "\tWall-time is %.2f sec on proc#%d (%d procs, %d threads)\n"
        "\tThread#1:  %10.2f sec (100.00%%)\n\n"
        "    #  %% Time         Cumul         Self        Total     # of calls        Self       "
        "Total    Routine@<thread-id>\n%77s(Size; Size/sec; Size/call; MinSize; MaxSize)\n"
        "        (self)        (sec)        (sec)        (sec)                    ms/call     "
        "ms/call\n\n",
        rank + 1, run->count, wall, rank + 1, run->ranks, run->third, wall, "");
    double cumulative = 0;
    for (int i = 0; i < count; i++) {
        const Row *row = &rows[i];
        double total = row->self + row->region->total - row->region->self;
        double calls = (double)row->region->calls;
        cumulative += row->self;
        printf("%5d %8.2f %12.3f %12.3f %12.3f %14lu %11.2f %11.2f   %c%s@%d\n", i + 1,
               100 * row->self / wall, cumulative, row->self, total, row->region->calls,
               1000 * row->self / calls, 1000 * total / calls, row->thread == 2 ? '*' : ' ',
               row->region->name, row->thread);
    }
    free(rows);
}

static void write_indented_name(const Run *run, const Region *region, const char *quote) {
    int len = printf("%*s%s%s%s", 2 * region->depth + 2, "", quote, region->name, quote);
    printf("%*s", run->name_width + 3 - len, "");
}

static void write_esmf(const Run *run) {
    printf("%-*s Count  Total (s)   Self (s)    Mean (s)    Min (s)     Max (s)    \n",
           run->name_width + 3, "Region");
    for (const Region *region = run->regions; region < run->regions + run->count; region++) {
        double mean = region->total / (double)region->calls;
        write_indented_name(run, region, "");
        printf(" %-6lu %-11.4f %-11.4f %-11.4f %-11.4f %-11.4f\n", region->calls, region->total,
               region->self, mean, mean / 2, mean * 2);
    }
}

static void write_gptl(const Run *run, int rank) {
    printf("\n************ PROCESS %6d (%6d) ************\n\nGPTL was built with THREADED_OMP\n"
           "Print method was most_frequent.\n\nStats for thread 0:\n"
           "%*s On  Called Recurse   Wallclock          max          min     UTR Overhead \n",
           rank, rank, run->name_width + 3, "");
    for (const Region *region = run->regions; region < run->regions + run->count; region++) {
        double calls = (double)region->calls;
        write_indented_name(run, region, "\"");
        printf(calls < 1e6 ? "  - %7.0f" : "  - %7.1e", calls);
        printf("    -   %12.6f %12.6f %12.6f %16.6f \n", region->total, 2 * region->total / calls,
               region->total / calls / 2, calls * 6e-8);
    }
    printf("\nOverhead sum =    0.0757 wallclock seconds\nTotal calls  = 1.235e+06\n");
}

/* Each rank sends to the next few round a ring. Requests are posted and complete in batches. */
static void write_swift(const Run *run, int rank, int step) {
    enum { BATCH = 200 };
    static const char *const subtypes[] = {"xv", "rho", "gradient", "limiter", "tend"};
    long long posted[BATCH];
    long long now = 10000000;
    long long outstanding = 0;
    printf("# stic etic dtic step rank otherrank type itype subtype isubtype activation tag size "
           "sum\n");
    for (int first = 0; first < 2 * run->count; first += BATCH) {
        int size = 2 * run->count - first < BATCH ? 2 * run->count - first : BATCH;
        for (int row = 0; row < 2 * size; row++) {
            bool activation = row < size;
            int slot = activation ? row : (row - size) ^ (((row - size) | 7) < size ? 5 : 0);
            int message = (first + slot) / 2;
            bool send = slot % 2;
            int hop = 1 + message % 6 % (run->ranks - 1);
            int bytes = (activation ? 8 : -8) * (3 + message * 37 % 1500);
            now += (long long)random_below(9000);
            if (activation)
                posted[slot] = now;
            outstanding += bytes;
            printf("%lld %lld %lld %d %d %d %s %d %s %d %d %d %d %lld\n", now,
                   now + 3000000000LL * step, now - posted[slot], step, rank,
                   (rank + (send ? hop : run->ranks - hop)) % run->ranks, send ? "send" : "recv",
                   24 - send, subtypes[message / 40 % 5], 9 + message / 40 % 5, activation, message,
                   bytes, outstanding);
        }
    }
    printf("##\n## Number of requests: %d\n##\n", 2 * run->count);
}

static void write_rank(const Run *run, const char *format, int rank) {
    char name[64];
    time_regions(run);
    if (strcmp(format, "drhook") == 0) {
        snprintf(name, sizeof name, "drhook.prof.%d", rank + 1);
        begin_file(run, name);
        write_drhook(run, rank);
    } else if (strcmp(format, "esmf") == 0) {
        snprintf(name, sizeof name, "ESMF_Profile.%06d", rank);
        begin_file(run, name);
        write_esmf(run);
    } else if (strcmp(format, "gptl") == 0) {
        snprintf(name, sizeof name, "model_timing.%06d", rank);
        begin_file(run, name);
        write_gptl(run, rank);
    } else {
        for (int step = 1; step <= run->third; step++) {
            snprintf(name, sizeof name, "mpiuse_report-rank%d-step%d.dat", rank, step);
            begin_file(run, name);
            write_swift(run, rank, step);
        }
    }
}

static int number(const char *text) {
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv) {
    if (argc < 5 || !strstr("drhook esmf gptl swift", argv[1])) {
        fputs(
            "usage: generate drhook|esmf|gptl|swift RANKS COUNT THREADS|DEPTH|STEPS [DIRECTORY]\n",
            stderr);
        return 2;
    }
    Run run = {number(argv[2]), number(argv[3]), number(argv[4]), argv[5], NULL, 0};
    bool flat = strcmp(argv[1], "drhook") == 0;
    invent_regions(&run, flat ? NAME_MAX_BYTES : 40, flat ? 8 : run.third);
    const char *seed = getenv("SEED");
    random_seed(seed ? (uint64_t)number(seed) : 1);
    for (int rank = 0; rank < run.ranks; rank++)
        write_rank(&run, argv[1], rank);
    free(run.regions);
    return fclose(stdout) != 0;
}
