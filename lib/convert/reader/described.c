#include "convert/reader/described.h"

Text caught_word(const Reading *reading, const char *name) {
    for (size_t i = 0; i < reading->caught.count; i++)
        if (text_is(reading->caught.names[i], name))
            return reading->caught.words[i];
    return TEXT("");
}

static void take_fact(Reading *reading, Text name, Text word) {
    Report *report = reading->report;
    if (text_is(name, "seconds"))
        return;
    const Column *column = format_column(report_format(report), name);
    if (text_is(name, "step"))
        reading->steps.number = index_as_real(number_leading_index(word));
    else if (text_is(name, "time"))
        reading->steps.time = number_or_unknown(word);
    else if (text_is(name, "stamp"))
        steps_take_stamp(reading, word);
    else if (text_is(name, "ranks"))
        reading->ranks = ranks_after(word, TEXT(""));
    else if (text_is(name, "rank"))
        reading->rank = number_leading_index(word);
    else if (text_is(name, "threads"))
        reading->threads = number_or_unknown(word);
    else if (text_is(name, "date"))
        report_state_date(report, word);
    else if (text_is(name, "run_s"))
        reading->run_s = number_after(word, TEXT(""));
    else if (column && column->type == TYPE_TEXT)
        report_set(report, name, report_text(report, word));
    else if (column)
        report_set(report, name, report_number(report, word));
}

static void forget_facts(Reading *reading) {
    reading->ranks = reading->threads = reading->run_s = UNKNOWN;
    reading->rank = NO_INDEX;
}

/* Tables */

void reading_end_table(Reading *reading) {
    if (reading->table.shape && reading->description->end_table)
        reading->description->end_table(reading);
    timings_expect_rows(&reading->table);
    timings_write(&reading->table);
}

void reading_begin_table(Reading *reading, const RowShape *shape) {
    Report *report = reading->report;
    Timings *table = &reading->table;
    reading_end_table(reading);
    reading->title = NULL;
    if (reading->description->ranks_repeat_table) {
        bool *has_rank_0 = report_memory(report, sizeof *has_rank_0, NULL);
        *has_rank_0 |= reading->rank == 0;
        if (reading->rank > 0 && *has_rank_0) {
            report_skips(report);
            diag_note(report_place(report), "skipping other ranks' copies of rank 0's table");
            return;
        }
    }
    timings_begin(table, shape, reading->line);
    table->n = table->ranks = table->summary.run_ranks = reading->ranks;
    table->summary.run_s = reading->run_s;
    table->rank = reading->rank;
    table->summary.fact[FACT_RUN_THREADS] = reading->threads;
    if (!is_known(reading->threads))
        return;
    report_set_count(report, TEXT("omp_threads"), reading->threads);
    report_set_count(report, TEXT("run_threads"), reading->threads);
}

/* Ends the table, and a title that has had no heading. */
static void end_part(Reading *reading) {
    reading_end_table(reading);
    if (reading->title)
        report_error_at(reading->report, reading->title_place,
                        "expected the heading '%s' after this title, found none",
                        reading->title->message);
    reading->title = NULL;
    reading->is_skipping = false;
}

/* Lines */

static void follow_rule(Reading *reading, const LineRule *rule) {
    Report *report = reading->report;
    if (rule->role == LINE_OPENS_RUN || rule->role == LINE_TITLE || rule->role == LINE_REFUSED)
        end_part(reading);
    switch (rule->role) {
    case LINE_OPENS_RUN:
        forget_facts(reading);
        report_clear_all(report);
        break;
    case LINE_TITLE:
        reading->title = rule;
        reading->title_place = report_place(report);
        reading->run_s = UNKNOWN;
        break;
    case LINE_HEADING:
        if (!reading->is_skipping)
            reading_begin_table(reading, rule->shape);
        break;
    case LINE_REFUSED:
        report_error(report, "%s", rule->message);
        break;
    case LINE_CLOSING:
        reading->steps.has_ended = true;
        break;
    case LINE_SKIPPED:
        report_skips(report);
        reading->is_skipping = true;
        break;
    default:
        break;
    }
    if (rule->role == LINE_NOTED || rule->role == LINE_SKIPPED)
        diag_note_once(report_place(report), rule->message);
    for (size_t i = 0; i < reading->caught.count; i++)
        take_fact(reading, reading->caught.names[i], reading->caught.words[i]);
    if (rule->action)
        reading->description->actions[rule->action](reading);
    Step step;
    if (rule->role == LINE_STEP &&
        reading_step(reading, text_of(rule->message), caught_word(reading, "seconds"), &step))
        reading_write_step(reading, &step);
}

/* Nearly all lines of a log match no rule, which their first byte or a missing mark shows. */
static const LineRule *find_rule(Reading *reading, const LineRule rules[], const Text marks[]) {
    Text text = text_trim(reading->line);
    for (size_t i = 0; text.len && rules[i].pattern; i++) {
        char first = rules[i].pattern[0];
        bool may_match =
            first == '*' || first == '{' ? text_has(text, marks[i]) : first == text.at[0];
        if (may_match && rule_matches(&rules[i], reading->line, &reading->caught))
            return &rules[i];
    }
    return NULL;
}

static void take_line(Reading *reading, const LineRule rules[], const Text marks[]) {
    const Description *description = reading->description;
    if (description->clean_line)
        reading->line = description->clean_line(reading->line);
    const LineRule *rule = find_rule(reading, rules, marks);
    PrintedRow row;
    if (rule)
        follow_rule(reading, rule);
    else if (!reading->table.is_open && description->other_line)
        description->other_line(reading);
    else if (timings_row(&reading->table, reading->line, &row))
        description->take_row(reading, &row);
}

void read_described(Report *report) {
    const Format *format = report_format(report);
    const LineRule *rules = format->signature->rules;
    Reading reading = {.report = report,
                       .description = format->description,
                       .own = memory_allocate(1, format->description->own_size),
                       .table = {.report = report},
                       .steps = {.number = UNKNOWN, .time = UNKNOWN}};
    steps_end_run(&reading);
    forget_facts(&reading);
    ARRAY(Text) marks = {0};
    for (const LineRule *rule = rules; rule->pattern; rule++)
        ARRAY_PUSH(marks, rule_mark(rule));

    while (report_line(report, &reading.line))
        take_line(&reading, rules, marks.items);

    if (reading.table.summary.rows.count)
        timings_check_end(&reading.table);
    end_part(&reading);
    if (reading.description->end_file)
        reading.description->end_file(&reading);
    steps_end_run(&reading);
    timings_finish(&reading.table);
    free(reading.own);
    ARRAY_FREE(marks);
}
