/* Self times for GPTL, which keeps one total for each name, however many callers it has. */
#ifndef FORMATS_GPTL_SELF_H
#define FORMATS_GPTL_SELF_H

#include "convert/outline.h"

/* A line of "Multiple parent info". Both ends are rows of the outline. */
typedef struct {
    size_t caller; /* NO_PARENT for the top level, or a timer that the table lacks */
    size_t callee;
    double calls;
} GptlCall;

typedef ARRAY(GptlCall) GptlCalls;

/* Charges every timer's time to its callers. Those of one callee are together in `calls`.
 *
 * `shared` has a flag for each row. It comes set for the rows with a star, and goes set for all
 * timers with several callers and for those callers, whose self times are estimates. */
void gptl_charge_callers(Outline *outline, const GptlCalls *calls, bool shared[], Report *report,
                         Place place);

#endif
