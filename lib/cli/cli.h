/* The command line that all tools share, and their start and end. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "render/write/view.h"
#include "stream/pattern.h"
#include "stream/reader.h"

#define PROFTSV_VERSION "0.3.0"

/* An option says where its value goes, and so what it takes. A bad value is a usage error. */
typedef struct {
    const char *name;     /* one letter makes a short option; NULL ends a list */
    const char *argument; /* NULL if it takes none */
    const char *help;
    bool *flag; /* it is set if the option is given, whatever else that does */
    const char **text;
    Strings *texts; /* of an option that may be repeated; the caller frees them */
    Matcher *matcher;
    double *number, *positive; /* from 0, and above 0 */
    size_t *whole, *count;     /* likewise */
    size_t *choice;
    const char *const *choices; /* up to NULL */
} Option;

typedef struct {
    const char *name, *operands, *purpose, *example;
    bool has_table; /* it takes --table, --markdown and --tsv */
} Tool;

enum { CLI_OPTIONS_MAX = 32 };

typedef struct {
    Output *out;
    Remarks *remarks; /* cli_require and cli_finish show them */
    View view;        /* for a tool with tables, once its options have been read */

    const Tool *tool;
    int argc;
    char **argv;
    Option options[CLI_OPTIONS_MAX];
    size_t option_count;
    bool form_given, has_header;
} Cli;

/* Starts a tool and reads its options. Its own options may be NULL. */
Cli cli_parse(const Tool *tool, const Option options[], int argc, char **argv);

/* The same in steps, for a family of tools that adds its own options before they are read. */
void cli_start(Cli *cli, const Tool *tool, const Option options[], int argc, char **argv);
void cli_add_options(Cli *cli, const Option options[]);
void cli_read_options(Cli *cli);

/* Takes the next operand, or returns NULL. */
const char *cli_take_operand(Cli *cli);

/* The remaining operands, or "-". */
Operands cli_operands(const Cli *cli);

/* Puts three or more operands that are in a glob's order in the order of their numbers. It returns
 * one that was too early, for the note, or else NULL. */
const char *cli_order_runs(const Cli *cli);
void cli_note_order(const char *misplaced);

/* Ends the tool with a usage error. */
#define cli_refuse(...) (diag_misuse(__VA_ARGS__), exit(STATUS_BAD_USAGE))

/* Opens the remaining operands as one stream, which cli_finish closes. */
Reader *cli_open(const Cli *cli);

/* Whether records are wanted, and not a table. If they are, the first call writes their header. */
bool cli_streams(Cli *cli, Kind kind);

/* Shows the library's remarks so far, and ends the tool if it has refused something. */
void cli_show_remarks(void);

/* The same, and it also ends the tool after a usage error that has been reported already. */
void cli_require(bool sound);

/* Reports a refusal of the input, if there is one, as an error after which the tool goes on. */
void cli_pass_over(Remarks *found);

/* Closes the input and the output, and returns the exit status. */
int cli_finish(void);

/* If standard error is a terminal, shows how much has been read once that has taken a second. */
void progress_start(void);

#endif
