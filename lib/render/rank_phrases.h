/* The sentences that the rank tools' tables share. A caveat is a line that starts in lower case and
 * has no full stop, so that it serves as a note too. */
#ifndef RENDER_RANK_PHRASES_H
#define RENDER_RANK_PHRASES_H

#include "base/print.h"
#include "stream/balance.h"

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* A screen gives a sentence or a table of its own to this many roles. */
enum { ROLES_DESCRIBED = 6 };

/* "LABEL: " */
void phrase_run(Buffer *out, Text label);

/* "role 2", "role 2 and 3 more roles", or "the run" if it has only one. */
void phrase_roles(Buffer *out, const RunBasis *basis, SomeRoles roles);

/* The given words, and seconds with three digits or more. */
void phrase_time(Buffer *out, const char *before, double seconds);

/* The decimals for a column of seconds whose largest value is this. */
int time_places(double largest);

/* A list of ranks, cut short after a few ranges. */
void phrase_rank_list(Buffer *out, Text list);

/* A line with the command that maps a region. */
void phrase_map_command(Buffer *out, const RunBasis *basis, size_t role, Text path);

/* Lines that say which regions were taken for communication: a list, or one sentence. */
void phrase_comm_list(Buffer *out, const RunBasis *basis);
void phrase_comm_briefly(Buffer *out, const RunBasis *basis);

void basis_caveats(Buffer *caveats, const RunBasis *basis);

/* Makes a sentence of each caveat, and frees them. */
void phrase_caveats(Buffer *out, Buffer *caveats);

#endif
