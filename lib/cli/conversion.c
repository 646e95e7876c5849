#include "cli/conversion.h"

#include "base/read_ahead.h"
#include "formats/formats.h"

static void add_column(ConvertOptions *options, Text name) {
    for (size_t i = 0; i < options->columns.count; i++)
        if (text_equal(options->columns.items[i], name))
            return;
    ARRAY_PUSH(options->columns, name);
}

void conversion_check(ConvertOptions *options, bool per_rank, bool summary) {
    if (per_rank && summary)
        cli_refuse("--per-rank and --summary exclude each other: a stream holds one kind");
    if (per_rank || summary)
        options->kind = summary ? KIND_SUMMARY : KIND_TIMER;
    if (options->threads > READ_AHEAD_THREADS_MAX)
        cli_refuse("--jobs: expected at most %d, found %zu", READ_AHEAD_THREADS_MAX,
                   options->threads);
}

void conversion_start(Conversion *job, const Tool *tool, const Option options[],
                      const Format *format, int argc, char **argv) {
    ConvertOptions *wanted = &job->options;
    Strings labels = {0};
    Strings columns = {0};
    const char *share = NULL;
    bool per_rank = false;
    bool summary = false;
    const Option run_option[] = {{"run", "LABEL", "label the run", .texts = &labels}, {0}};
    const Option column_option[] = {{"column", "NAME",
                                     "append a value that only this format has; repeatable",
                                     .texts = &columns},
                                    {0}};
    const Option common_options[] = {
        {"all-columns", NULL, "append every extra column that the format has",
         .flag = &wanted->all_columns},
        {"share", "K/N", "read every Nth file from the Kth on; auto asks the launcher",
         .text = &share},
        {"jobs", "N", "open and read files ahead in N threads; 1 uses none",
         .count = &wanted->threads},
        {0}};
    const Option kind_options[] = {
        {"per-rank", NULL, "convert the per-rank tables, and skip summaries", .flag = &per_rank},
        {"summary", NULL, "convert the summaries, and skip per-rank tables", .flag = &summary},
        {0}};
    *job = (Conversion){.options = {.format = format, .signatures = all_signatures}};
    cli_start(&job->cli, tool, options, argc, argv);
    cli_add_options(&job->cli, run_option);
    cli_add_options(&job->cli, !format || format->signature->columns ? column_option : NULL);
    cli_add_options(&job->cli, common_options);
    cli_add_options(&job->cli, !format || format->other_kind != KIND_OTHER ? kind_options : NULL);
    cli_read_options(&job->cli);

    conversion_check(wanted, per_rank, summary);
    if (share)
        share_parse(wanted, share);
    for (size_t i = 0; i < columns.count; i++)
        add_column(wanted, text_of(columns.items[i]));
    wanted->label = labels.count ? ARRAY_LAST(labels) : NULL;
    if (labels.count > 1 && strcmp(labels.items[0], wanted->label) != 0)
        diag_note(NOWHERE, "only the last --run counts, and it labels all the operands; to label "
                           "runs apart, convert each by itself");
    ARRAY_FREE(labels);
    ARRAY_FREE(columns);
}

static void check_column(const Format *format, Text name) {
    if (!format || format_column(format, name) || (format->is_heading && format->is_heading(name)))
        return;
    Buffer names = {0};
    for (const Column *column = format->signature->columns; column && column->name; column++)
        if (!column->is_by_request)
            buffer_format(&names, " %s", column->name);
    cli_refuse("--column: expected one of%s, found '%.*s'",
               names.count ? buffer_string(&names) : " none", SHOWN(name));
}

/* The files of a run's ranks keep their order. */
void conversion_order_runs(const Cli *cli, const ConvertOptions *options) {
    const Format *format = options->format;
    Operands operands = cli_operands(cli);
    Source first = source_of_file(operands.names[0]);
    Source last = source_of_file(operands.names[operands.count - 1]);
    bool are_ranks = format && format->other_kind == KIND_OTHER && format->kind != KIND_SUMMARY;
    are_ranks |=
        source_guess_role(&first, format ? (const Format *[]){format, NULL} : options->formats) &&
        first.rank != NO_INDEX;
    if (!are_ranks || path_type(first.path) == PATH_DIRECTORY ||
        (first.rank == NO_INDEX && !text_equal(first.directory, last.directory)))
        cli_note_order(cli_order_runs(cli));
}

int conversion_run(Conversion *job, DirectoryLister *lister) {
    conversion_order_runs(&job->cli, &job->options);
    Operands operands = cli_operands(&job->cli);
    for (size_t i = 0; i < job->options.columns.count; i++)
        check_column(job->options.format, job->options.columns.items[i]);
    for (size_t i = 0; job->options.shares && i < operands.count; i++)
        if (strcmp(operands.names[i], "-") == 0)
            cli_refuse("--share cannot apply to standard input; name the directory or the files");
    Converted converted =
        convert(&job->options, operands, operands_list(&job->options, operands, lister), NULL,
                job->cli.out);
    ARRAY_FREE(converted.unfinished);
    ARRAY_FREE(job->options.columns);
    return cli_finish();
}
