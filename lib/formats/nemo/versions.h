/* NEMO's two versions. Each reads from the first line that it knows up to the end of the report,
 * and returns true if it stops at a line of another report, which it leaves in `line`. */
#ifndef FORMATS_NEMO_VERSIONS_H
#define FORMATS_NEMO_VERSIONS_H

#include "convert/reader/timings.h"

bool nemo4_starts(Text line);
bool nemo4_read(Report *report, Text *line);

bool nemo5_starts(Text line);
bool nemo5_read(Report *report, Text *line);

/* The indentation sets the banner's title apart from the same words elsewhere. */
static inline bool nemo_is_banner(Text line) {
    return text_ends(text_trim_end(line), TEXT("        Timing Informations")) &&
           text_is(text_trim(line), "Timing Informations");
}

/* In every version a row starts with its self time, from which NEMO takes the clock's overhead. */
static inline void nemo_add_row(Timings *table, const PrintedRow *row) {
    if (table->is_wanted && number_or_unknown(row->cells[0]) < 0)
        diag_note(report_place(table->report),
                  "some times are below 0, as NEMO subtracts its clock's overhead; they are kept");
    timings_add(table, row);
}

#endif
