#include "cli/any_input.h"
#include "cli/conversion.h"
#include "cli/ranks.h"
#include "findings/topics/topics.h"
#include "formats/formats.h"

enum {
    KEY_MARKDOWN = TOOL_KEYS,
    KEY_HTML,
    KEY_FORMAT,
    KEY_PER_RANK,
    KEY_SUMMARY,
    KEY_JOBS,
    KEY_WIDTH,
    KEY_DAYS
};

static const Option options[] = {
    {KEY_MARKDOWN, "markdown", NULL, "write Markdown, as for a pull request"},
    {KEY_HTML, "html", NULL, "write one web page, with pictures"},
    {KEY_FORMAT, "format", "NAME", "read this format, whatever else is there"},
    {KEY_PER_RANK, "per-rank", NULL, "read the per-rank tables, and skip summaries"},
    {KEY_SUMMARY, "summary", NULL, "read the summaries, and skip per-rank tables"},
    {KEY_JOBS, "jobs", "N", "open and read files ahead in N threads; 1 uses none"},
    {KEY_WIDTH, "width", "N", "the ranks in a row of the process grid; else it is guessed"},
    {KEY_DAYS, "days", "N", "the simulated days, for years a day and the cost"},
    {0},
};

static const Tool tool = {
    .name = "profreport",
    .operands = "[file | directory ...]",
    .purpose = "Says what to fix first in a run, and what that would gain.",
    .example = "profreport --html rundir > report.html",
    .options = options,
};

typedef struct {
    int form; /* KEY_MARKDOWN, KEY_HTML, or 0 for text */
    ConvertOptions conversion;
    ReportOptions analysis;
} Wanted;

static void take_option(Wanted *wanted, const Cli *cli, int key) {
    if (comm_rules_take(&wanted->analysis.rules, cli, key))
        return;
    if (key == KEY_MARKDOWN || key == KEY_HTML) {
        if (wanted->form && wanted->form != key)
            cli_refuse("--markdown and --html exclude each other");
        wanted->form = key;
    } else if (key == KEY_FORMAT) {
        wanted->conversion.format = all_formats[cli_choice(cli, all_format_names)];
    } else if (key == KEY_PER_RANK || key == KEY_SUMMARY) {
        conversion_choose_kind(&wanted->conversion, key == KEY_SUMMARY ? KIND_SUMMARY : KIND_TIMER);
    } else if (key == KEY_JOBS) {
        wanted->conversion.threads = conversion_jobs(cli);
    } else if (key == KEY_WIDTH) {
        wanted->analysis.width = cli_count(cli, 1);

    } else {
        wanted->analysis.days = cli_positive(cli);
    }
}

static void write_report(Output *out, Gathered *gathered, const Origin *origin, Wanted *wanted) {
    Diagnosis diagnosis = diagnose(gathered, origin, &wanted->analysis);
    Document document = compose_document(&diagnosis, wanted->form == KEY_HTML);
    if (wanted->form == KEY_HTML)
        document_write_page(out, &document);
    else if (wanted->form == KEY_MARKDOWN)
        document_write_markdown(out, &document);
    else
        document_write_text(out, &document);
    document_free(&document);
    diagnosis_free(&diagnosis);
}

int main(int argc, char **argv) {
    Cli cli;
    Wanted wanted = {.analysis = {.days = UNKNOWN}};
    cli_start(&cli, &tool, argc, argv);
    cli_add_options(&cli, comm_options);
    for (int key; (key = cli_next(&cli)) != CLI_END;)
        take_option(&wanted, &cli, key);
    comm_rules_compile(&wanted.analysis.rules);

    AnyInput input;
    Gathered gathered;
    any_input_open(&input, &cli, wanted.conversion);
    gather(&gathered, &input.reader, &wanted.analysis.rules);
    cli_show_remarks();
    any_input_end(&input);
    if (gathered.runs)
        write_report(cli.out, &gathered, &input.origin, &wanted);
    else
        diag_error(NOWHERE, "there are no %s, and so nothing to report",
                   input.origin.kind == KIND_REQUEST ? "requests that match" : "records");
    comm_rules_finish(&wanted.analysis.rules);

    gathered_free(&gathered);
    reader_close(&input.reader);
    int status = cli_finish();
    return input.origin.is_damaged ? STATUS_BAD_INPUT : status;
}
