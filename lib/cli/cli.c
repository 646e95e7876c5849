#include "cli/cli.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "formats/formats.h"

enum { KEY_NO_HEADER = COMMON_KEYS, KEY_HELP, KEY_VERSION, KEY_FORMS };
enum {
    KEY_TSV = KEY_FORMS + FORM_STREAM,
    KEY_TABLE = KEY_FORMS + FORM_TABLE,
    KEY_MARKDOWN = KEY_FORMS + FORM_MARKDOWN
};

/* A terminal of unknown height, and the lines of it that a table's sentences and the prompt take.
 */
enum { USUAL_HEIGHT = 24, LINES_ROUND_TABLE = 8, FEWEST_ROWS = 10 };

static Output standard_output;
static Remarks remarks;
static size_t remarks_shown;

static const Option common_options[] = {
    {KEY_NO_HEADER, "no-header", NULL, "leave out the header row"},
    {'q', "quiet", NULL, "show no notes and no progress"},
    {KEY_HELP, "help", NULL, "show this help"},
    {KEY_VERSION, "version", NULL, "show the version"},
    {0},
};

static const Option form_options[] = {
    {KEY_TABLE, "table", NULL, "write a table for people; a terminal gets a screenful"},
    {KEY_MARKDOWN, "markdown", NULL, "write the table as Markdown"},
    {KEY_TSV, "tsv", NULL, "write the stream (the default in a pipe)"},
    {0},
};

static bool has_letter(const Option *option) {
    return option->key < TOOL_KEYS;
}

void cli_add_options(Cli *cli, const Option options[]) {
    for (const Option *option = options; option && option->key; option++) {
        if (cli->option_count == CLI_OPTIONS_MAX)
            abort();
        cli->options[cli->option_count++] = option;
    }
}

/* A tool that stops early has said why already, and still hands over its sound records. */
static void write_at_exit(void) {
    (void)output_try_flush(&standard_output);
}

static size_t screen_rows(void) {
    size_t height = USUAL_HEIGHT;
#ifdef TIOCGWINSZ
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0)
        height = size.ws_row;
#endif
    return height > LINES_ROUND_TABLE + FEWEST_ROWS ? height - LINES_ROUND_TABLE : FEWEST_ROWS;
}

void cli_start(Cli *cli, const Tool *tool, int argc, char **argv) {
    *cli = (Cli){.out = &standard_output,
                 .remarks = &remarks,
                 .view = {.out = &standard_output},
                 .tool = tool,
                 .argc = argc,
                 .argv = argv};
    diag_set_tool(tool->name);
    schema_learn_columns(all_format_columns);
    remarks = (Remarks){0};
    remarks_shown = 0;
    /* Launchers often ignore SIGPIPE, and a reader that has seen enough is no error. */
    signal(SIGPIPE, SIG_DFL);
    standard_output = output_open(STDOUT_FILENO);
    atexit(write_at_exit);
    if (tool->has_table && isatty(STDOUT_FILENO))
        cli->view = (View){.out = cli->out, .form = FORM_SCREEN, .screen_rows = screen_rows()};
    progress_start();
    cli_add_options(cli, tool->options);
}

static void prepare_getopt(Cli *cli) {
    if (cli->tool->has_table)
        cli_add_options(cli, form_options);
    cli_add_options(cli, common_options);
    struct option *long_option = cli->long_options;
    char *letter = cli->letters;
    *letter++ = ':';
    for (size_t i = 0; i < cli->option_count; i++) {
        const Option *option = cli->options[i];
        if (option->name)
            *long_option++ =
                (struct option){option->name, option->argument ? required_argument : no_argument,
                                NULL, option->key};
        if (has_letter(option))
            *letter++ = (char)option->key;
        if (has_letter(option) && option->argument)
            *letter++ = ':';
    }
    opterr = 0;
}

static void write_help(const Cli *cli) {
    enum { HELP_COLUMN = 24 };
    const Tool *tool = cli->tool;
    Buffer *out = &cli->out->text;
    buffer_format(out, "usage: %s [options] %s\n%s\n\n", tool->name, tool->operands, tool->purpose);
    for (size_t i = 0; i < cli->option_count; i++) {
        const Option *option = cli->options[i];
        size_t start = out->count;
        buffer_add(out, TEXT("  "));
        if (has_letter(option))
            buffer_format(out, "-%c%s", option->key, option->name ? ", " : "");
        if (option->name)
            buffer_format(out, "--%s", option->name);
        if (option->argument)
            buffer_format(out, " %s", option->argument);
        size_t width = out->count - start;
        buffer_repeat(out, ' ', width + 2 < HELP_COLUMN ? HELP_COLUMN - width : 2);
        buffer_format(out, "%s\n", option->help);
    }
    buffer_format(out, "\nexample: %s\nmore: man %s", tool->example, tool->name);
    output_end_line(cli->out);
}

