/* The four kinds of record and their columns. proftsv(5) says what they mean. */
#ifndef STREAM_KINDS_H
#define STREAM_KINDS_H

#include "base/buffer.h"
#include "base/intern.h"

typedef enum { KIND_OTHER, KIND_TIMER, KIND_SUMMARY, KIND_REQUEST, KIND_MESSAGE } Kind;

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

enum { SCHEMA_COLUMNS_MAX = SUMMARY_COLUMNS };

typedef enum { TYPE_TEXT, TYPE_INDEX, TYPE_COUNT, TYPE_REAL } Type;

typedef struct {
    const char *name;
    Type type;
    bool required; /* never empty */
} Column;

typedef struct {
    const char *records; /* what messages call them */
    const Column *columns;
    size_t width;
} Schema;

const Schema *schema_of(Kind kind);

/* The index of the column with this name, or NOT_FOUND. */
size_t schema_find(Kind kind, Text name);

/* The kind that has these columns; others may have been added or cut away. */
Kind schema_recognise(const Dict *names);

/* The kind of a stream that has lost its header. */
Kind schema_with_width(size_t width);

void schema_add_header(Buffer *buffer, Kind kind);

/* incl_s or self_s. */
bool is_timer_time(Text column);

/* A column that is known to hold something else than seconds. */
bool is_never_time(Text column);

/* A column of requests or messages that is in the stream's `unit`. */
bool is_message_time(Text column);

#endif
