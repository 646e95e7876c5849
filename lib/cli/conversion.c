#include "cli/conversion.h"

enum { KEY_RUN = FAMILY_KEYS, KEY_COLUMN, KEY_PER_RANK, KEY_SUMMARY };

void conversion_start(Conversion *job, const Tool *tool, const Format *format, int argc,
                      char **argv) {
    static const Option run_option[] = {{KEY_RUN, "run", "LABEL", "label the run"}, {0}};
    static const Option column_option[] = {
        {KEY_COLUMN, "column", "NAME", "append a value that only this format has; repeatable"},
        {0}};
    static const Option kind_options[] = {
        {KEY_PER_RANK, "per-rank", NULL, "convert the per-rank tables, and skip summaries"},
        {KEY_SUMMARY, "summary", NULL, "convert the summaries, and skip per-rank tables"},
        {0}};
    *job = (Conversion){.sources = {.converter = {.format = format}}};
    cli_start(&job->cli, tool, argc, argv);
    cli_add_options(&job->cli, run_option);
    if (format->columns)
        cli_add_options(&job->cli, column_option);
    if (format->has_summaries)
        cli_add_options(&job->cli, kind_options);
}

static void add_column(Converter *converter, const char *name) {
    const Format *format = converter->format;
    if (!format->any_heading && !text_is_among(text_of(name), text_of(format->columns)))
        diag_usage("--column: expected one of %s, found '%s'", format->columns, name);
    for (size_t i = 0; i < converter->extras.count; i++)
        if (text_is(converter->extras.items[i].name, name))
            return;
    ARRAY_PUSH(converter->extras, (Extra){.name = text_of(name)});
}

static void choose_kind(Converter *converter, Kind kind) {
    if (converter->kind != KIND_OTHER && converter->kind != kind)
        diag_usage("--per-rank and --summary exclude each other: a stream holds one kind");
    converter->kind = kind;
}

int conversion_next_option(Conversion *job) {
    for (;;) {
        int key = cli_next(&job->cli);
        if (key == CLI_END)
            job->sources.operands = cli_operands(&job->cli);
        if (key == KEY_RUN)
            job->sources.label = cli_text(&job->cli);
        else if (key == KEY_COLUMN)
            add_column(&job->sources.converter, cli_text(&job->cli));
        else if (key == KEY_PER_RANK || key == KEY_SUMMARY)
            choose_kind(&job->sources.converter, key == KEY_SUMMARY ? KIND_SUMMARY : KIND_TIMER);
        else
            return key;
    }
}

int conversion_finish(Conversion *job) {
    sources_finish(&job->sources);
    return cli_finish();
}

int conversion_main(const Tool *tool, const Format *format, void (*convert)(Sources *), int argc,
                    char **argv) {
    Conversion job;
    conversion_start(&job, tool, format, argc, argv);
    conversion_next_option(&job);
    convert(&job.sources);
    return conversion_finish(&job);
}
