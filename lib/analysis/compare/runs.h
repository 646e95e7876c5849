/* The summaries of several runs, reduced to one statistic for each region. */
#ifndef ANALYSIS_COMPARE_RUNS_H
#define ANALYSIS_COMPARE_RUNS_H

#include "stream/comparison.h"
#include "stream/reader.h"

typedef struct {
    uint32_t region; /* among the paths */
    uint32_t line;
    double value, ranks;
} Measured;

typedef struct {
    RunFacts facts;
    const char *file;
    ARRAY(Measured) regions;
} ComparedRun;

typedef struct {
    Measure measure;
    Dict paths, labels;
    ARRAY(ComparedRun) runs; /* at least two */
    Arena texts;
} Compared;

/* The statistics that can be compared, with NULL after them. */
extern const char *const statistic_names[];

void compared_read(Compared *compared, Reader *reader, const char *statistic);
void compared_free(Compared *compared);

#endif
