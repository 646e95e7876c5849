/* The command line that all tools share, and their start and end. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <getopt.h>

#include "render/write/view.h"
#include "stream/reader.h"

#define PROFTSV_VERSION "0.3.0"

/* An option's key is its letter, if it has one. Otherwise a tool numbers its own keys from
 * TOOL_KEYS, and a family of tools from FAMILY_KEYS. */
enum { CLI_END = -1, TOOL_KEYS = 256, FAMILY_KEYS = 512, COMMON_KEYS = 768 };

typedef struct {
    int key;              /* 0 ends a list */
    const char *name;     /* NULL if it has only a letter */
    const char *argument; /* NULL if it takes none */
    const char *help;
} Option;

typedef struct {
    const char *name, *operands, *purpose, *example;
    const Option *options; /* may be NULL */
    bool has_table;        /* it takes --table, --markdown and --tsv */
} Tool;

enum { CLI_OPTIONS_MAX = 32 };

typedef struct {
    Output *out;
    Remarks *remarks; /* cli_require and cli_finish show them */
    View view;        /* for a tool with tables, once its options have been read */

    const Tool *tool;
    int argc;
    char **argv;
    const Option *options[CLI_OPTIONS_MAX];
    size_t option_count;
    struct option long_options[CLI_OPTIONS_MAX + 1];
    char letters[2 * CLI_OPTIONS_MAX + 2];
    const Option *current;
    bool form_given;
} Cli;

void cli_start(Cli *cli, const Tool *tool, int argc, char **argv);

/* Adds a list of options before the first is read. */
void cli_add_options(Cli *cli, const Option options[]);

/* The key of the next option that is not a common one, or CLI_END. */
int cli_next(Cli *cli);

/* The present option's argument. A bad one is a usage error. */
const char *cli_text(const Cli *cli);
double cli_number(const Cli *cli); /* 0 or more */
double cli_positive(const Cli *cli);
size_t cli_count(const Cli *cli, size_t least);
size_t cli_choice(const Cli *cli, const char *const choices[]); /* the list ends with NULL */

/* Takes the next operand, or returns NULL. */
const char *cli_take_operand(Cli *cli);

/* The remaining operands, or "-". */
Operands cli_operands(const Cli *cli);

/* Ends the tool with a usage error. */
#define cli_refuse(...) (diag_misuse(__VA_ARGS__), exit(STATUS_BAD_USAGE))

/* Opens the remaining operands as one stream. */
void cli_open(const Cli *cli, Reader *reader);

/* Shows the library's remarks so far, and ends the tool if it has refused something. */
void cli_show_remarks(void);

/* The same, and it also ends the tool after a usage error that has been reported already. */
void cli_require(bool sound);

/* Closes the output, and returns the exit status. */
int cli_finish(void);

/* If standard error is a terminal, shows how much has been read once that has taken a second. */
void progress_start(void);

#endif
