/* A row of SWIFT's own log. */
#ifndef FORMATS_SWIFT_ROW_H
#define FORMATS_SWIFT_ROW_H

#include "formats/swift/pending.h"

enum { SWIFT_WIDTH = 14 };

typedef struct {
    RequestKey key;
    int64_t now;
    bool is_activation;
} SwiftRow;

bool swift_parse_words(const Text words[], SwiftRow *row);

/* The same for a line exactly as SWIFT writes it, with 2.4 times less CPU. */
bool swift_parse_usual_line(Padded line, SwiftRow *row);

#endif
