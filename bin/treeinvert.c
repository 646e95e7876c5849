#include "analysis/statistics/select.h"
#include "analysis/trees/invert.h"
#include "cli/cli.h"

static const Tool tool = {
    .name = "treeinvert",
    .operands = "[file ...]",
    .purpose = "Turns call trees bottom-up: roots are functions, and their children are callers.",
    .example = "esmf2tsv rundir | treeinvert | treemerge --top 20",
};

static void write_timers(Output *out, Reader *reader) {
    RankLoop loop;
    InvertedRank inverted = {0};
    reader->needs_paths = true;
    rank_loop_open(&loop, reader);
    inverted_take_facts(&inverted, &loop, out);
    while (rank_loop_next(&loop)) {
        inverted_take_facts(&inverted, &loop, out);
        if (!invert_rank(&inverted, &loop))
            break;
        for (Timer timer; inverted_next(&inverted, &timer);
             output_line(out, buffer_text(&inverted.facts)))
            timer_add(&out->text, &inverted.rank, &timer);
    }
    inverted_free(&inverted);
    rank_loop_free(&loop);
}

static void write_summaries(Output *out, Reader *reader) {
    SummaryStore store = {0};
    Selection all = SELECT_ALL;
    all.tree = true;
    invert_read_summaries(&store, reader);
    cli_show_remarks();
    summary_write_header(out, &store.header);
    for (size_t run = 0; run < store.runs.count; run++) {
        RunSummary summary = invert_summaries(&store, run, reader->remarks);
        select_rows(&all, &summary, reader->remarks);
        summary_write(out, &store.header, &summary);
        run_summary_free(&summary);
    }
    summary_store_free(&store);
}

int main(int argc, char **argv) {
    Cli cli = cli_parse(&tool, NULL, argc, argv);

    Reader *reader = cli_open(&cli);
    reader_require_kind(reader, KIND_TIMER, KIND_SUMMARY, "they come from a converter");
    if (reader->kind == KIND_TIMER)
        write_timers(cli.out, reader);
    else
        write_summaries(cli.out, reader);
    return cli_finish();
}
