/* The kinds of record and their columns. proftsv(5) says what they mean. */
#ifndef STREAM_KINDS_H
#define STREAM_KINDS_H

#include "base/buffer.h"
#include "base/intern.h"

typedef enum {
    KIND_OTHER,
    KIND_TIMER,
    KIND_SUMMARY,
    KIND_REQUEST,
    KIND_MESSAGE,
    /* The rest are filters' results, which other filters take as plain records. */
    KIND_STATISTICS,
    KIND_CHANGE,
    KIND_SCALING,
    KIND_GATE,
    KIND_LAYOUT,
    KIND_BALANCE,
    KIND_REGION_BALANCE,
    KIND_OUTLIER,
    KIND_MAP,
    KIND_BLAME,
    KIND_BUDGET,
    KIND_BUDGET_REGION,
    KIND_FINDING,
    KIND_STEP_CAUSE,
    KIND_PACE,
    KINDS
} Kind;

typedef enum {
    TIMER_RUN,
    TIMER_RANK,
    TIMER_THREAD,
    TIMER_CALLS,
    TIMER_INCL,
    TIMER_SELF,
    TIMER_WALL,
    TIMER_NAME,
    TIMER_PATH,
    TIMER_COLUMNS
} TimerColumn;

typedef enum {
    SUMMARY_RUN,
    SUMMARY_METRIC,
    SUMMARY_PCT,
    SUMMARY_MEAN,
    SUMMARY_MIN,
    SUMMARY_MAX,
    SUMMARY_STDEV,
    SUMMARY_EXCESS,
    SUMMARY_IMBAL,
    SUMMARY_SUM,
    SUMMARY_N,
    SUMMARY_RANKS,
    SUMMARY_THREADS,
    SUMMARY_CALLS,
    SUMMARY_PER_CALL,
    SUMMARY_MIN_RANK,
    SUMMARY_MIN_THREAD,
    SUMMARY_MAX_RANK,
    SUMMARY_MAX_THREAD,
    SUMMARY_INCL,
    SUMMARY_SELF,
    SUMMARY_RUN_RANKS,
    SUMMARY_RUN_S,
    SUMMARY_NAME,
    SUMMARY_PATH,
    SUMMARY_COLUMNS
} SummaryColumn;

typedef enum {
    REQUEST_RUN,
    REQUEST_STEP,
    REQUEST_RANK,
    REQUEST_PEER,
    REQUEST_OP,
    REQUEST_SUBTYPE,
    REQUEST_TAG,
    REQUEST_BYTES,
    REQUEST_POSTED,
    REQUEST_DONE,
    REQUEST_UNIT,
    REQUEST_COLUMNS
} RequestColumn;

typedef enum {
    MESSAGE_RUN,
    MESSAGE_STEP,
    MESSAGE_SRC,
    MESSAGE_DST,
    MESSAGE_SUBTYPE,
    MESSAGE_TAG,
    MESSAGE_BYTES,
    MESSAGE_SEND_POSTED,
    MESSAGE_SEND_DONE,
    MESSAGE_RECV_POSTED,
    MESSAGE_RECV_DONE,
    MESSAGE_LATENCY,
    MESSAGE_LATENESS,
    MESSAGE_UNIT,
    MESSAGE_COLUMNS
} MessageColumn;

enum { SCHEMA_COLUMNS_MAX = SUMMARY_COLUMNS };

/* The numbers that are appended to timers and summaries by default, where a report states them. The
 * first few are true of the whole run. */
typedef enum {
    FACT_RUN_RANKS,
    FACT_READ_RANKS,
    FACT_RUN_THREADS,
    FACT_STEPS,
    FACT_DAYS,
    FACT_COST,
    FACT_START,
    FACT_ROOT_PE,
    FACT_STRIDE,
    FACT_RANK_CALLS,
    FACT_INCL_MEAN,
    FACT_ROUGH_MEAN,
    FACT_ROUGH_MIN,
    FACT_PES,
    FACTS
} Fact;
enum { RUN_FACTS = FACT_ROOT_PE };

const char *fact_name(Fact fact);
/* The fact that has this name, or FACTS. */
Fact fact_named(Text name);
/* Whether the column is one of those, or a component's model. */
bool is_default_column(Text name);

typedef enum { TYPE_TEXT, TYPE_INDEX, TYPE_COUNT, TYPE_REAL } Type;

