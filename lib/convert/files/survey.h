/* Finds the reports in a run directory that is full of other things. */
#ifndef CONVERT_FILES_SURVEY_H
#define CONVERT_FILES_SURVEY_H

#include "convert/job/state.h"

/* Files of one format and one run. */
typedef struct {
    const Format *format;
    Kind kind;    /* that the options would get from them; KIND_OTHER for none */
    bool is_read; /* if their format is chosen; default names count together within a directory */
    Index rank;   /* that its first table states, or NO_INDEX */
    double date;  /* of the run, or unknown */
    size_t first, count; /* among the survey's sources */
    size_t place;        /* in the order of finding */
} FoundReports;

/* What a first look at a file shows. */
typedef struct {
    bool is_searched;
    FormatSet formats;    /* that the search found */
    const Format *format; /* of the trial, or NULL */
    Trial trial;
} Look;

typedef struct {
    Dict paths;
    ARRAY(Look) items;
} Looks;

/* Looks at regular files, whose waits for a slow file system then overlap. One without a format is
 * searched. Those that have had such a look are passed over. */
void look_at_files(Looks *looks, const ConvertOptions *options, const Sources *files);

/* NULL if the file could not be opened, or has had no look. */
const Look *look_of(const Looks *looks, const char *path);

typedef struct {
    Sources sources;
    Looks looks;
    ARRAY(FoundReports) found;
    bool is_probe;         /* it only finds out whether there is any report, and says nothing */
    bool has_refused;      /* some reports, with an error */
    size_t unreadable;     /* files and folders */
    Strings empty_folders; /* beside those that hold reports */
    const char *folder_below,
        *folder_too_deep; /* the first of each that was passed over, or NULL */
} Survey;

/* Takes the files with a producer's default names; if none has a table, the text files that do; and
 * if there are none of those, it does the same in each directory below, down to three levels. A
 * recursive survey goes on below in any case. Notes say what was passed over. */
void survey_directory(Survey *survey, const ConvertOptions *options, Text path);

/* Finds every format in one file. */
void survey_file(Survey *survey, const ConvertOptions *options, const char *path);

/* Keeps only the reports to be read, and puts them in order. False if there are none. A
 * note names the other formats. */
bool survey_choose(Survey *survey, const ConvertOptions *options, const char *operand);

void survey_free(Survey *survey);

/* Marks the logs that are runs of their own. The choice does that too. */
void survey_tell_runs(Survey *survey, const ConvertOptions *options);

#endif
