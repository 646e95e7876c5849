/* Writes what came of matching: the messages, or the requests that were left over. */
#ifndef ANALYSIS_MESSAGES_PAIRS_H
#define ANALYSIS_MESSAGES_PAIRS_H

#include "analysis/messages/requests.h"

typedef struct {
    size_t pairs, lone_sends, lone_receives, negative_latencies;
} MatchCounts;

/* The reader gives the names of the extra columns. */
MatchCounts messages_write(const Requests *requests, const Reader *reader, bool leftovers);

#endif
