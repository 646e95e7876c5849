#include "cli/summarise.h"

#include "analysis/statistics/partial.h"
#include "analysis/statistics/summary_store.h"
#include "render/tables/tables.h"

typedef enum { FROM_TIMERS, FROM_PARTS, FROM_SUMMARIES, FROM_RECORDS } SummaryInput;

static SummaryInput summary_input(const Grouping *grouping, const Reader *reader) {
    if (reader->kind == KIND_SUMMARY && grouping->by != BY_COLUMNS)
        return FROM_SUMMARIES;
    if (partial_is_input(reader))
        return FROM_PARTS;
    return reader->kind == KIND_TIMER ? FROM_TIMERS : FROM_RECORDS;
}

/* Options */

void summarise_start(Summarising *job, const Tool *tool, const Option options[], GroupBy by,
                     int argc, char **argv) {
    static const char *const absence_rules[] = {"skip", "zero", NULL};
    const char *metric = "";
    size_t rule = THREADS_UNSTATED;
    size_t absence = 0;
    const Option shared[] = {
        {"metric", "COLUMN", "measure this column", .text = &metric},
        {"per-thread", "RULE", "a rank's samples: max (default), sum, each or first",
         .choice = &rule, .choices = thread_rule_names},
        {"absent", "RULE", "a rank that lacks a group: skip (default) or zero", .choice = &absence,
         .choices = absence_rules, .flag = &job->absent_given},
        {"threshold", "PCT", "keep groups whose mean exceeds PCT % of the run",
         .number = &job->selection.threshold},
        {"match", "PATTERN", "keep groups that match; * is any text; repeatable",
         .matcher = &job->selection.matcher},
        {"sort", "COLUMN", "order by this column, not by sum", .text = &job->sort},
        {"top", "N", "keep the first N groups of each run", .count = &job->selection.top},
        {"partial", NULL, "write state to be combined with that of other ranks",
         .flag = &job->partial},
        {0}};
    *job = (Summarising){.selection = SELECT_ALL};
    job->selection.tree = by == BY_PATH;
    cli_start(&job->cli, tool, options, argc, argv);
    cli_add_options(&job->cli, shared);
    cli_read_options(&job->cli);
    job->grouping = (Grouping){by, .metric = text_of(metric), .rule = (ThreadRule)rule,
                               .absent_zero = absence == 1};
}

/* Options that cannot apply */

static void refuse_if(bool given, const char *option, const char *reason) {
    if (given)
        cli_refuse("%s cannot apply %s", option, reason);
}

static void refuse_percentiles_of_parts(const Summarising *job) {
    refuse_if(job->grouping.percentiles.len, "--percentiles", "to parts, which hold no samples");
}

static void check_partial_options(const Summarising *job) {
    const char *reason = "with --partial; give it to the step that combines the parts";
    const Selection *selection = &job->selection;
    refuse_if(is_known(selection->threshold), "--threshold", reason);
    refuse_if(selection->matcher.patterns.count, "--match", reason);
    refuse_if(selection->top, "--top", reason);
    refuse_if(selection->depth, "--depth", reason);
    refuse_if(job->sort, "--sort", reason);
    refuse_if(job->absent_given, "--absent", reason);
    refuse_if(job->cli.form_given && job->cli.view.form != FORM_STREAM,
              job->cli.view.form == FORM_TABLE ? "--table" : "--markdown", reason);
    refuse_if(job->cli.out->omits_headers, "--no-header", reason);
    refuse_percentiles_of_parts(job);
}

static void refuse_timer_options(const Summarising *job, const char *reason) {
    refuse_if(job->grouping.rule != THREADS_UNSTATED, "--per-thread", reason);
    refuse_if(job->absent_given, "--absent", reason);
    refuse_if(job->partial, "--partial", reason);
}

static void check_input(const Summarising *job, const Reader *reader, SummaryInput input) {
    const char *no_ranks = "to summaries, which no longer have their ranks; start from the timers";
    const char *no_timers = "to records that are not timers";
    if (input == FROM_PARTS) {
        refuse_percentiles_of_parts(job);
    } else if (input == FROM_SUMMARIES) {
        refuse_timer_options(job, no_ranks);
        refuse_if(job->grouping.percentiles.len, "--percentiles", no_ranks);
    } else if (input == FROM_RECORDS) {
        if (job->selection.tree)
            reader_require_kind(reader, KIND_TIMER, KIND_SUMMARY, "try statsum");
        refuse_timer_options(job, no_timers);
        refuse_if(is_known(job->selection.threshold), "--threshold", no_timers);
    }
}

static void check_selection(const Summarising *job) {
    const Grouping *grouping = &job->grouping;
    const Matcher *matcher = &job->selection.matcher;
    bool has_paths = grouping->by != BY_NAME && grouping_has_key(grouping, TEXT("path"));
    refuse_if(matcher->patterns.count && !has_paths && !grouping_has_key(grouping, TEXT("name")),
              "--match",
              "to groups that have no name; select the records first, with treegrep or awk");
    refuse_if(!has_paths && matcher_needs_paths(matcher), "--match with ';'",
              "to groups that have no path; try treemerge, or treegrep first");
    refuse_if(is_known(job->selection.threshold) && metric_is_not_seconds(grouping->metric),
              "--threshold", "to a metric that is not a time; try --top");
}

