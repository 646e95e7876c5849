#include "render/tables/tables.h"
#include "render/write/wording.h"

enum { RUNS_NAMED = 6, LABEL_ROOM = 60 };

/* Sentences */

/* " is 12.00 s against 10.00 s (+20.0%; the limit is 0.500 s)" */
static void add_comparison(Buffer *out, const Verdicts *verdicts, const Judged *row) {
    if (row->verdict == VERDICT_ADDED)
        say(out, " is new, with %s (", VALUE(verdicts->measure, row->value));
    else
        say(out, " is %s against %s (", VALUE(verdicts->measure, row->value),
            VALUE(verdicts->measure, row->base));
    say_change(out, row->delta_pct);
    say(out, "%s%s)", is_known(row->delta_pct) ? "; the limit is " : "the limit is ",
        VALUE(verdicts->measure, row->limit));
}

static void add_verdict(Buffer *out, const Verdicts *verdicts) {
    const Judged *total = &verdicts->rows.items[0];
    const Judged *row = total;
    while (verdicts->failures && !judged_fails(row))
        row++;
    label_display(out, verdicts->run.label, verdicts->label_ends, LABEL_ROOM);
    if (verdicts->failures)
        say(out, " is slower and fails: ");
    else
        say(out, " %spasses: ", total->verdict == VERDICT_FASTER ? "is faster and " : "");
    say(out, "%s", row == total ? "its total" : NAME(row->path));
    add_comparison(out, verdicts, row);
    say(out, ".");
}

static void add_method(Buffer *out, const Verdicts *verdicts) {
    static const char *const totals[] = {[TOTAL_OF_PATTERNS] = "the sum of what --total names",
                                         [TOTAL_OF_LOOP] = coupler_loop_name,
                                         [TOTAL_OF_RUN] = "the run's time",
                                         [TOTAL_OF_PHASE] = "the time loop"};
    bool is_largest = verdicts->total_source == TOTAL_OF_RUN && verdicts->run.is_largest_region;
    say(out, "Regions give the ");
    say_measure(out, verdicts->measure);
    say(out, ", and the total is %s.\n",
        is_largest ? "the largest region's time" : totals[verdicts->total_source]);
}

static void add_history(Buffer *out, const Verdicts *verdicts) {
    if (verdicts->candidates > 1)
        say(out, "It is the fastest of the last %zu runs. ", verdicts->candidates);
    if (verdicts->history == 1)
        say(out, "The base is the one earlier run");
    else
        say(out, "The base is the median of %zu earlier runs", verdicts->history);
    if (verdicts->has_other_sizes)
        say(out, ", with other ranks or threads");
    else if (is_known(verdicts->run.ranks))
        say(out, " on %s", COUNTED(verdicts->run.ranks, "rank"));
    say(out, "%s",
        is_known(verdicts->rows.items[0].noise) ? "." : "; it takes three to know the noise.");
    say_lengths(out, verdicts->lengths);
    say(out, "\n");
}

void say_culprit(Buffer *out, const Verdicts *verdicts) {
    const Culprit *culprit = &verdicts->culprit;
    const char *change = verdicts->rows.items[0].delta > 0 ? "rise" : "fall";
    if (culprit->wait.len)
        say(out, " The %s shows as waiting in %s, and is that of the slowest ranks in %s", change,
            NAME(culprit->wait), NAME(culprit->path));
    else if (culprit->path.len)
        say(out,
            culprit->has_most ? " Most of the %s is in %s"
                              : " No one region has most of the %s; the largest part is in %s",
            change, NAME(culprit->path));
    if (culprit->path.len)
        say(out, ", from %s to %s%s.", SECONDS(culprit->before), SECONDS(culprit->after),
            culprit->is_wait && culprit->wait.len == 0 ? ", which is communication or waiting"
                                                       : "");
    if (fabs(culprit->ranks_after - culprit->ranks_before) > 0)
        say(out, " It has %s in place of %.0f.", COUNTED(culprit->ranks_after, "rank"),
            culprit->ranks_before);
    if (verdicts->start.is_beyond)
        say(out, " Apart from the loop, start-up takes %s against %s.",
            SECONDS(verdicts->start.value), SECONDS(verdicts->start.base));
}

