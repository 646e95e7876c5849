/* What the files of convert share. */
#ifndef CONVERT_JOB_STATE_H
#define CONVERT_JOB_STATE_H

#include "convert/files/search.h"
#include "convert/files/sources.h"
#include "convert/job/options.h"
#include "convert/lines/lines.h"
#include "stream/rankset.h"
#include "stream/summary.h"
#include "stream/timer.h"

/* Which run a table belongs to. When a rank's table or a summary comes again under one label, its
 * k-th belongs to the run LABEL:k. */

typedef struct {
    RankSet ranks;
    Index highest_rank;
    uint64_t stated_size, other_size; /* by its first table to state one, and by a later one */
    Place start, highest_place, other_place;
} Execution;

typedef struct {
    ARRAY(Execution) executions; /* each holds only ranks that the one before it has */
    size_t summaries;
    Index tables;
    uint64_t stated_size; /* by a summary that was skipped */
    bool size_is_exact;
} Label;

typedef struct {
    Dict names;
    ARRAY(Label) labels;
    Buffer run;
} Runs;

typedef struct {
    Index rank;           /* NO_INDEX becomes the table's position */
    uint64_t stated_size; /* of the run, or 0 */
    bool continues;       /* it may be a further thread's table of a rank that has come */
    bool by_position;     /* was asked for, and so needs no note */
    bool is_only_writer;
    Place place;
} RankTable;

/* The name is that of the label. These two return the encoded run, valid until the next call. */
Text runs_add_rank(Runs *runs, Text name, RankTable *table);
Text runs_add_summary(Runs *runs, Text name, Place place);

/* If the size is not exact, it is the least that the run can have. */
void runs_state_size(Runs *runs, Text name, uint64_t size, bool exact);

/* Reports the runs that lack ranks, that have ranks of another run, or whose split was a guess.
 * False after an error. */
bool runs_check(Runs *runs, bool expects_all_ranks);
void runs_free(Runs *runs);

/* The state of a conversion, for the files of convert alone. Readers go through report.h. */

/* An extra column, and its field in the next record. */
typedef struct {
    Text name;
    Buffer field;
    bool is_known;        /* to the format, or as a heading of some table */
    bool is_default;      /* it was not asked for */
    bool is_of_summaries; /* timers leave it out */
} ExtraColumn;

/* The record being written. */
typedef struct {
    TimerRank rank;
    Buffer size; /* a timer's fields run_ranks and run_threads, if the header has them */
    ARRAY(ExtraColumn) extras;
    Arena fields;
    bool has_fields;
    Buffer scratch;
    size_t start; /* in the output */
} RecordState;

static inline void record_clear_fields(RecordState *record) {
    arena_clear(&record->fields);
    record->has_fields = false;
}

typedef struct {
    const Format *format;
    void *memory;
    void (*release)(void *memory);
} ReaderMemory;

/* What a file's first table says. */
typedef struct {
    Kind kind;     /* KIND_OTHER if there is none */
    Index rank;    /* as its text states it, or NO_INDEX */
    uint64_t size; /* of the run, by a summary that was skipped; or 0 */
    double date;   /* in seconds, or unknown */
} Trial;

#define NO_TRIAL ((Trial){.rank = NO_INDEX, .date = UNKNOWN})

/* What lasts from file to file. */
typedef struct {
    const ConvertOptions *options;
    Output *out;
    Kind kind; /* KIND_OTHER until an option or the first table decides */
    bool has_header, has_errors;
    bool is_stopped;     /* by a usage error, or by the first table of a trial */
    bool is_trial;       /* it only finds out which kind a file would give */
    bool has_noted_text; /* a rank's file has been searched for unseen characters, and stands for
                            all */
    bool has_records, has_size_columns;
    size_t header_extras; /* how many of the extra columns there were at the last header */
    size_t accepted, accepted_before,
        skipped_kinds; /* tables; the last two go by the present run */
    Trial trial;
    const Format *last_format;
    const Format *written_format; /* of all that was accepted; NULL if there are several */
    Place skipped_table;
    Runs runs;
    Buffer first_program;
    Buffer unfinished;  /* the runs whose logs lack their closing line, each ended by LF */
    RunSummary running; /* the latest of some cumulative tables, or no rows */
    Buffer running_label;
    Dict mentioned_names, column_names; /* the second only keeps the texts */
    ARRAY(ReaderMemory) memories;
    Search search;
    Input input;
    RecordState record;
} Job;