typedef enum {
    UNIT_UNDECLARED, /* a column that a user added, or a report's own heading */
    UNIT_NONE,       /* text, a count, a ratio */
    UNIT_SECONDS,
    UNIT_PERCENT,
    UNIT_BYTES,
    UNIT_MEGABYTES,
    UNIT_OF_METRIC, /* that of the column which the record's `metric` names */
    UNIT_OF_LOG     /* a time in the record's `unit` */
} Unit;

/* How the values of several records of one rank make one value. */
typedef enum {
    COMBINE_SUM,
    COMBINE_OUTERMOST, /* a sum, without the calls of a region within itself */
    COMBINE_MAX,       /* also for a fact of the rank that each of its records repeats */
    COMBINE_MIN,
    COMBINE_BY_CALLS, /* a mean, weighted by the calls */
    COMBINE_BY_TIME   /* a mean, weighted by the self time */
} Combine;

typedef struct {
    const char *name;
    Type type;
    Unit unit;
    Combine combine;
    bool required;      /* never empty */
    bool is_by_request; /* --all-columns leaves it out */
} Column;

/* The usual sorts of column. */
/* clang-format off */
#define COLUMN(name, type, unit, combine) {name, type, unit, combine, false, false}
#define REQUIRED_COLUMN(name, type) {name, type, UNIT_NONE, COMBINE_MAX, true, false}
#define TEXT_COLUMN(name) COLUMN(name, TYPE_TEXT, UNIT_NONE, COMBINE_MAX)
#define INDEX_COLUMN(name) COLUMN(name, TYPE_INDEX, UNIT_NONE, COMBINE_MAX)
#define COUNT_COLUMN(name, combine) COLUMN(name, TYPE_COUNT, UNIT_NONE, combine)
#define REAL_COLUMN(name, unit) COLUMN(name, TYPE_REAL, unit, COMBINE_MAX)
#define TIME_COLUMN(name) COLUMN(name, TYPE_REAL, UNIT_SECONDS, COMBINE_SUM)
#define SECONDS_COLUMN(name, combine) COLUMN(name, TYPE_REAL, UNIT_SECONDS, combine)

/* In a format's list: a column that the stream itself declares, or one of which nothing is known. */
#define NAMED_COLUMN(name) COLUMN(name, TYPE_REAL, UNIT_UNDECLARED, COMBINE_SUM)
/* clang-format on */

typedef struct {
    const char *records; /* what messages call them */
    const Column *columns;
    size_t width;
    /* What a header must have to be of this kind: columns parted by blanks, where a|b is either.
     * A column after ! must be absent. */
    const char *marks;
    const Column *optional; /* those that options append, up to one without a name; or NULL */
} Schema;

const Schema *schema_of(Kind kind);

/* Whether the fields of this kind are checked as they are read, and so may be trusted. */
static inline bool kind_is_checked(Kind kind) {
    return kind >= KIND_TIMER && kind <= KIND_MESSAGE;
}

/* The index of the column with this name, or NOT_FOUND. */
size_t schema_find(Kind kind, Text name);

/* What the kind declares of a column, optional ones too. One that it does not know adds up, and has
 * UNIT_UNDECLARED. */
const Column *schema_column(Kind kind, Text name);

/* The column of this name in a list that ends with one that has none; or NULL. */
const Column *find_declared(const Column *list, Text name);

/* Makes the formats' own columns known to schema_column. */
typedef const Column *ColumnFinder(Text name);
void schema_learn_columns(ColumnFinder *finder);

/* The same for the column that a `metric` field names, which may be of any kind. */
const Column *metric_column(Text metric);

static inline bool column_adds_up(const Column *column) {
    return column->combine == COMBINE_SUM || column->combine == COMBINE_OUTERMOST;
}

/* Whether the metric is known to hold something other than seconds. */
bool metric_is_not_seconds(Text metric);

/* "s" for a metric in seconds, and else nothing. */
Text metric_unit(Text metric);

/* Whether the metric is incl_s or self_s, whose shares are of the whole run's self time. */
bool is_timer_time(Text metric);

/* The kind that has these columns; others may have been added or cut away. */
Kind schema_recognise(const Dict *names);

/* The kind of a stream that has lost its header. */
Kind schema_with_width(size_t width);

void schema_add_header(Buffer *buffer, Kind kind);

#endif
