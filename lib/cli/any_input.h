/* Makes one stream of timers, summaries or messages from reports or from streams. The first operand
 * shows which they are. Reports are converted, and requests matched, on the way. */
#ifndef CLI_ANY_INPUT_H
#define CLI_ANY_INPUT_H

#include "cli/cli.h"
#include "cli/producer.h"
#include "convert/job/options.h"
#include "findings/diagnosis.h"

typedef struct {
    Reader reader;
    Origin origin; /* it is complete after any_input_end */
    Remarks *remarks;
    Producer converter, matcher;
} AnyInput;

/* Input that gives no stream ends the tool. Nothing must have been written yet. */
void any_input_open(AnyInput *input, const Cli *cli, ConvertOptions options);

/* To be called when the reader has given its last record. The caller then closes the reader. */
void any_input_end(AnyInput *input);

#endif
