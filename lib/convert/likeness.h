/* Tells a damaged row from the text of a log. */
#ifndef CONVERT_LIKENESS_H
#define CONVERT_LIKENESS_H

#include "convert/damage.h"

/* How much a line that is no row looks like `sample`, a row or a heading that has this many values.
 */
Likeness table_likeness(Text line, Text sample, size_t values, bool after_blank);

#endif
