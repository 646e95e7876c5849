#include "cli/summarise.h"

#include "analysis/statistics/partial.h"
#include "analysis/statistics/of_timers.h"
#include "analysis/statistics/of_summaries.h"
#include "analysis/statistics/of_records.h"
#include "analysis/statistics/results.h"
#include "render/summary_table.h"

enum {
    KEY_METRIC = FAMILY_KEYS,
    KEY_PER_THREAD,
    KEY_ABSENT,
    KEY_THRESHOLD,
    KEY_MATCH,
    KEY_SORT,
    KEY_TOP,
    KEY_PARTIAL
};

/* Options */

void summarise_start(Summarising *job, const Tool *tool, GroupBy by, int argc, char **argv) {
    static const Option options[] = {
        {KEY_METRIC, "metric", "COLUMN", "measure this column"},
        {KEY_PER_THREAD, "per-thread", "RULE", "a rank's samples: max (default), sum or each"},
        {KEY_ABSENT, "absent", "RULE", "a rank that lacks a group: skip (default) or zero"},
        {KEY_THRESHOLD, "threshold", "PCT", "keep groups whose mean exceeds PCT % of the run"},
        {KEY_MATCH, "match", "PATTERN", "keep groups that match; * is any text; repeatable"},
        {KEY_SORT, "sort", "COLUMN", "order by this column, not by sum"},
        {KEY_TOP, "top", "N", "keep the first N groups of each run"},
        {KEY_PARTIAL, "partial", NULL, "write state to be combined with that of other ranks"},
        {0},
    };
    *job = (Summarising){.question = {.by = by, .rule = THREADS_UNSTATED}, .selection = SELECT_ALL};
    job->selection.tree = by == BY_PATH;
    cli_start(&job->cli, tool, argc, argv);
    cli_add_options(&job->cli, options);
    cli_add_options(&job->cli, form_options);
}

int summarise_next_option(Summarising *job) {
    static const char *const absence_rules[] = {"skip", "zero", NULL};
    Cli *cli = &job->cli;
    for (;;) {
        int key = cli_next(cli);
        switch (key) {
        case KEY_METRIC:
            job->question.metric = text_of(cli_text(cli));
            break;
        case KEY_PER_THREAD:
            job->question.rule = (ThreadRule)cli_choice(cli, thread_rule_names);
            break;
        case KEY_ABSENT:
            job->question.absent_zero = cli_choice(cli, absence_rules) == 1;
            job->absent_given = true;
            break;
        case KEY_THRESHOLD:
            job->selection.threshold = cli_number(cli);
            break;
        case KEY_MATCH:
            matcher_add(&job->selection.matcher, optarg);
            break;
        case KEY_SORT:
            job->sort = cli_text(cli);
            break;
        case KEY_TOP:
            job->selection.top = cli_count(cli, 1);
            break;
        case KEY_PARTIAL:
            job->partial = true;
            break;
        case KEY_TABLE:
        case KEY_TSV:
            job->form = key;
            break;
        default:
            return key;
        }
    }
}

/* Options that cannot apply */

static void refuse_if(bool given, const char *option, const char *reason) {
    if (given)
        diag_usage("%s cannot apply %s", option, reason);
}

static void refuse_percentiles_of_parts(const Summarising *job) {
    refuse_if(job->question.percentiles.len, "--percentiles", "to parts, which hold no samples");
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
    refuse_if(job->form == KEY_TABLE, "--table", reason);
    refuse_if(job->cli.no_header, "--no-header", reason);
    refuse_percentiles_of_parts(job);
}

static void refuse_timer_options(const Summarising *job, const char *reason) {
    refuse_if(job->question.rule != THREADS_UNSTATED, "--per-thread", reason);
    refuse_if(job->absent_given, "--absent", reason);
    refuse_if(job->partial, "--partial", reason);
}

static void check_selection(const Summarising *job) {
    const Question *question = &job->question;
    const Matcher *matcher = &job->selection.matcher;
    bool has_paths = question->by != BY_NAME && question_has_key(question, TEXT("path"));
    refuse_if(matcher->patterns.count && !has_paths && !question_has_key(question, TEXT("name")),
              "--match",
              "to groups that have no name; select the records first, with treegrep or awk");
    refuse_if(!has_paths && matcher_needs_paths(matcher), "--match with ';'",
              "to groups that have no path; try treemerge, or treegrep first");
    refuse_if(is_known(job->selection.threshold) && is_never_time(question->metric), "--threshold",
              "to a metric that is not a time; try --top");
}

