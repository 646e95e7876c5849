/* NEMO's two layouts. Each reads from the first line that it knows up to the end of the report,
 * and returns true if it stops at a line of another report, which it leaves in `line`. */
#ifndef FORMATS_NEMO_LAYOUTS_H
#define FORMATS_NEMO_LAYOUTS_H

#include "convert/table.h"

bool nemo4_starts(Text line);
bool nemo4_read(Report *report, Text *line);

bool nemo5_starts(Text line);
bool nemo5_read(Report *report, Text *line);

/* The indentation sets the banner's title apart from the same words elsewhere. */
static inline bool nemo_is_banner(Text line) {
    return text_ends(text_trim_end(line), TEXT("        Timing Informations")) &&
           text_is(text_trim(line), "Timing Informations");
}

/* NEMO takes the cost of reading the clock off every time. */
static inline void nemo_note_negative(Report *report, Text time) {
    if (number_or_unknown(time) < 0)
        diag_note(report_place(report),
                  "some times are below 0, as NEMO subtracts its clock's overhead; they are kept");
}

/* Writes a row of one rank's table. `incl` may be empty. */
static inline void nemo_write_timer(Report *report, Text name, Text calls, Text incl, Text self) {
    nemo_note_negative(report, self);
    name = report_name(report, text_trim(name));
    report_write_timer(report, &(Timer){0, report_count(report, calls), report_real(report, incl),
                                        report_real(report, self), name, name});
}

#endif
