#include "cli/any_input.h"
#include "cli/conversion.h"
#include "cli/meaning_options.h"
#include "findings/topics/topics.h"
#include "formats/formats.h"

static const Tool tool = {
    .name = "profreport",
    .operands = "[file | directory ...]",
    .purpose = "Says what to fix first in a run, and what that would gain.",
    .example = "profreport --html rundir > report.html",
};

typedef struct {
    bool is_markdown, is_page, is_stream;
    ConvertOptions conversion;
    ReportOptions analysis;
} Wanted;

static void read_options(Wanted *wanted, Cli *cli, int argc, char **argv) {
    size_t format = NOT_FOUND;
    bool per_rank = false;
    bool summary = false;
    const Option options[] = {
        {"markdown", NULL, "write Markdown, as for a pull request", .flag = &wanted->is_markdown},
        {"html", NULL, "write one web page, with pictures", .flag = &wanted->is_page},
        {"tsv", NULL, "write the findings as records", .flag = &wanted->is_stream},
        {"format", "NAME", "read this format, whatever else is there", .choice = &format,
         .choices = all_format_names},
        {"per-rank", NULL, "read the per-rank tables, and skip summaries", .flag = &per_rank},
        {"summary", NULL, "read the summaries, and skip per-rank tables", .flag = &summary},
        {"jobs", "N", "open and read files ahead in N threads; 1 uses none",
         .count = &wanted->conversion.threads},
        {"width", "N", "the ranks in a row of the process grid; else it is guessed",
         .count = &wanted->analysis.width},
        {"days", "N", "the simulated days, for years a day and the cost",
         .positive = &wanted->analysis.days},
        {"hz", "RATE", "give the times of an MPI log in seconds, at RATE ticks a second",
         .positive = &wanted->conversion.reading.hz},
        {0}};
    cli_start(cli, &tool, options, argc, argv);
    meanings_add_options(&wanted->analysis.meanings, cli);
    cli_read_options(cli);
    if (wanted->is_markdown + wanted->is_page + wanted->is_stream > 1)
        cli_refuse("--markdown, --html and --tsv exclude each other");
    wanted->conversion.format = format == NOT_FOUND ? NULL : all_formats[format];
    conversion_check(&wanted->conversion, per_rank, summary);
}

static void write_report(Cli *cli, Gathered *gathered, const Origin *origin, Wanted *wanted) {
    Output *out = cli->out;
    Diagnosis diagnosis;
    cli_require(diagnose(&diagnosis, gathered, origin, &wanted->analysis, cli->remarks));
    Document document = compose_document(&diagnosis, wanted->is_page);
    if (wanted->is_page)
        document_write_page(out, &document);
    else if (wanted->is_markdown)
        document_write_markdown(out, &document);
    else if (wanted->is_stream)
        document_write_records(out, &document);
    else
        document_write_text(out, &document);
    document_free(&document);
    diagnosis_free(&diagnosis);
}

int main(int argc, char **argv) {
    Cli cli;
    Wanted wanted = {.analysis = {.days = UNKNOWN}};
    read_options(&wanted, &cli, argc, argv);
    cli_require(meanings_load(&wanted.analysis.meanings, cli.remarks));

    AnyInput input;
    Gathered gathered;
    bool omits_headers = cli.out->omits_headers;
    any_input_open(&input, &cli, wanted.conversion);
    cli.out->omits_headers = omits_headers;
    gather(&gathered, &input.reader, &wanted.analysis.meanings);
    cli_show_remarks();
    any_input_end(&input);
    if (gathered.runs)
        write_report(&cli, &gathered, &input.origin, &wanted);
    else
        diag_error(NOWHERE, "there are no %s, and so nothing to report",
                   input.origin.kind == KIND_REQUEST ? "requests that match" : "records");
    meanings_finish(&wanted.analysis.meanings);

    gathered_free(&gathered);
    reader_close(&input.reader);
    int status = cli_finish();
    return input.origin.is_damaged ? STATUS_BAD_INPUT : status;
}
