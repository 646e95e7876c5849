/* The lines of a Dr.Hook table: its title, a row, and the size line that may follow a row.
 *
 *     #  % Time    Cumul     Self    Total  # of calls     Self    Total    Routine@<thread-id>
 *     2   18.54    0.310    0.140    0.140           4    35.09    35.09   *RADIATION@3
 *                         (10,016,384; 59,212,546; 2,504,096; 1,004,096; 4,004,096)
 */
#ifndef FORMATS_DRHOOK_ROW_H
#define FORMATS_DRHOOK_ROW_H

#include "base/buffer.h"
#include "base/number.h"

/* Where a row's numbers are. Cycle 27 has no row number and no Total. */
typedef struct {
    size_t numbers;
    size_t self, total, calls, mips; /* NOT_FOUND if missing; MFlops follows MIPS */
    bool numbered;
} DrhookLayout;

typedef struct {
    uint64_t number;
    Text self, total, calls, mips, mflops, name;
    bool plain;  /* the times and the calls are as the stream would write them */
    Text suffix; /* what follows the thread: a file, a cluster, cycle 28's sizes */
    Index thread;
} DrhookRow;

bool drhook_parse_title(Text line, DrhookLayout *layout);
bool drhook_parse_row(Padded line, const DrhookLayout *layout, DrhookRow *row);

/* Whether a line that is no row starts or ends as one does. */
bool drhook_starts_like_row(Text line, uint64_t next_number);
bool drhook_ends_like_row(Text line);

/* Sets `sum` to the first value of a size line, or of a row's suffix, without its commas. A row
 * has only one such line, so there is none if `sum` is set already. */
bool drhook_parse_sizes(Text line, Buffer *sum);
void drhook_parse_suffix_sizes(Text suffix, Buffer *sum);

#endif