static _Noreturn void reject_option(const Cli *cli, int key) {
    const char *tool = cli->tool->name;
    char letter[] = {'-', (char)optopt, '\0'};
    const char *option = optopt > 0 && optopt < TOOL_KEYS ? letter : cli->argv[optind - 1];
    if (key == ':')
        cli_refuse("%s needs a value; try %s --help", cli->argv[cli->argc - 1], tool);
    cli_refuse("unknown or misused option %s; try %s --help", option, tool);
}

int cli_next(Cli *cli) {
    if (!cli->letters[0])
        prepare_getopt(cli);
    for (;;) {
        int key = getopt_long(cli->argc, cli->argv, cli->letters, cli->long_options, NULL);
        for (size_t i = 0; i < cli->option_count; i++)
            if (cli->options[i]->key == key)
                cli->current = cli->options[i];
        switch (key) {
        case KEY_NO_HEADER:
            cli->out->omits_headers = true;
            break;
        case KEY_TABLE:
        case KEY_MARKDOWN:
        case KEY_TSV:
            cli->view.form = (Form)(key - KEY_FORMS);
            cli->form_given = true;
            break;
        case 'q':
            diag_silence_notes();
            break;
        case KEY_HELP:
            write_help(cli);
            exit(cli_finish());
        case KEY_VERSION:
            buffer_format(&cli->out->text, "%s (proftsv) " PROFTSV_VERSION, cli->tool->name);
            output_end_line(cli->out);
            exit(cli_finish());
        case ':':
        case '?':
            reject_option(cli, key);
        case CLI_END:
            if (cli->out->omits_headers && cli->view.form != FORM_STREAM)
                diag_note(NOWHERE, "--no-header applies only to the stream; add --tsv to get that");
            return key;
        default:
            return key;
        }
    }
}

static _Noreturn void refuse_value(const Cli *cli, const char *expected) {
    const Option *option = cli->current;
    if (option->name)
        cli_refuse("--%s: expected %s, found '%s'", option->name, expected, optarg);
    cli_refuse("-%c: expected %s, found '%s'", option->key, expected, optarg);
}

const char *cli_text(const Cli *cli) {
    if (optarg[0] == '\0')
        refuse_value(cli, "some text");
    return optarg;
}

double cli_number(const Cli *cli) {
    double value = number_or_unknown(text_of(optarg));
    if (!(value >= 0))
        refuse_value(cli, "a number of 0 or more");
    return value;
}

double cli_positive(const Cli *cli) {
    double value = number_or_unknown(text_of(optarg));
    if (!(value >= 1e-9))
        refuse_value(cli, "a number of at least 1e-9");
    return value;
}

size_t cli_count(const Cli *cli, size_t least) {
    Index count = 0;
    if (!number_parse_index(text_of(optarg), &count) || (size_t)count < least)
        refuse_value(cli, least ? "a whole number above 0" : "a whole number");
    return (size_t)count;
}

size_t cli_choice(const Cli *cli, const char *const choices[]) {
    for (size_t i = 0; choices[i]; i++)
        if (strcmp(optarg, choices[i]) == 0)
            return i;
    Buffer list = {0};
    for (size_t i = 0; choices[i]; i++)
        buffer_format(&list, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    refuse_value(cli, buffer_string(&list));
}

const char *cli_take_operand(Cli *cli) {
    return optind < cli->argc ? cli->argv[optind++] : NULL;
}

Operands cli_operands(const Cli *cli) {
    static char *const standard_input[] = {"-"};
    if (optind >= cli->argc)
        return (Operands){standard_input, 1};
    return (Operands){cli->argv + optind, (size_t)(cli->argc - optind)};
}

void cli_open(const Cli *cli, Reader *reader) {
    reader_open(reader, cli_operands(cli), cli->remarks);
}

void cli_show_remarks(void) {
    for (; remarks_shown < remarks.list.count; remarks_shown++) {
        Remark remark = remarks.list.items[remarks_shown];
        if (remark.is_failed_check)
            diag_failed_check("%.*s", (int)remark.text.len, remark.text.at);
        else
            diag_note_again(remark.place, "%.*s", (int)remark.text.len, remark.text.at);
    }
    if (has_refused(&remarks)) {
        diag_error(remarks.refusal.place, "%s", remarks.refusal.reason);
        exit((int)remarks.refusal.status);
    }
}

void cli_require(bool sound) {
    cli_show_remarks();
    if (!sound)
        exit(STATUS_BAD_USAGE);
}

int cli_finish(void) {
    output_close(&standard_output);
    cli_show_remarks();
    remarks_free(&remarks);
    return (int)diag_finish();
}
