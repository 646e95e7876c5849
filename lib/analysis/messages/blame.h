/* Who makes others wait. Within a step, each instant that a receiver waits is counted once, and
 * shared equally among the senders still missing. */
#ifndef ANALYSIS_MESSAGES_BLAME_H
#define ANALYSIS_MESSAGES_BLAME_H

#include "analysis/messages/delays.h"
#include "stream/blame.h"

/* If the result's `timed` is 0, the run could not be judged. */
RunBlame run_blame(const Delays *delays, size_t run);

#endif
