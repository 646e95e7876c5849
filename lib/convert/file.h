/* Converts one file. */
#ifndef CONVERT_FILE_H
#define CONVERT_FILE_H

#include "convert/state.h"

#define OTHER_FORMATS_NOTE                                                                         \
    "reading the format %s; there is also %s, which --format chooses and --list shows"

/* Reads the file that the job's input has open, closes it, and returns whether it held a table. */
bool file_convert(Job *job, Source source);

/* The kind of record that the file would give, or KIND_OTHER. It writes and reports nothing. */
Kind file_try(const ConvertOptions *options, Source source);

#endif
