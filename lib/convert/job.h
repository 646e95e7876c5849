/* A whole conversion: the one loop over a converter's operands and their files. */
#ifndef CONVERT_JOB_H
#define CONVERT_JOB_H

#include "base/output.h"
#include "convert/operands.h"

/* Writes one stream. Damage and usage errors are reported, and show in the exit status. */
void convert(const ConvertOptions *options, Operands operands, DirectoryLister *lister,
             Output *out);

#endif
