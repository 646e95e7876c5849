/* Turns a converter's operands into the list of files to read. */
#ifndef CONVERT_OPERANDS_H
#define CONVERT_OPERANDS_H

#include "convert/options.h"
#include "convert/sources.h"
#include "stream/reader.h"

/* Adds the files of a directory. False, after an error, if it has none. */
typedef bool DirectoryLister(Sources *sources, const ConvertOptions *options, const char *path);

/* A format's own tool goes by names alone, and so need not hold the code of the other way. */
DirectoryLister list_by_names, list_by_survey;

/* False if some operand gave an error. */
bool operands_list(Sources *sources, const ConvertOptions *options, Operands operands,
                   DirectoryLister *lister);

#endif
