#include "cli/conversion.h"

#include "base/read_ahead.h"
#include "formats/formats.h"

enum {
    KEY_RUN = FAMILY_KEYS,
    KEY_COLUMN,
    KEY_ALL_COLUMNS,
    KEY_SHARE,
    KEY_JOBS,
    KEY_PER_RANK,
    KEY_SUMMARY
};

void conversion_start(Conversion *job, const Tool *tool, const Format *format, int argc,
                      char **argv) {
    static const Option run_option[] = {{KEY_RUN, "run", "LABEL", "label the run"}, {0}};
    static const Option column_option[] = {
        {KEY_COLUMN, "column", "NAME", "append a value that only this format has; repeatable"},
        {0}};
    static const Option common_options[] = {
        {KEY_ALL_COLUMNS, "all-columns", NULL, "append every extra column that the format has"},
        {KEY_SHARE, "share", "K/N", "read every Nth file from the Kth on; auto asks the launcher"},
        {KEY_JOBS, "jobs", "N", "open and read files ahead in N threads; 1 uses none"},
        {0}};
    static const Option kind_options[] = {
        {KEY_PER_RANK, "per-rank", NULL, "convert the per-rank tables, and skip summaries"},
        {KEY_SUMMARY, "summary", NULL, "convert the summaries, and skip per-rank tables"},
        {0}};
    *job = (Conversion){.options = {.format = format, .signatures = all_signatures}};
    cli_start(&job->cli, tool, argc, argv);
    cli_add_options(&job->cli, run_option);
    if (!format || format->columns)
        cli_add_options(&job->cli, column_option);
    cli_add_options(&job->cli, common_options);
    if (!format || format->other_kind != KIND_OTHER)
        cli_add_options(&job->cli, kind_options);
}

static void add_column(ConvertOptions *options, Text name) {
    for (size_t i = 0; i < options->columns.count; i++)
        if (text_equal(options->columns.items[i], name))
            return;
    ARRAY_PUSH(options->columns, name);
}

void conversion_choose_kind(ConvertOptions *options, Kind kind) {
    if (options->kind != KIND_OTHER && options->kind != kind)
        cli_refuse("--per-rank and --summary exclude each other: a stream holds one kind");
    options->kind = kind;
}

static void choose_label(ConvertOptions *options, const char *label) {
    if (options->label && strcmp(options->label, label) != 0)
        diag_note(NOWHERE, "only the last --run counts, and it labels all the operands; to label "
                           "runs apart, convert each by itself");
    options->label = label;
}

size_t conversion_jobs(const Cli *cli) {
    size_t threads = cli_count(cli, 1);
    if (threads > READ_AHEAD_THREADS_MAX)
        cli_refuse("--jobs: expected at most %d, found %zu", READ_AHEAD_THREADS_MAX, threads);
    return threads;
}

int conversion_next_option(Conversion *job) {
    for (;;) {
        int key = cli_next(&job->cli);
        if (key == KEY_RUN)
            choose_label(&job->options, cli_text(&job->cli));
        else if (key == KEY_COLUMN)
            add_column(&job->options, text_of(cli_text(&job->cli)));
        else if (key == KEY_ALL_COLUMNS)
            job->options.all_columns = true;
        else if (key == KEY_SHARE)
            share_parse(&job->options, optarg);
        else if (key == KEY_JOBS)
            job->options.threads = conversion_jobs(&job->cli);
        else if (key == KEY_PER_RANK || key == KEY_SUMMARY)
            conversion_choose_kind(&job->options, key == KEY_SUMMARY ? KIND_SUMMARY : KIND_TIMER);
        else
            return key;
    }
}

static void check_column(const Format *format, Text name) {
    if (!format || format_column(format, name) || (format->is_heading && format->is_heading(name)))
        return;
    Buffer names = {0};
    for (const Column *column = format->columns; column && column->name; column++)
        if (!column->is_by_request)
            buffer_format(&names, " %s", column->name);
    cli_refuse("--column: expected one of%s, found '%.*s'",
               names.count ? buffer_string(&names) : " none", SHOWN(name));
}

int conversion_run_with(Conversion *job, DirectoryLister *lister) {
    Operands operands = cli_operands(&job->cli);
    for (size_t i = 0; i < job->options.columns.count; i++)
        check_column(job->options.format, job->options.columns.items[i]);
    for (size_t i = 0; job->options.shares && i < operands.count; i++)
        if (strcmp(operands.names[i], "-") == 0)
            cli_refuse("--share cannot apply to standard input; name the directory or the files");
    convert(&job->options, operands, lister, NULL, job->cli.out);
    ARRAY_FREE(job->options.columns);
    return cli_finish();
}

int conversion_run(Conversion *job) {
    return conversion_run_with(job, list_by_names);
}

int conversion_main(const Tool *tool, const Format *format, int argc, char **argv) {
    Conversion job;
    conversion_start(&job, tool, format, argc, argv);
    conversion_next_option(&job);
    return conversion_run(&job);
}
