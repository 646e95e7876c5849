#include "analysis/coupled/coupled.h"
#include "cli/cli.h"
#include "render/tables/tables.h"
#include "stream/record.h"

static const Tool tool = {
    .name = "statlayout",
    .operands = "[file ...]",
    .purpose = "Shows how busy each component of a coupled model is, and which limits the run.",
    .example = "esmf2tsv ESMF_Profile.summary | statlayout --days 30",
    .has_table = true,
};

static void write_tables(View *view, const Layout *layout) {
    view_write(view, components_table(layout));
    if (layout->ranges.count)
        view_write(view, ranges_table(layout));
}

/* A run that is not coupled is an error, and the others are still written. */
static void write_layouts(View *view, const Coupled *coupled, double days, Remarks *remarks) {
    for (size_t run = 0, written = 0; run < coupled->runs.count; run++) {
        Layout layout;
        if (!layout_of_run(&layout, coupled, run, days, remarks)) {
            if (remarks->refusal.status == STATUS_BAD_USAGE)
                cli_show_remarks();
            Refusal refusal = take_refusal(remarks);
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

    const Option options[] = {
        {"days", "N", "the simulated days, for years a day and the cost", .positive = &days}, {0}};
    cli_start(&cli, &tool, options, argc, argv);
    cli_read_options(&cli);

    Reader reader;
    Coupled coupled = {0};
    cli_note_order(cli_order_runs(&cli));
    cli_open(&cli, &reader);
    coupled_read(&coupled, &reader);
    cli_show_remarks();
    write_layouts(&cli.view, &coupled, days, cli.remarks);
    coupled_free(&coupled);
    reader_close(&reader);
    return cli_finish();
}
