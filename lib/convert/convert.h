/* What a tool can ask of the converter: a stream, or a list of what there is to convert. */
#ifndef CONVERT_CONVERT_H
#define CONVERT_CONVERT_H

#include "convert/files/sources.h"
#include "convert/job/options.h"
#include "stream/reader.h"

/* Adds the files of a directory. False, after an error, if it has none. */
typedef bool DirectoryLister(Sources *sources, const ConvertOptions *options, const char *path);

/* A format's own tool goes by names alone, and so need not hold the code of the other way. */
DirectoryLister list_by_names, list_by_survey;

/* An operand that gives an error sets has_errors. */
Sources operands_list(const ConvertOptions *options, Operands operands, DirectoryLister *lister);

/* Gives the runs that can share a stream one group, and returns the number of groups. */
size_t sources_group(Sources *sources);

typedef struct {
    const Format *format; /* NULL for none or several */
    Buffer unfinished;    /* the runs that have not ended, each with an LF; the caller frees it */
} Converted;

/* Writes one stream, and frees the sources. Damage and usage errors are reported, and show in the
 * exit status.
 *
 * `first` is NULL, or else the first operand, if that is a pipe or a device from which the caller
 * has read. */
Converted convert(const ConvertOptions *options, Operands operands, Sources sources,
                  OpenedFile *first, Output *out);

/* The columns are format, kinds and description. */
void list_formats(const ConvertOptions *options, Output *out);

/* The columns are format, kind, files and run. An operand without any report is an error. */
void list_reports(const ConvertOptions *options, Operands operands, Output *out);

#endif
