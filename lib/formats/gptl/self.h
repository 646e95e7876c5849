/* Self times for GPTL, which keeps one total for each name, however many callers it has. */
#ifndef FORMATS_GPTL_SELF_H
#define FORMATS_GPTL_SELF_H

#include "convert/job/state.h"
#include "convert/reader/outline.h"

/* A line of "Multiple parent info". Both ends are rows of the outline. */
typedef struct {
    size_t caller; /* NO_PARENT for the top level, or a timer that the table lacks */
    size_t callee;
    double calls;
    double time; /* the part of the callee's that is charged to this caller */
} GptlCall;

typedef ARRAY(GptlCall) GptlCalls;

/* What the report says of a row of the outline, besides its numbers. */
typedef struct {
    bool is_running;
    bool is_listed;   /* as a callee in "Multiple parent info" */
    bool is_shared;   /* it has a star, or is listed */
    bool is_estimate; /* it is shared, or calls a timer that is */
} GptlMarks;

/* Charges every timer's time to its callers, and completes the marks, of which each row has one.
 * The calls of one callee are together. */
void gptl_charge_callers(Outline *outline, GptlCalls *calls, GptlMarks marks[], Report *report,
                         Place place);

#endif
