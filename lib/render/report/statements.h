/* Puts a finding into words. Each of the three families words its own topics. */
#ifndef RENDER_REPORT_STATEMENTS_H
#define RENDER_REPORT_STATEMENTS_H

#include "render/report/document.h"
#include "stream/diagnosis.h"

#define WAIT_AT_START_OR_END_ADVICE                                                                \
    "Ranks wait there for others to start or finish, so faster messages will not help."

/* Fills in all of the statement but its command. */
typedef void Wording(Statement *statement, const Diagnosis *diagnosis, const Finding *finding);

/* Of regions */
Wording word_largest, word_comm_regions, word_io, word_serial_io, word_short_calls,
    word_uneven_region;

/* Of ranks */
Wording word_comm, word_roles, word_imbalance, word_slow_ranks, word_odd_rank, word_threads,
    word_memory;

/* Of whole runs, and of their messages */
Wording word_scaling, word_verdict, word_layout, word_blame, word_latency, word_unmatched;

#endif
