#include "analysis/compare/layout.h"
#include "cli/cli.h"
#include "render/layout_table.h"
#include "stream/record.h"

enum { KEY_DAYS = TOOL_KEYS };

static const Option options[] = {
    {KEY_DAYS, "days", "N", "the simulated days, for years a day and the cost"},
    {0},
};

static const Tool tool = {
    .name = "statlayout",
    .operands = "[file ...]",
    .purpose = "Shows how busy each component of a coupled model is, and which limits the run.",
    .example = "esmf2tsv ESMF_Profile.summary | statlayout --days 30",
    .options = options,
    .has_table = true,
};

static void write_tables(View *view, const Layout *layout) {
    Table table = components_table(layout);
    view_write(view, &table);
    if (layout->ranges.count) {
        table = ranges_table(layout);
        view_write(view, &table);
    }
}

/* A run that is not coupled is an error, and the others are still written. */
static void write_layouts(View *view, const Coupled *coupled, double days) {
    for (size_t run = 0, written = 0; run < coupled->runs.count; run++) {
        Layout layout;
        Refusal refusal;
        if (!layout_of_run(&layout, coupled, run, days, &refusal)) {
            diag_error(refusal.place, "%s", refusal.reason);
            continue;
        }
        if (view->form == FORM_STREAM && written++ == 0)
            record_header(view->out, KIND_LAYOUT, TEXT(""));
        if (view->form == FORM_STREAM)
            layout_write(view->out, &layout);
        else
            write_tables(view, &layout);
        layout_free(&layout);
    }
}

int main(int argc, char **argv) {
    Cli cli;
    double days = UNKNOWN;
    cli_start(&cli, &tool, argc, argv);
    while (cli_next(&cli) != CLI_END)
        days = cli_positive(&cli);

    Reader reader;
    Coupled coupled = {0};
    reader_open(&reader, cli_operands(&cli));
    coupled_read(&coupled, &reader);
    write_layouts(&cli.view, &coupled, days);
    coupled_free(&coupled);
    reader_close(&reader);
    return cli_finish();
}
