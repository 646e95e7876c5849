/* What a conversion is asked to do. */
#ifndef CONVERT_JOB_OPTIONS_H
#define CONVERT_JOB_OPTIONS_H

#include <stdio.h>

#include "convert/reader/format.h"

typedef struct {
    const Format *format;               /* NULL if the content is to tell */
    const Format *const *formats;       /* all, up to NULL; or NULL to go by file names alone */
    const Signature *const *signatures; /* of all, in the same order */
    bool prefers_layout;                /* a format that states one wins over others of its kind */
    Kind kind;                          /* KIND_OTHER if the first table is to decide */
    const char *label;                  /* of the run, or NULL */
    ARRAY(Text) columns;                /* each once */
    bool wants_steps;                   /* and no table */
    FILE *step_lines; /* takes those of a pipe, so that they can be read later; or NULL */
    bool all_columns;
    bool states_size;  /* timers always have run_ranks and run_threads */
    bool is_recursive; /* a directory is searched for every run, at any depth */
    bool is_glance;    /* it is not searched below, and by content only if it has few files */
    const char
        *timer_columns; /* if set, timers have only these of them and the facts, parted by blanks */
    /* It reads the files whose place, modulo `shares`, is `share`. With 0 shares it reads all. */
    size_t share, shares;
    size_t threads; /* that read ahead, as read_ahead_begin takes them */
    ReadOptions reading;
} ConvertOptions;

/* Whether the format is one that was asked for, and can give the kind that was. */
static inline bool options_allow(const ConvertOptions *options, const Format *format) {
    if (options->format ? !have_one_name(options->format, format)
                        : format->precedence == PRECEDENCE_ASKED)
        return false;
    if (options->wants_steps)
        return format->gives_steps;
    return options->kind == KIND_OTHER ||
           (format->precedence != PRECEDENCE_STEPS &&
            (options->kind == format->kind || options->kind == format->other_kind));
}

/* Of several formats, the one with the highest merit is read: per-rank reports before summaries,
 * and trees before flat tables. */
static inline int format_merit(const ConvertOptions *options, const Format *format, Kind kind) {
    int for_kind = kind == KIND_TIMER ? 2 : kind == KIND_REQUEST;
    return 16 * (int)(PRECEDENCE_ASKED - format->precedence) + 4 * for_kind +
           2 * (options->prefers_layout && format->states_layout) + format->is_tree;
}

#endif
