/* Pairs requests into messages. MPI keeps the order of messages that have the same key, so the
 * k-th send to be posted goes with the k-th receive. */
#ifndef ANALYSIS_MESSAGES_MATCH_H
#define ANALYSIS_MESSAGES_MATCH_H

#include "analysis/messages/requests.h"

/* Sets the partners. */
void match_requests(Requests *requests);

#endif
