/* Says what formats there are, and what an operand holds. */
#ifndef CONVERT_LISTING_H
#define CONVERT_LISTING_H

#include "base/output.h"
#include "convert/options.h"
#include "stream/reader.h"

/* The columns are format, kinds and description. */
void list_formats(const ConvertOptions *options, Output *out);

/* The columns are format, kind, files and run. An operand without any report is an error. */
void list_reports(const ConvertOptions *options, Operands operands, Output *out);

#endif
