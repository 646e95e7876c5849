/* What the library has to say of its input: notes, failed checks, and why it could not go on.
 * These are values, so that the caller decides whether to show them, and whether to stop. */
#ifndef BASE_REMARKS_H
#define BASE_REMARKS_H

#include "base/arena.h"
#include "base/diag.h"

enum { REMARK_MAX = 1024 };

typedef struct {
    Status status; /* STATUS_DONE if nothing was refused */
    Place place;
    char reason[REMARK_MAX]; /* a message that also says what to try */
} Refusal;

typedef struct {
    bool is_failed_check;
    Place place;
    const char *kind; /* its wording, before the values were put in */
    Text text;
} Remark;

typedef struct {
    ARRAY(Remark) list;
    Refusal refusal; /* the first */
    Arena texts;
} Remarks;

/* These two refuse the input, or an option that cannot apply to it. They return false, which the
 * caller passes on. */
bool refuse(Remarks *remarks, Place place, const char *format, ...) PRINTF_LIKE(3);
bool refuse_option(Remarks *remarks, const char *format, ...) PRINTF_LIKE(2);

static inline bool has_refused(const Remarks *remarks) {
    return remarks->refusal.status != STATUS_DONE;
}

/* Returns the refusal and forgets it, for a caller that can go on. */
Refusal take_refusal(Remarks *remarks);

/* Of the notes that have one wording, only the first is kept. */
void add_note(Remarks *remarks, Place place, const char *format, ...) PRINTF_LIKE(3);

/* A check that the user asked for has failed. */
void add_failed_check(Remarks *remarks, const char *format, ...) PRINTF_LIKE(2);

void remarks_free(Remarks *remarks);

#endif
