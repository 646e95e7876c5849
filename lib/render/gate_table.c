#include "render/gate_table.h"

#include "render/run_phrases.h"
#include "stream/name.h"

enum { RUNS_NAMED = 6, LABEL_ROOM = 60 };

/* Sentences */

/* " is 12.00 s against 10.00 s (+20.0%; the limit is 0.500 s)" */
static void add_comparison(Buffer *out, const Verdicts *verdicts, const Judged *row) {
    buffer_add(out, row->verdict == VERDICT_ADDED ? TEXT(" is new, with ") : TEXT(" is "));
    phrase_value(out, verdicts->measure, row->value);
    if (row->verdict != VERDICT_ADDED) {
        buffer_add(out, TEXT(" against "));
        phrase_value(out, verdicts->measure, row->base);
    }
    buffer_add(out, TEXT(" ("));
    phrase_change(out, row->delta_pct);
    buffer_add(out, is_known(row->delta_pct) ? TEXT("; the limit is ") : TEXT("the limit is "));
    phrase_value(out, verdicts->measure, row->limit);
    buffer_add(out, TEXT(")"));
}

void phrase_verdict(Buffer *out, const Verdicts *verdicts) {
    const Judged *total = &verdicts->rows.items[0];
    const Judged *row = total;
    while (verdicts->failures && !judged_fails(row))
        row++;
    label_display(out, verdicts->run.label, verdicts->label_ends, LABEL_ROOM);
    buffer_add(out, verdicts->failures                 ? TEXT(" is slower and fails: ")
                    : total->verdict == VERDICT_FASTER ? TEXT(" is faster and passes: ")
                                                       : TEXT(" passes: "));
    if (row == total)
        buffer_add(out, TEXT("its total"));
    else
        name_display(out, path_name(row->path));
    add_comparison(out, verdicts, row);
    buffer_add_byte(out, '.');
}

static void add_method(Buffer *out, const Verdicts *verdicts) {
    static const char *const totals[] = {[TOTAL_OF_PATTERNS] = "the sum of what --total names",
                                         [TOTAL_OF_LOOP] = "CPL:RUN_LOOP",
                                         [TOTAL_OF_RUN] = "the run's time"};
    bool is_largest = verdicts->total_source == TOTAL_OF_RUN && verdicts->run.is_largest_region;
    buffer_add(out, TEXT("Regions give the "));
    phrase_measure(out, verdicts->measure);
    buffer_format(out, ", and the total is %s.\n",
                  is_largest ? "the largest region's time" : totals[verdicts->total_source]);
}

static void add_history(Buffer *out, const Verdicts *verdicts) {
    if (verdicts->candidates > 1)
        buffer_format(out, "It is the fastest of the last %zu runs. ", verdicts->candidates);
    if (verdicts->history == 1)
        buffer_add(out, TEXT("The base is the one earlier run"));
    else
        buffer_format(out, "The base is the median of %zu earlier runs", verdicts->history);
    if (is_known(verdicts->run.ranks))
        buffer_format(out, " on %.0f rank%s", verdicts->run.ranks,
                      verdicts->run.ranks == 1 ? "" : "s");
    buffer_add(out, is_known(verdicts->rows.items[0].noise)
                        ? TEXT(".\n")
                        : TEXT("; it takes three to know the noise.\n"));
}

/* Rows */

static void add_columns(Table *table) {
    table_column(table, "verdict", ALIGN_LEFT);
    table_column(table, "", ALIGN_ATTACHED);
    table_column(table, "value", ALIGN_RIGHT);
    table_column(table, "base", ALIGN_RIGHT);
    table_column(table, "delta", ALIGN_RIGHT);
    table_column(table, "change", ALIGN_RIGHT);
    table_column(table, "limit", ALIGN_RIGHT);
    table_optional_column(table, "noise", 1);
    table_column(table, "name", ALIGN_LEFT);
}

static void add_row(Table *table, const Judged *row, const char *passing_mark, int places) {
    buffer_add(table_cell(table), text_of(verdict_names[row->verdict]));
    buffer_add(table_cell(table), text_of(judged_fails(row) ? "FAIL"
                                          : row->gated      ? passing_mark
                                                            : ""));
    table_number(table, row->value, places);
    table_number(table, row->base, places);
    phrase_signed(table_cell(table), row->delta, places);
    phrase_change(table_cell(table), row->delta_pct);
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
    phrase_verdict(&table.opening, verdicts);
    buffer_add_byte(&table.opening, '\n');
    add_history(&table.opening, verdicts);
    if (explains)
        buffer_add(
            &table.closing,
            TEXT("Only the rows marked pass or FAIL decide; the others show where time moved.\n"));
    if (slight)
        buffer_format(&table.closing, "%zu small region%s added or removed; --tsv lists %s.\n",
                      slight, slight == 1 ? " was" : "s were", slight == 1 ? "it" : "them");
    if (verdicts->dropped)
        buffer_format(&table.closing, "--top leaves out %zu more.\n", verdicts->dropped);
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
    buffer_format(out, "Of %zu run%s judged against the runs before, %zu %s slower", count,
                  count == 1 ? "" : "s", slower, slower == 1 ? "is" : "are");
    for (size_t i = 0, named = 0; slower <= RUNS_NAMED && i < count; i++) {
        if (runs[i].failures) {
            buffer_add(out, named++ ? TEXT(", ") : TEXT(" ("));
            label_display(out, runs[i].run.label, runs[i].label_ends, LABEL_ROOM);
            buffer_repeat(out, ')', named == slower);
        }
    }
    buffer_format(out, " and %zu %s faster.\n", faster, faster == 1 ? "is" : "are");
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
    return table;
}
