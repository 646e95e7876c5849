/* A whole conversion: the one loop over a converter's operands and their files. */
#ifndef CONVERT_JOB_H
#define CONVERT_JOB_H

#include "base/output.h"
#include "convert/operands.h"

/* Writes one stream, and returns the last format that it read, or NULL. Damage and usage errors are
 * reported, and show in the exit status.
 *
 * `first` is NULL, or else the first operand, if that is a pipe or a device from which the caller
 * has read. */
const Format *convert(const ConvertOptions *options, Operands operands, DirectoryLister *lister,
                      OpenedFile *first, Output *out);

#endif
