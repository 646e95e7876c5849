/* profreport's input. */
#ifndef CLI_ANY_INPUT_H
#define CLI_ANY_INPUT_H

#include "cli/cli.h"
#include "convert/job/options.h"
#include "findings/diagnosis.h"

/* A child process that writes a stream while this one reads it, as the two would in a pipeline. */

typedef struct {
    pid_t child; /* 0 if there is none */
    int records; /* the descriptor to read from, which the caller closes */
    int answers; /* a second pipe, for one number that the child has when it ends */
} Producer;

/* Returns true in the child, whose standard output is then the pipe, and false in the parent. */
bool producer_start(Producer *producer);

/* Ends the child, with the status that a tool would have. */
_Noreturn void producer_exit(const Producer *producer, size_t answer);

/* Waits for the child, and returns its status. The answer is NOT_FOUND if it gave none. */
Status producer_wait(Producer *producer, size_t *answer);

/* Makes one stream of timers, summaries or messages from reports or from streams. The first operand
 * shows which they are. Reports are converted, and requests matched, on the way. */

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
