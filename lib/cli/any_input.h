/* Makes one stream of timers, summaries or messages from reports or from streams. The first operand
 * shows which they are. Reports are converted, and requests matched, on the way. */
#ifndef CLI_ANY_INPUT_H
#define CLI_ANY_INPUT_H

#include "base/output.h"
#include "cli/producer.h"
#include "convert/options.h"
#include "stream/origin.h"

typedef struct {
    Reader reader;
    Origin origin; /* it is complete after any_input_end */
    Producer converter, matcher;
} AnyInput;

/* Input that gives no stream ends the tool. `out` is the standard output, with nothing in it. */
void any_input_open(AnyInput *input, Operands operands, ConvertOptions options, Output *out);

/* To be called when the reader has given its last record. The caller then closes the reader. */
void any_input_end(AnyInput *input);

#endif