Job job_begin(const ConvertOptions *options, Output *out);
void job_free(Job *job);

/* Appends an extra column, unless it is there. */
ExtraColumn *job_add_column(Job *job, Text name);
/* The column of this name, or NULL. */
ExtraColumn *job_find_column(const Job *job, Text name);

/* Adds the format's columns if all are wanted, and empties the fields of every extra column. */
void job_use_format(Job *job, const Format *format);

/* Writes the header, unless the last one has all the columns. */
void job_write_header(Job *job, bool needs_size);
/* Forgets the default columns of a format of which nothing was written. */
void job_drop_unused_columns(Job *job);

/* Writes the cumulative table that is held, if there is one. */
void job_write_running(Job *job);

/* Notes that tables of this kind are skipped, as the stream is of another. */
void job_skips_kind(Job *job, Kind kind, Place place);

typedef enum {
    PREFIXES_NONE,    /* so far */
    PREFIXES_DROPPED, /* from each line as it is read */
    PREFIXES_PARTED   /* the rest of the file goes to the ranks' logs, which are then read */
} PrefixMode;

/* What lasts for one file. */
typedef struct {
    Job *job;
    Source source;
    bool has_table, has_summary;
    size_t errors;
    bool is_identified, is_table_closed;
    bool is_paste;           /* the line that identifies its table was supplied */
    bool watches_formats;    /* others are looked for to the end, so that a note can name them */
    FormatSet other_formats; /* that its lines have identified */

    PrefixMode prefix_mode;
    Launcher launcher;
    FILE *step_lines; /* those of a pipe, each at its own line's number; or NULL */
    unsigned long long last_step_line;
    HeldLines earlier;  /* lines that the search has passed, and that the reader is to have first */
    HeldLines prefixed; /* lines with a mark and what may turn out to be a prefix */
    RankLogs rank_logs;
    ARRAY(RunSummary) held_summaries;
} ReportFile;

/* What lasts for one call of a reader. */
struct Report {
    Job *job;
    ReportFile *file;
    RankLog *log; /* whose lines it is given, or NULL for those of the input */
    Place place;
    bool unfinished, has_ended;
    bool is_plain; /* lines come straight from the input, which has had no prefixes */
    Index prefix_rank;

    Place stray_place;
    Buffer stray_text;
    bool stray_is_like_row;
};

/* One file */

void note_other_formats(const ConvertOptions *options, FormatSet found, const Format *chosen,
                        const char *operand);

/* Reads the file that the job's input has open, closes it, and returns whether it held a table. */
bool file_convert(Job *job, Source source);

/* Reads the file up to its first table. It writes and reports nothing. */
Trial file_try(const ConvertOptions *options, Source source);

/* The same for a file that is open, which it closes. The input and the search can be used again. */
Trial file_try_open(const ConvertOptions *options, Source source, Input *input, Search *search);

/* For a file without a table: whether its first lines are rows of one. If nothing in them is
 * ambiguous it sets is_paste and the format, and leaves the lines to be read. Otherwise it reports
 * which line they lack. */
bool detect_paste(ReportFile *file);

/* Reads up to a table that the options allow, and sets the source's format. The lines that its
 * reader needs are left in the input or among the file's earlier ones. False if there is no such
 * table. */
bool detect_format(ReportFile *file);

/* For a file without a table: if it has lines that time steps, sets their format and opens them
 * again. */
bool detect_steps(ReportFile *file);

/* Reads the whole of an open file, unless it turns out not to be text, and returns what it holds.
 */
FormatSet detect_all_formats(Search *search, Input *input);

/* Whether a file that begins so is not text. */
bool starts_binary(Text beginning);

#define TIMERS_ADVICE                                                                              \
    "'man proftsv-formats' lists the reports, and how to turn each model's timers on"

/* The index after the files that lie with this one, and so may be of its run. */
size_t end_of_run(const Sources *sources, size_t first);

/* Tells each source what lies beside it. Returns whether only summaries would give every run. */
bool relate_sources(const ConvertOptions *options, Sources *sources);

#endif