/* Output */

/* Users of the Perl script have this variable set. */
static void take_threshold_from_environment(Summarising *job) {
    const char *percent = getenv("THRESHOLD_PERCENT");
    if (!percent || !percent[0] || job->cli.view.form == FORM_STREAM || job->selection.tree ||
        is_known(job->selection.threshold) || !is_timer_time(job->grouping.metric))
        return;
    job->selection.threshold = number_or_unknown(text_of(percent));
    if (!(job->selection.threshold >= 0))
        cli_refuse("THRESHOLD_PERCENT: expected a number of 0 or more, found '%s'", percent);
}

static void begin_output(Summarising *job, const SummaryHeader *header, size_t runs) {
    check_selection(job);
    if (job->sort) {
        job->selection.sort = summary_header_find(header, text_of(job->sort));
        job->selection.sort_rises = grouping_has_key(&job->grouping, text_of(job->sort));
        if (job->selection.sort == NOT_FOUND)
            cli_refuse(
                "--sort: expected a column of the output, such as mean, max or calls, found '%s'",
                job->sort);
    }
    if (job->cli.view.form == FORM_STREAM)
        summary_write_header(job->cli.out, header);
    else if (runs == 0)
        diag_note(NOWHERE, "the stream has no records");
}

/* A screenful is chosen as --top chooses, so that a tree keeps its largest regions, and the closing
 * line speaks of the rows that are shown. */
static void write_run(Summarising *job, const SummaryHeader *header, RunSummary summary) {
    View view = job->cli.view;
    job->selection.room = view.form == FORM_SCREEN && !job->selection.top ? view.screen_rows : 0;
    cli_require(select_rows(&job->selection, &summary, job->cli.remarks));
    if (view.form == FORM_STREAM) {
        summary_write(view.out, header, &summary);
    } else {
        Table table = summary_table(header, &summary, job->selection.tree, job->selection.sort);
        if (summary.rows_without_room)
            view_add_more(&table.closing, summary.rows_without_room);
        view.screen_rows = 0;
        view_write(&view, table);
        job->cli.view.tables++;
    }
    run_summary_free(&summary);
}

static void write_rows(Summarising *job, const SummaryHeader *header, Groups *groups, size_t run) {
    SelectedGroups selected;
    cli_require(select_groups_begin(&selected, &job->selection, groups, run, job->cli.remarks));
    for (Summary row; select_groups_next(&selected, &row);)
        summary_write_row(job->cli.out, header, &selected.rows.summary, &row);
    select_groups_free(&selected);
}

static void write_groups(Summarising *job, Groups *groups, const Reader *reader) {
    SummaryHeader header = {0};
    cli_require(groups_check_measured(groups, reader) &&
                statistics_header(groups, &header, reader->remarks));
    if (groups->of_timers)
        take_threshold_from_environment(job);
    begin_output(job, &header, groups->runs.count);
    bool row_by_row =
        job->grouping.by == BY_COLUMNS && !job->sort && job->cli.view.form == FORM_STREAM;
    for (size_t run = 0; run < groups->runs.count; run++) {
        if (row_by_row)
            write_rows(job, &header, groups, run);
        else
            write_run(job, &header, statistics_of_run(groups, run));
    }
    ARRAY_FREE(header.tail);
}

static void summarise_records(Summarising *job, Reader *reader, SummaryInput input) {
    Groups groups = {.grouping = &job->grouping};
    if (input == FROM_TIMERS)
        groups_read_timers(&groups, reader);
    else if (input == FROM_PARTS)
        partial_read(&groups, reader);
    else
        groups_read_records(&groups, reader);
    cli_show_remarks();
    if (input == FROM_PARTS && !job->partial)
        partial_note_gaps(&groups, reader->remarks);
    if (job->partial)
        partial_write(job->cli.out, &groups);
    else
        write_groups(job, &groups, reader);
    groups_free(&groups);
}

static void summarise_summaries(Summarising *job, Reader *reader) {
    SummaryStore store = {0};
    summaries_read(&store, &job->grouping, reader);
    cli_show_remarks();
    begin_output(job, &store.header, store.runs.count);
    for (size_t run = 0; run < store.runs.count; run++)
        write_run(job, &store.header,
                  summaries_of_run(&store, &job->grouping, run, reader->remarks));
    summary_store_free(&store);
}

int summarise(Summarising *job) {
    Matcher *matcher = &job->selection.matcher;
    cli_require(matcher_compile(matcher));
    if (job->partial)
        check_partial_options(job);

    const char *misplaced = job->partial ? NULL : cli_order_runs(&job->cli);
    Reader *reader = cli_open(&job->cli);
    cli_note_order(partial_is_input(reader) ? NULL : misplaced);
    SummaryInput input = summary_input(&job->grouping, reader);
    check_input(job, reader, input);
    if (input == FROM_SUMMARIES)
        summarise_summaries(job, reader);
    else
        summarise_records(job, reader, input);
    if (matcher->patterns.count && !job->selection.matched)
        matcher_report_no_match(matcher, "region");
    matcher_free(matcher);
    return cli_finish();
}
