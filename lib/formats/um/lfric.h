/* LFRic's timer.txt. */
#ifndef FORMATS_UM_LFRIC_H
#define FORMATS_UM_LFRIC_H

#include "convert/table.h"

/* Whether the line heads one of LFRic's tables, even one that is not read. */
bool lfric_is_heading(Text line);

/* Takes any line of the file. */
void lfric_take_line(ReportTable *table, Text line);

#endif
