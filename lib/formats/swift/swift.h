/* The MPI logs of SWIFT and of its simulator, swiftmpistepsim. */
#ifndef FORMATS_SWIFT_SWIFT_H
#define FORMATS_SWIFT_SWIFT_H

#include "convert/job.h"

typedef struct {
    double hz;       /* ticks a second, or 0 to keep the ticks */
    Index send_type; /* the simulator's; a receive is the next number */
} SwiftOptions;

extern const Format swift_format;

void swift_convert(Sources *sources, SwiftOptions options);

#endif