void say_drift(Buffer *out, const Verdicts *verdicts) {
    if (verdicts->oldest && is_known(verdicts->drift.delta_pct))
        say(out,
            " It has drifted by %+.1f%% from the oldest %zu runs that were read, whose median is "
            "%s.",
            verdicts->drift.delta_pct, verdicts->oldest,
            VALUE(verdicts->measure, verdicts->drift.base));
    if (verdicts->since.len == 0)
        return;
    say(out, " The %s has lasted from run ",
        verdicts->rows.items[0].is_beyond ? "change" : "drift");
    label_display(out, verdicts->since, verdicts->label_ends, LABEL_ROOM);
    say(out, " on.");
}

/* Rows */

static void add_columns(Table *table) {
    table_columns(table, "<verdict|+|value|base|delta|change|limit");
    table_optional_column(table, "noise", 1);
    table_column(table, "name", ALIGN_LEFT);
}

static void add_row(Table *table, const Judged *row, const char *passing_mark, int places) {
    say(table_cell(table), "%s", verdict_names[row->verdict]);
    Buffer *mark = table_cell(table);
    if (row->gated)
        say(mark, "%s", judged_fails(row) ? "FAIL" : passing_mark);
    table_number(table, row->value, places);
    table_number(table, row->base, places);
    say_signed(table_cell(table), row->delta, places);
    say_change(table_cell(table), row->delta_pct);
    table_number(table, row->limit, places);
    table_number(table, row->noise, places);
    table_region(table, row->path);
}

/* The least limit is a two-hundredth of the total, so it still has a digit or two. */
static int places_of(const Verdicts *verdicts) {
    int places = places_of_four_digits(verdicts->rows.items[0].base);
    return places ? places : 1;
}

Table verdicts_table(const Verdicts *verdicts) {
    Table table = {0};
    size_t slight = 0;
    bool explains = false;
    add_columns(&table);
    for (size_t i = 0; i < verdicts->rows.count; i++) {
        const Judged *row = &verdicts->rows.items[i];
        explains |= !row->gated && row->is_beyond;
        if (row->gated || row->is_beyond)
            add_row(&table, row, "pass", places_of(verdicts));
        else
            slight++;
    }
    add_verdict(&table.opening, verdicts);
    say_culprit(&table.opening, verdicts);
    say_drift(&table.opening, verdicts);
    say(&table.opening, "\n");
    add_history(&table.opening, verdicts);
    if (explains)
        say(&table.closing,
            "Only the rows marked pass or FAIL decide; the others show where time moved.\n");
    if (slight)
        say(&table.closing, "%zu small region%s added or removed; --tsv lists %s.\n", slight,
            slight == 1 ? " was" : "s were", slight == 1 ? "it" : "them");
    if (verdicts->dropped)
        say(&table.closing, "--top leaves out %zu more.\n", verdicts->dropped);
    add_method(&table.closing, verdicts);
    return table;
}

/* The trend */

static void add_trend_finding(Buffer *out, const Verdicts runs[], size_t count) {
    size_t slower = 0;
    size_t faster = 0;
    for (size_t i = 0; i < count; i++) {
        slower += runs[i].failures > 0;
        faster += !runs[i].failures && runs[i].rows.items[0].verdict == VERDICT_FASTER;
    }
    say(out, "Of %zu run%s judged against the runs before, %zu %s slower", count,
        count == 1 ? "" : "s", slower, slower == 1 ? "is" : "are");
    for (size_t i = 0, named = 0; slower <= RUNS_NAMED && i < count; i++) {
        if (runs[i].failures) {
            say(out, "%s", named++ ? ", " : " (");
            label_display(out, runs[i].run.label, runs[i].label_ends, LABEL_ROOM);
            buffer_repeat(out, ')', named == slower);
        }
    }
    say(out, " and %zu %s faster.\n", faster, faster == 1 ? "is" : "are");
}

Table trend_table(const Verdicts runs[], size_t count) {
    Table table = {0};
    table_column(&table, "run", ALIGN_LEFT);
    add_columns(&table);
    for (size_t run = 0; run < count; run++) {
        for (size_t i = 0; i < runs[run].rows.count; i++) {
            label_display(table_cell(&table), runs[run].run.label, runs[run].label_ends,
                          LABEL_ROOM);
            add_row(&table, &runs[run].rows.items[i], "", places_of(&runs[count - 1]));
        }
    }
    add_trend_finding(&table.opening, runs, count);
    add_method(&table.closing, &runs[count - 1]);
    for (size_t i = 0, end = table.closing.count; i < count && table.closing.count == end; i++)
        say_lengths(&table.closing, runs[i].lengths);
    buffer_repeat(&table.closing, '\n', ARRAY_LAST(table.closing) != '\n');
    return table;
}
