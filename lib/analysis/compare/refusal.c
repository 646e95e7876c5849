#include "analysis/compare/refusal.h"

#include <stdio.h>

bool refuse(Refusal *refusal, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(refusal->reason, sizeof refusal->reason, format, arguments);
    va_end(arguments);
    refusal->place = place;
    return false;
}

void refusal_fail(const Refusal *refusal) {
    diag_fail(refusal->place, "%s", refusal->reason);
}
