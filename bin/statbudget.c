#include "analysis/statistics/summary_store.h"
#include "cli/meaning_options.h"
#include "render/tables/tables.h"

static const Tool tool = {
    .name = "statbudget",
    .operands = "[file ...]",
    .purpose =
        "Parts a run's time into start-up, work, communication, I/O, diagnostics and untimed.",
    .example = "prof2tsv rundir | statbudget",
    .has_table = true,
};

typedef struct {
    Cli cli;
    Meanings meanings;
    bool by_region;
    size_t runs;
} Budgeting;

static void write_budget(Budgeting *job, Profile profile) {
    View *view = &job->cli.view;
    cli_require(profile_check(&profile, job->cli.remarks));
    Budget budget = budget_of(&profile);
    job->runs++;
    if (!cli_streams(&job->cli, job->by_region ? KIND_BUDGET_REGION : KIND_BUDGET))
        view_write(view, job->by_region ? meanings_table(&budget) : budget_table(&budget));
    else if (job->by_region)
        budget_write_regions(view->out, &budget);
    else
        budget_write(view->out, &budget);
    profile_free(&profile);
}

static void budget_timers(Budgeting *job, Reader *reader) {
    RankLoop loop;
    Tally tally;
    PathTotals totals = {0};
    reader->needs_paths = true;
    rank_loop_open(&loop, reader);
    tally_open(&tally, &(Grouping){BY_PATH, .metric = TEXT("self_s")}, reader);
    rank_loop_add_tally(&loop, &tally);
    while (rank_loop_next(&loop)) {
        rank_loop_tally(&loop);
        path_totals_add(&totals, &loop, &tally);
    }
    cli_show_remarks();
    for (size_t run = 0; run < totals.count; run++)
        write_budget(job,
                     profile_of_timers(&totals.items[run], &tally.keys.items[run], &job->meanings));
    path_totals_free(&totals);
    tally_free(&tally);
    rank_loop_free(&loop);
}

static void budget_summaries(Budgeting *job, Reader *reader) {
    SummaryStore store = {0};
    summary_store_read_times(&store, reader);
    cli_show_remarks();
    for (size_t run = 0; run < store.runs.count; run++) {
        RunSummary summary = summary_store_run(&store, run);
        write_budget(job, profile_of_summary(&summary, &job->meanings));
        run_summary_free(&summary);
    }
    summary_store_free(&store);
}

int main(int argc, char **argv) {
    Budgeting job = {0};
    const Option options[] = {
        {"regions", NULL, "give what each region was taken to mean", .flag = &job.by_region}, {0}};
    cli_start(&job.cli, &tool, options, argc, argv);
    meanings_add_options(&job.meanings, &job.cli);
    cli_read_options(&job.cli);
    cli_require(meanings_load(&job.meanings, job.cli.remarks));

    cli_note_order(cli_order_runs(&job.cli));
    Reader *reader = cli_open(&job.cli);
    reader_require_kind(reader, KIND_TIMER, KIND_SUMMARY, "convert a run's reports with prof2tsv");
    if (reader->kind == KIND_TIMER)
        budget_timers(&job, reader);
    else
        budget_summaries(&job, reader);
    if (job.runs == 0)
        diag_error(reader_place(reader), "expected the records of a run, found none");
    meanings_finish(&job.meanings);
    return cli_finish();
}
