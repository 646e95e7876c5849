#include "cli/cli.h"
#include "render/tables/tables.h"

static const Tool tool = {
    .name = "statlayout",
    .operands = "[file ...]",
    .purpose = "Shows how busy each component of a coupled model is, and which limits the run.",
    .example = "esmf2tsv ESMF_Profile.summary | statlayout --days 30",
    .has_table = true,
};

typedef ARRAY(Layout) Layouts;

/* A run that is not coupled is an error, and the others are still written. */
static Layouts find_layouts(const Coupled *coupled, double days, Remarks *remarks) {
    Layouts layouts = {0};
    for (size_t run = 0; run < coupled->runs.count; run++) {
        Layout layout;
        if (layout_of_run(&layout, coupled, run, days, remarks))
            ARRAY_PUSH(layouts, layout);
        cli_pass_over(remarks);
    }
    return layouts;
}

static void write_layout(View *view, const Layout *layout) {
    if (view->form == FORM_STREAM) {
        layout_write(view->out, layout);
        return;
    }
    view_write(view, components_table(layout));
    if (layout->ranges.count)
        view_write(view, ranges_table(layout));
}

static void write_proposal(View *view, const Layouts *layouts, size_t ranks, size_t block) {
    const Layout *present = &ARRAY_LAST(*layouts);
    Proposal proposal = propose_layout(layouts->items, layouts->count, ranks, LARGER(block, 1));
    Buffer why = {0};
    say_proposal(&why, present, &proposal);
    if (proposal.outcome == TOO_MANY_BLOCKS)
        cli_refuse("%s", buffer_string(&why));
    if (view->form != FORM_STREAM)
        view_write(view, proposal_table(present, &proposal));
    else if (proposal.outcome == PROPOSED)
        layout_write(view->out, &proposal.layout);
    else
        diag_note(NOWHERE, "%s", buffer_string(&why));
    ARRAY_FREE(why);
    layout_free(&proposal.layout);
}

int main(int argc, char **argv) {
    double days = UNKNOWN;
    bool proposes = false;
    size_t ranks = 0;
    size_t block = 0;
    const Option options[] = {
        {"days", "N", "the simulated days, for years a day and the cost", .positive = &days},
        {"propose", NULL, "give the layout to try in place of the last run's", .flag = &proposes},
        {"ranks", "N", "propose one for so many ranks (default: as many as now)", .count = &ranks},
        {"block", "N", "give ranks in blocks of N, such as a node's (default 1)", .count = &block},
        {0}};
    Cli cli = cli_parse(&tool, options, argc, argv);
    if ((ranks || block) && !proposes)
        cli_refuse("--ranks and --block need --propose");

    Coupled coupled = {0};
    cli_note_order(cli_order_runs(&cli));
    coupled_read(&coupled, cli_open(&cli));
    cli_show_remarks();
    Layouts layouts = find_layouts(&coupled, days, cli.remarks);
    if (layouts.count)
        cli_streams(&cli, KIND_LAYOUT);
    if (proposes && layouts.count &&
        text_equal(ARRAY_LAST(layouts).run, ARRAY_LAST(coupled.runs).label))
        write_proposal(&cli.view, &layouts, ranks, block);
    for (size_t i = 0; i < layouts.count; i++) {
        if (!proposes)
            write_layout(&cli.view, &layouts.items[i]);
        layout_free(&layouts.items[i]);
    }
    ARRAY_FREE(layouts);
    coupled_free(&coupled);
    return cli_finish();
}