/* Output */

/* Users of the Perl script have this variable set. */
static void take_threshold_from_environment(Summarising *job) {
    const char *percent = getenv("THRESHOLD_PERCENT");
    if (!percent || !percent[0] || !job->table || job->selection.tree ||
        is_known(job->selection.threshold) || !is_timer_time(job->question.metric))
        return;
    job->selection.threshold = number_or_unknown(text_of(percent));
    if (!(job->selection.threshold >= 0))
        diag_usage("THRESHOLD_PERCENT: expected a number of 0 or more, found '%s'", percent);
}

static void begin_output(Summarising *job, const SummaryLayout *layout, size_t runs) {
    check_selection(job);
    if (job->sort) {
        job->selection.sort = layout_find(layout, text_of(job->sort));
        job->selection.sort_rises = question_has_key(&job->question, text_of(job->sort));
        if (job->selection.sort == NOT_FOUND)
            diag_usage(
                "--sort: expected a column of the output, such as mean, max or calls, found '%s'",
                job->sort);
    }
    if (!job->table)
        summary_write_header(layout);
    else if (runs == 0)
        diag_note(NOWHERE, "the stream has no records");
}

static void write_run(Summarising *job, const SummaryLayout *layout, RunSummary summary) {
    select_rows(&job->selection, &summary);
    if (job->table)
        summary_table_write(layout, &summary, job->selection.tree);
    else
        summary_write(layout, &summary);
    run_summary_free(&summary);
}

/* Input */

static void read_groups(Summarising *job, Groups *groups, Reader *reader) {
    if (partial_is_input(reader)) {
        refuse_percentiles_of_parts(job);
        partial_read(groups, reader);
    } else if (reader->kind == KIND_TIMER) {
        reduce_timers(groups, reader);
    } else {
        if (job->selection.tree)
            reader_require_kind(reader, KIND_TIMER, KIND_SUMMARY, "try statsum");
        refuse_timer_options(job, "to records that are not timers");
        refuse_if(is_known(job->selection.threshold), "--threshold",
                  "to records that are not timers");
        sample_records(groups, reader);
    }
}

static void summarise_records(Summarising *job, Reader *reader) {
    Groups groups = {.question = &job->question};
    read_groups(job, &groups, reader);
    if (job->partial) {
        partial_write(&groups);
    } else {
        groups_check_measured(&groups, reader_place(reader));
        if (groups.of_timers)
            take_threshold_from_environment(job);
        SummaryLayout layout = statistics_layout(&groups);
        begin_output(job, &layout, groups.runs.count);
        for (size_t run = 0; run < groups.runs.count; run++)
            write_run(job, &layout, statistics_of_run(&groups, run));
        ARRAY_FREE(layout.tail);
    }
    groups_free(&groups);
}

static void summarise_summaries(Summarising *job, Reader *reader) {
    const char *reason = "to summaries, which no longer have their ranks; start from the timers";
    refuse_timer_options(job, reason);
    refuse_if(job->question.percentiles.len, "--percentiles", reason);
    Regrouping regrouping = {.question = &job->question};
    regroup_read(&regrouping, reader);
    begin_output(job, &regrouping.layout, regrouping.runs.count);
    for (size_t run = 0; run < regrouping.runs.count; run++)
        write_run(job, &regrouping.layout, regroup_run(&regrouping, run));
    regroup_free(&regrouping);
}

int summarise(Summarising *job) {
    Matcher *matcher = &job->selection.matcher;
    matcher_compile(matcher);
    if (job->partial)
        check_partial_options(job);
    job->table = cli_wants_table(job->form);

    Reader reader;
    reader_open(&reader, cli_operands(&job->cli));
    if (reader.kind == KIND_SUMMARY && job->question.by != BY_COLUMNS)
        summarise_summaries(job, &reader);
    else
        summarise_records(job, &reader);
    if (matcher->patterns.count && !job->selection.matched)
        diag_failed_check("no region matches '%s'", matcher->patterns.items[0].source);
    reader_close(&reader);
    matcher_free(matcher);
    return cli_finish();
}
