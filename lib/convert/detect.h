/* Tells a file's format from its content, in one pass, so that a pipe will do. */
#ifndef CONVERT_DETECT_H
#define CONVERT_DETECT_H

#include "convert/state.h"

/* Reads up to a table that the options allow, and sets the source's format. The lines that its
 * reader needs are left in the input or among the file's earlier ones. False if there is no such
 * table. */
bool detect_format(ReportFile *file);

/* Reads the whole of an open file, unless it turns out not to be text, and returns what it holds.
 */
FormatSet detect_all_formats(Search *search, Input *input);

/* Whether a file that begins so is not text. */
bool starts_binary(Text beginning);

#endif
