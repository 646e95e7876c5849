/* A report format: all that the rest of the code knows of it. */
#ifndef CONVERT_READER_FORMAT_H
#define CONVERT_READER_FORMAT_H

#include "base/number.h"
#include "convert/reader/rule.h"
#include "stream/kinds.h"

/* What a format's reader is given; see report.h. */
typedef struct Report Report;

/* What shows rows that were pasted without the line that identifies their table. The patterns are
 * extended regular expressions. */
typedef struct {
    const char *row;     /* NULL ends a list */
    const char *lacking; /* that line */
    const char *first;   /* if the first row matches this too, nothing is ambiguous; or NULL */
} Paste;

#define AN_INTEGER " +[0-9]+"
#define A_DECIMAL " +-?[0-9]+\\.[0-9]+"
#define A_NUMBER " +[0-9][-+.e0-9]*"

/* How a format is recognised. It is apart from the rest, so that a converter can name another
 * format without holding that one's reader. */
typedef struct {
    const char *name;  /* for --format */
    const char *title; /* for messages, as in "expected an ESMF profile" */
    const char *tool;  /* its own converter, or NULL */

    /* Texts of at least 7 bytes, parted by LF. Every line that identifies the format holds one. So
     * does every earlier line that the reader needs, such as one that states the number of ranks:
     * in a long log, the reader is given only those until the first line that identifies. */
    const char *marks;

    /* Whether this line, with no launcher's prefix, shows that a table of the format is here. */
    bool (*identifies)(Text line);

    /* Those of a described format, from which the two above follow; or NULL. */
    const LineRule *rules;
    const Column *columns; /* what --column takes, up to one without a name; or NULL */
    const Paste *pastes;   /* or NULL */
} Signature;

/* What a file's name says of it. A directory is read in this order. */
typedef enum {
    FILE_RANK,
    FILE_LOG, /* it need not hold a table */
    FILE_SUMMARY,
    FILE_RUN, /* a whole run, of which a directory may have several; its path labels it */
    FILE_OTHER
} FileRole;

typedef struct {
    /* # stands for the digits of the rank, ? for other digits, and * for any text. It may start
     * with the name of a folder and a slash. */
    const char *pattern;
    FileRole role;    /* FILE_OTHER keeps a name from the patterns after this one */
    unsigned choice;  /* of a directory's files, only those with the lowest are read */
    Index first_rank; /* the number in the name of rank 0's file */
} FileName;

/* Where an operand has several formats, those that come earlier here are read. */
typedef enum {
    PRECEDENCE_FIRST,
    PRECEDENCE_SECOND, /* it often shares a run with a format of the first */
    PRECEDENCE_STEPS,  /* lines that time steps, which are read if no table follows */
    PRECEDENCE_ASKED   /* it is read only if --format names it */
} Precedence;

typedef struct {
    const Signature *signature;
    void (*read)(Report *report);          /* one file, or the lines that one rank wrote to it */
    const struct Description *description; /* for read_described */
    Kind kind;                             /* what it gives if no option says */
    Kind other_kind;                       /* what it can also give, or KIND_OTHER */
    Precedence precedence;
    bool is_tree, gives_steps;
    /* The columns that it writes by default, parted by blanks; or NULL. Those of a summary's rows
     * are left out of timers. */
    const char *facts;
    bool has_few_writers; /* its timers are seldom of all ranks, so they always state the run's size
                           */
    bool has_untitled_tables; /* in a file that has a default name, so all its lines must be read */

    const FileName *file_names; /* the producer's defaults, up to one without a pattern; or NULL */
    /* The start of a default file name that tells its run from others in the directory, or the
     * empty text; or NULL. */
    Text (*run_in_name)(Text name);

    bool (*is_heading)(Text name); /* whether --column takes this heading too; or NULL */
    bool states_date;              /* of its run, by which runs are put in order */
    bool states_layout;            /* of a coupled run, with the simulated days */
    bool has_both_metrics;         /* it has a table for each, and --metric chooses */
    bool ranks_share_table;     /* several ranks print one table, so prefixes must not part them */
    bool has_ranks_in_brackets; /* "[3] " within a line is its own text, and not MPICH's prefix */
    bool rank_from_any_name;    /* the last number in any file's name is the rank */
} Format;

/* The options that only some formats heed. */
typedef struct {
    const char *metric;  /* "self_s", "incl_s" or NULL */
    bool packed;         /* names are call paths */
    bool keeps_shared;   /* a timer with several callers stays whole, under the first */
    bool takes_start_up; /* the rows of a table that only the start-up has join the run's */
    bool by_position;    /* a file's name never gives its rank */
    double hz;           /* counts or ticks a second, or 0 */
    bool has_send_type;  /* the next is given */
    size_t send_type;    /* the number that stands for a send; a receive is the next */
} ReadOptions;

#define STEP_COLUMNS "step model_time time_unit event idle_s"

/* The members of a Format whose records are steps. A format that also has a table has a second
 * Format of the same name for them. */
#define GIVES_STEPS                                                                                \
    .kind = KIND_TIMER, .gives_steps = true, .facts = STEP_COLUMNS, .has_few_writers = true

static inline bool have_one_name(const Format *a, const Format *b) {
    return strcmp(a->signature->name, b->signature->name) == 0;
}

/* The first of this name, or NULL. */
const Format *format_named(const Format *const formats[], Text name);

/* The format of the same name that gives steps, or NULL. */
const Format *format_for_steps(const Format *const formats[], const Format *format);

/* The first of the format's default names that fits, or NULL. Sets the rank, or NO_INDEX. The name
 * has a folder before it only if a pattern has. */
const FileName *format_match_name(const Format *format, Text name, Index *rank);

/* The last number in a base name that no letter follows, or NO_INDEX. */
Index number_in_name(Text name);

/* The format's column of this name, or NULL. */
const Column *format_column(const Format *format, Text name);

/* Walks the marks, from a position of 0. */
bool signature_next_mark(const Signature *signature, size_t *position, Text *mark);

/* Whether the line holds one of them. */
bool signature_marks(const Signature *signature, Text line);

bool signature_identifies(const Signature *signature, Text line);

/* Whether any line can be one of the format's, so that nothing marks it. */
static inline bool signature_is_unmarked(const Signature *signature) {
    return !signature->marks && !signature->rules;
}

/* Its place in a list that ends with NULL, or NOT_FOUND. */
size_t format_number(const Format *const formats[], const Format *format);

#endif
