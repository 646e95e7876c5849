/* Summary records: one group of timers, or of other records, across ranks. */
#ifndef STREAM_SUMMARY_H
#define STREAM_SUMMARY_H

#include "stream/reader.h"

/* The columns up to run_s are fixed. The rest, which are name and path unless --by or
 * --percentiles says otherwise, make up the tail. */
enum { SUMMARY_FIXED = SUMMARY_NAME };

typedef struct {
    double value[SUMMARY_FIXED];   /* by SummaryColumn */
    uint8_t places[SUMMARY_FIXED]; /* the decimals of a value that was stated, else 0 */
    double fact[FACTS];
    bool is_merged;  /* of its further columns, only the facts of the run hold */
    Count calls;     /* exact, unlike its value */
    Text name, path; /* empty where the groups are not regions */
    Text model;      /* of a component, or empty */
    Text key;        /* the fields of --by, parted by tabs */
    Text tail;       /* its fields, each after a tab */
} Summary;

/* The columns of a stream of summaries. */
typedef struct {
    bool brief;         /* of records that are not timers: only pct to stdev, sum and n */
    Buffer tail;        /* the names, each after a tab */
    size_t percentiles; /* how many of the first names are those of --percentiles */
    size_t defaults;    /* how many of the last names are there by default */
} SummaryHeader;

/* The summaries of one run, with what a table says round them. */
typedef struct {
    Text run, metric;
    ARRAY(Summary) rows;
    Arena texts; /* for the rows */

    Text unit;
    const char *sample; /* what a sample is, in words */
    bool absent_zero, each_thread;
    bool has_cut_callees; /* some rows' self_s includes callees that were dropped */
    bool lacks_callees;   /* the self times of all rows fall short of one row's inclusive time */
    size_t all_rows;      /* before any were dropped */
    size_t rows_without_room; /* those that were dropped only to fit a screen */
    double threshold;         /* in percent */
    double run_ranks, run_s, threads;
    double fact[RUN_FACTS];
    bool
        run_s_is_largest; /* it is the largest time of any region, as nothing gives the run's own */
    double wall_min, wall_max, wall_stdev;
    double uncovered_pct; /* the share of wall_s that is in no record */
} RunSummary;

/* Everything unknown. */
Summary summary_blank(void);
RunSummary run_summary_blank(Text run, Text metric);
void run_summary_free(RunSummary *summary);

/* The ranks whose reports were read, which may be fewer than the run has. */
static inline double summary_ranks_read(const RunSummary *summary) {
    return fmin(summary->run_ranks, summary->fact[FACT_READ_RANKS]);
}

/* Takes in the facts of the run from one of its records or parts. */
static inline void join_run_facts(double facts[RUN_FACTS], const double others[RUN_FACTS]) {
    for (size_t i = 0; i < RUN_FACTS; i++)
        facts[i] = fmax(facts[i], others[i]);
}

/* Sets a value from its text, so that it is written with the same digits. */
void summary_state(Summary *row, SummaryColumn column, Text number);
void summary_copy(Summary *row, SummaryColumn column, const Summary *from,
                  SummaryColumn from_column);
void summary_set_calls(Summary *row, Count calls);

/* run_s, from the total self time if that is known, or else the largest time. */
double run_time_without_wall(double total_self, double ranks, double largest);

/* Gives a row the run's ranks and time and, unless it has one, its share of the total. */
void summary_set_run(Summary *row, const RunSummary *summary, double total);

/* Sets excess and imbal_pct from mean, min and max. */
void summary_derive_imbalance(Summary *row);

/* Gives the row a copy of the path, with its name, as its tail. `more` is further fields. */
void summary_set_region(Summary *row, Arena *texts, Text path, Text more);

/* Whether a row has a maximum but no mean, as in the reports that give only the slowest rank. */
static inline bool summary_has_only_max(const Summary *row) {
    return !is_known(row->value[SUMMARY_MEAN]) && is_known(row->value[SUMMARY_MAX]);
}

/* The mean, or else the maximum, is what a row has for each rank. */
static inline double summary_time_per_rank(const Summary *row) {
    return row->value[summary_has_only_max(row) ? SUMMARY_MAX : SUMMARY_MEAN];
}

/* The same, spread over all the ranks that were read. */
static inline double spread_time(const RunSummary *summary, const Summary *row) {
    return summary_time_per_rank(row) *
           fmin(1, quotient(row->value[SUMMARY_RANKS], summary_ranks_read(summary)));
}

/* Whether the rows show that their run_s is only the largest region's time. */
bool summary_time_is_largest(const RunSummary *summary);

/* The reader's record, without a tail. Its texts are valid until the next is read. */
#define summary_of_record(reader) summary_of_columns(reader, UINT32_MAX)

/* The same with only the values whose bits are set. */
Summary summary_of_columns(const Reader *reader, uint32_t columns);

/* The metric of the reader's record, which is a summary or a statistic of other records. */
static inline Text summary_metric(const Reader *reader) {
    return (reader->kind == KIND_SUMMARY ? reader->known[SUMMARY_METRIC]
                                         : reader_cell(reader, TEXT("metric")))
        ->text;
}

/* An error unless the reader's record has this metric. */
void summary_require_metric(const Reader *reader, Text metric);

/* The header's column of this name: a SummaryColumn, or SUMMARY_FIXED + its place in the tail, or
 * NOT_FOUND. */
size_t summary_header_find(const SummaryHeader *header, Text name);

/* Appends a column. It is refused if the header has one of that name. */
bool summary_header_add(SummaryHeader *header, Text name, Remarks *remarks);

void summary_write_header(Output *out, const SummaryHeader *header);
void summary_write_row(Output *out, const SummaryHeader *header, const RunSummary *summary,
                       const Summary *row);
void summary_write(Output *out, const SummaryHeader *header, const RunSummary *summary);

/* A sample's time with callees if the metric is self_s, and else without. */
static inline double summary_other_time(const Summary *row, Text metric) {
    if (!text_is(metric, "self_s"))
        return quotient(row->value[SUMMARY_SELF], row->value[SUMMARY_N]);
    return is_known(row->fact[FACT_INCL_MEAN])
               ? row->fact[FACT_INCL_MEAN]
               : quotient(row->value[SUMMARY_INCL], row->value[SUMMARY_N]);
}

#endif
