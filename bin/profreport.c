#include "cli/any_input.h"
#include "cli/conversion.h"
#include "cli/meaning_options.h"
#include "findings/tree.h"
#include "formats/formats.h"
#include "stream/record.h"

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

static void write_document(Cli *cli, Document *document, const Wanted *wanted) {
    if (wanted->is_page)
        document_write_page(cli->out, document);
    else if (wanted->is_markdown)
        document_write_markdown(cli->out, document);
    else if (!wanted->is_stream)
        document_write_text(cli->out, document);
    else if (document->diagnosis)
        document_write_records(cli->out, document);
    document_free(document);
}

static void report_on_runs(Cli *cli, Intake *intake, const AnyInput *input, Wanted *wanted) {
    Diagnosis diagnosis;
    Companions companions = {0};
    RunList runs = all_runs(&intake->gathered);
    cli_require(diagnose(&diagnosis, &intake->gathered, runs, &intake->origin, &wanted->analysis,
                         cli->remarks));
    Document document = compose_with_companions(&companions, &diagnosis, input, cli,
                                                &wanted->analysis, wanted->is_page);
    if (wanted->is_stream)
        record_header(cli->out, KIND_FINDING, TEXT(""));
    write_document(cli, &document, wanted);
    diagnosis_free(&diagnosis);
    companions_free(&companions);
    ARRAY_FREE(runs);
}

/* Returns whether any of the group was damaged. */
static bool report_on_group(Cli *cli, AnyInput *input, size_t group, TreeReport *tree,
                            Wanted *wanted) {
    Intake intake;
    Families families = {0};
    bool has_runs = any_input_gather(&intake, input, group, cli, &wanted->analysis.meanings);
    if (has_runs && input->may_be_tree)
        families = sort_into_families(&intake.gathered, &wanted->analysis.meanings);
    bool is_tree = input->groups > 1 || families.count > 1;
    if (has_runs && !is_tree)
        report_on_runs(cli, &intake, input, wanted);
    for (size_t i = 0; i < families.count; i++) {
        if (is_tree)
            tree_add_family(tree, &intake.gathered, families.items[i], &intake.origin,
                            &wanted->analysis);
        ARRAY_FREE(families.items[i]);
    }
    output_flush(cli->out);
    ARRAY_FREE(families);
    intake_free(&intake);
    return intake.origin.is_damaged;
}

int main(int argc, char **argv) {
    Cli cli;
    Wanted wanted = {.analysis = {.days = UNKNOWN}};
    read_options(&wanted, &cli, argc, argv);
    cli_require(meanings_load(&wanted.analysis.meanings, cli.remarks));

    AnyInput input = any_input_find(&cli, wanted.conversion);
    TreeReport tree = {.records = wanted.is_stream ? cli.out : NULL};
    bool is_damaged = false;
    for (size_t group = 0; group < input.groups; group++)
        is_damaged |= report_on_group(&cli, &input, group, &tree, &wanted);
    if (tree.families) {
        tree_finish(&tree, &input.origin);
        write_document(&cli, &tree.document, &wanted);
    }
    meanings_finish(&wanted.analysis.meanings);
    sources_free(&input.sources);
    int status = cli_finish();
    return is_damaged ? STATUS_BAD_INPUT : status;
}
