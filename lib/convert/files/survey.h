/* Finds the reports in a run directory that is full of other things. */
#ifndef CONVERT_FILES_SURVEY_H
#define CONVERT_FILES_SURVEY_H

#include "convert/files/sources.h"
#include "convert/job/options.h"

/* Files of one format and one run. */
typedef struct {
    const Format *format;
    Kind kind;    /* that the options would get from them; KIND_OTHER for none */
    bool is_read; /* if their format is chosen; default names count together within a directory */
    size_t first, count; /* among the survey's sources */
} FoundReports;

typedef struct {
    Sources sources;
    ARRAY(FoundReports) found;
} Survey;

/* Takes the files with a producer's default names; if none has a table, the text files that do; and
 * if there are none of those, it does the same in each directory below, down to three levels. */
void survey_directory(Survey *survey, const ConvertOptions *options, Text path);

/* Finds every format in one file. */
void survey_file(Survey *survey, const ConvertOptions *options, const char *path);

/* The format to read, or NULL if nothing was found. A note names the others. */
const Format *survey_choose(const Survey *survey, const ConvertOptions *options,
                            const char *operand);

void survey_free(Survey *survey);

#endif
