#include "cli/cli.h"

#include <getopt.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "formats/formats.h"
#include "render/write/wording.h"
#include "stream/record.h"

/* What getopt_long returns for the first option, if that has no letter. */
enum { FIRST_KEY = 256 };

/* A terminal of unknown height, and the lines of it that a table's sentences and the prompt take.
 */
enum { USUAL_HEIGHT = 24, LINES_ROUND_TABLE = 8, FEWEST_ROWS = 10 };

static Output standard_output;
static Reader operands_reader;
static Remarks remarks;
static size_t remarks_shown;

void cli_add_options(Cli *cli, const Option options[]) {
    for (const Option *option = options; option && option->name; option++) {
        if (cli->option_count == CLI_OPTIONS_MAX)
            abort();
        cli->options[cli->option_count++] = *option;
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

void cli_start(Cli *cli, const Tool *tool, const Option options[], int argc, char **argv) {
    *cli = (Cli){.out = &standard_output,
                 .remarks = &remarks,
                 .view = {.out = &standard_output},
                 .tool = tool,
                 .argc = argc,
                 .argv = argv};
    diag_set_tool(tool->name);
    schema_learn_columns(find_format_column);
    operands_reader = (Reader){0};
    remarks = (Remarks){0};
    remarks_shown = 0;
    /* Launchers often ignore SIGPIPE, and a reader that has seen enough is no error. */
    signal(SIGPIPE, SIG_DFL);
    standard_output = output_open(STDOUT_FILENO);
    atexit(write_at_exit);
    if (tool->has_table && isatty(STDOUT_FILENO))
        cli->view = (View){.out = cli->out, .form = FORM_SCREEN, .screen_rows = screen_rows()};
    progress_start();
    cli_add_options(cli, options);
}

/* Options */

/* The option's letter, or 0. Only --quiet has both a letter and a word. */
static int letter_of(const Option *option) {
    return option->name[1] == '\0' || strcmp(option->name, "quiet") == 0 ? option->name[0] : 0;
}

static void write_help(const Cli *cli) {
    enum { HELP_COLUMN = 24 };
    const Tool *tool = cli->tool;
    Buffer *out = &cli->out->text;
    buffer_format(out, "usage: %s [options] %s\n%s\n\n", tool->name, tool->operands, tool->purpose);
    for (size_t i = 0; i < cli->option_count; i++) {
        const Option *option = &cli->options[i];
        size_t start = out->count;
        buffer_add(out, TEXT("  "));
        if (letter_of(option))
            buffer_format(out, "-%c%s", letter_of(option), option->name[1] ? ", " : "");
        if (option->name[1])
            buffer_format(out, "--%s", option->name);
        if (option->argument)
            buffer_format(out, " %s", option->argument);
        size_t width = out->count - start;
        buffer_repeat(out, ' ', width + 2 < HELP_COLUMN ? HELP_COLUMN - width : 2);
        buffer_format(out, "%s\n", option->help);
    }
    buffer_format(out, "\nexample: %s\nmore: man %s", tool->example, tool->name);
}

static _Noreturn void reject_option(const Cli *cli, int key) {
    const char *tool = cli->tool->name;
    char letter[] = {'-', (char)optopt, '\0'};
    const char *option = optopt > 0 && optopt < FIRST_KEY ? letter : cli->argv[optind - 1];
    if (key == ':')
        cli_refuse("%s needs a value; try %s --help", cli->argv[cli->argc - 1], tool);
    cli_refuse("unknown or misused option %s; try %s --help", option, tool);
}

static _Noreturn void refuse_value(const Option *option, const char *expected) {
    cli_refuse("%s%s: expected %s, found '%s'", option->name[1] ? "--" : "-", option->name,
               expected, optarg);
}

static size_t choice_of(const Option *option) {
    const char *const *choices = option->choices;
    for (size_t i = 0; choices[i]; i++)
        if (strcmp(optarg, choices[i]) == 0)
            return i;
    Buffer list = {0};
    for (size_t i = 0; choices[i]; i++)
        buffer_format(&list, "%s%s%s", choices[i], choices[i + 1] && choices[i + 2] ? ", " : "",
                      choices[i + 1] && !choices[i + 2] ? " or " : "");
    refuse_value(option, buffer_string(&list));
}

static void take_value(const Option *option) {
    double number = number_or_unknown(text_of(optarg));
    Index whole = 0;
    bool is_whole = number_parse_index(text_of(optarg), &whole);
    if ((option->text || option->texts) && optarg[0] == '\0')
        refuse_value(option, "some text");
    if (option->number && !(number >= 0))
        refuse_value(option, "a number of 0 or more");
    if (option->positive && !(number >= 1e-9))
        refuse_value(option, "a number of at least 1e-9");
    if ((option->whole && !is_whole) || (option->count && whole < 1))
        refuse_value(option, option->count ? "a whole number above 0" : "a whole number");

    if (option->text)
        *option->text = optarg;
    else if (option->texts)
        ARRAY_PUSH(*option->texts, optarg);
    else if (option->matcher)
        matcher_add(option->matcher, optarg);
    else if (option->number || option->positive)
        *(option->number ? option->number : option->positive) = number;
    else if (option->whole || option->count)
        *(option->whole ? option->whole : option->count) = (size_t)whole;
    else
        *option->choice = choice_of(option);
}

/* A shortened option may have been meant as another, which takes a value. */
static void check_shortened(const Cli *cli, const Option *option) {
    const char *typed = cli->argv[optind - 1];
    const char *next = optind < cli->argc ? cli->argv[optind] : "-";
    bool is_shortened = strncmp(typed, "--", 2) == 0 && strcmp(typed + 2, option->name) != 0;
    if (is_shortened && cli->tool->operands[0] == '[' && next[0] != '-' && access(next, F_OK) != 0)
        cli_refuse(
            "%s is read as --%s, which takes no value, and there is no file '%s'; try %s --help",
            typed, option->name, next, cli->tool->name);
}

/* Takes the next option, and returns false after the last. */
static bool take_option(Cli *cli) {
    struct option words[CLI_OPTIONS_MAX + 1] = {{0}};
    char letters[2 * CLI_OPTIONS_MAX + 2] = ":";
    for (size_t i = 0, count = 0; i < cli->option_count; i++) {
        const Option *option = &cli->options[i];
        if (option->name[1])
            words[count++] =
                (struct option){option->name, option->argument != NULL, NULL, FIRST_KEY + (int)i};
        if (letter_of(option))
            snprintf(letters + strlen(letters), 3, "%c%s", letter_of(option),
                     option->argument ? ":" : "");
    }
    int key = getopt_long(cli->argc, cli->argv, letters, words, NULL);
    if (key == ':' || key == '?')
        reject_option(cli, key);
    for (size_t i = 0; i < cli->option_count; i++) {
        const Option *option = &cli->options[i];
        if (key != FIRST_KEY + (int)i && key != letter_of(option))
            continue;
        if (option->flag)
            *option->flag = true;
        if (option->argument)
            take_value(option);
        else if (key >= FIRST_KEY)
            check_shortened(cli, option);
    }
    return key != -1;
}

void cli_read_options(Cli *cli) {
    bool forms[FORM_MARKDOWN + 1] = {false};
    bool is_quiet = false;
    bool helps = false;
    bool shows_version = false;
    const Option form_options[] = {
        {"table", NULL, "write a table for people; a terminal gets a screenful",
         .flag = &forms[FORM_TABLE]},
        {"markdown", NULL, "write the table as Markdown", .flag = &forms[FORM_MARKDOWN]},
        {"tsv", NULL, "write the stream (the default in a pipe)", .flag = &forms[FORM_STREAM]},
        {0}};
    const Option common_options[] = {
        {"no-header", NULL, "leave out the header row", .flag = &cli->out->omits_headers},
        {"quiet", NULL, "show no notes and no progress", .flag = &is_quiet},
        {"help", NULL, "show this help", .flag = &helps},
        {"version", NULL, "show the version", .flag = &shows_version},
        {0}};
    cli_add_options(cli, cli->tool->has_table ? form_options : NULL);
    cli_add_options(cli, common_options);
    opterr = 0;
    while (!helps && !shows_version && take_option(cli)) {
        for (Form form = FORM_STREAM; form <= FORM_MARKDOWN; forms[form++] = false) {
            cli->view.form = forms[form] ? form : cli->view.form;
            cli->form_given |= forms[form];
        }
    }
    if (helps)
        write_help(cli);
    else if (shows_version)
        say(&cli->out->text, "%s (proftsv) " PROFTSV_VERSION, cli->tool->name);
    if (helps || shows_version) {
        output_end_line(cli->out);
        exit(cli_finish());
    }
    if (is_quiet)
        diag_silence_notes();
    if (cli->out->omits_headers && cli->view.form != FORM_STREAM)
        diag_note(NOWHERE, "--no-header applies only to the stream; add --tsv to get that");
}

Cli cli_parse(const Tool *tool, const Option options[], int argc, char **argv) {
    Cli cli;
    cli_start(&cli, tool, options, argc, argv);
    cli_read_options(&cli);
    return cli;
}

/* Operands, and the end */

const char *cli_take_operand(Cli *cli) {
    return optind < cli->argc ? cli->argv[optind++] : NULL;
}

Operands cli_operands(const Cli *cli) {
    static char *const standard_input[] = {"-"};
    if (optind >= cli->argc)
        return (Operands){standard_input, 1};
    return (Operands){cli->argv + optind, (size_t)(cli->argc - optind)};
}

Reader *cli_open(const Cli *cli) {
    reader_open(&operands_reader, cli_operands(cli), cli->remarks);
    return &operands_reader;
}

bool cli_streams(Cli *cli, Kind kind) {
    if (cli->view.form != FORM_STREAM)
        return false;
    if (!cli->has_header)
        record_header(cli->out, kind, TEXT(""));
    cli->has_header = true;
    return true;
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

void cli_pass_over(Remarks *found) {
    if (found->refusal.status == STATUS_BAD_USAGE)
        cli_show_remarks();
    Refusal refusal = take_refusal(found);
    if (refusal.status != STATUS_DONE)
        diag_error(refusal.place, "%s", refusal.reason);
}

int cli_finish(void) {
    reader_close(&operands_reader);
    output_close(&standard_output);
    cli_show_remarks();
    remarks_free(&remarks);
    return (int)diag_finish();
}
