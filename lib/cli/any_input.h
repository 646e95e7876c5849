/* profreport's input. */
#ifndef CLI_ANY_INPUT_H
#define CLI_ANY_INPUT_H

#include "cli/cli.h"
#include "convert/files/sources.h"
#include "convert/job/options.h"
#include "findings/document/document.h"

/* A child process that writes a stream while this one reads it, as the two would in a pipeline. */

typedef struct {
    pid_t child; /* 0 if there is none */
    int records; /* the descriptor to read from, which the caller closes */
    int answers; /* a second pipe, for what the child has to say when it ends */
} Producer;

/* Returns true in the child, whose standard output is then the pipe, and false in the parent. */
bool producer_start(Producer *producer);

/* Ends the child, with the status that a tool would have. */
_Noreturn void producer_exit(const Producer *producer, Text answer);

/* Waits for the child, and returns its status. */
Status producer_wait(Producer *producer, Buffer *answer);

/* The operands, which are reports or streams as the first one shows. */
typedef struct {
    Origin origin;
    ConvertOptions options;
    OpenedFile first;
    Sources sources;
    size_t groups;     /* of reports, each of which makes a stream */
    bool may_be_tree;  /* there are more runs than two that the user set side by side */
    bool is_companion; /* it lies beside a report, and counts only if it is read without fault */
} AnyInput;

AnyInput any_input_find(const Cli *cli, ConvertOptions options);

/* One stream of timers, summaries or messages, once it has been gathered. Reports are converted,
 * and requests matched, on the way. It must not be moved. */
typedef struct {
    Origin origin;
    Reader reader;
    Gathered gathered;
} Intake;

/* False, after an error, if that gives no run. The caller frees the intake in any case. Nothing
 * must be waiting to be written. */
bool any_input_gather(Intake *intake, AnyInput *input, size_t group, Cli *cli, Meanings *meanings);
void intake_free(Intake *intake);

/* Other reports of the run that a diagnosis describes. */
enum { COMPANIONS_MAX = 2 };

typedef struct {
    Arena texts;
    char *operands[COMPANIONS_MAX];
    Intake intakes[COMPANIONS_MAX];
    Diagnosis diagnosis; /* of the one that is a table */

    size_t count;
} Companions;

/* Composes the document, with what the run's steps and its other reports add. */
Document compose_with_companions(Companions *companions, Diagnosis *diagnosis,
                                 const AnyInput *input, Cli *cli, ReportOptions *options,
                                 bool has_pictures);
void companions_free(Companions *companions);

#endif
