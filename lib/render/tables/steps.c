#include "base/print.h"
#include "render/tables/tables.h"
#include "render/write/wording.h"

enum { SERIES_SHOWN = 3 };

const char *const cause_claims[CAUSES] = {[CAUSE_FIRST] = "The first step adds",
                                          [CAUSE_RESTART] = "Steps with restart files add",
                                          [CAUSE_SNAPSHOT] = "Steps with snapshots add",
                                          [CAUSE_SLOWED] = "The steps slowed, which adds",
                                          [CAUSE_PERIODIC] = "Dear steps at regular intervals add",
                                          [CAUSE_IRREGULAR] = "Irregular dear steps add",
                                          [CAUSE_OTHER] = "Records that are no steps take"};

const char *const cause_guesses[CAUSES] = {
    [CAUSE_FIRST] = "That is probably set-up, which a longer run pays only once.",
    [CAUSE_RESTART] = "Probably most of that is writing; write them less often.",
    [CAUSE_SNAPSHOT] = "Probably most of that is writing; write them less often.",
    [CAUSE_SLOWED] = "The log does not say why. It is to be expected if the mesh or the particles "
                     "grew, or by day; if not, suspect growing imbalance or a busy machine.",
    [CAUSE_PERIODIC] = "The log does not say what these steps do. Look for a setting with that "
                       "interval, probably of radiation, coupling or output.",
    [CAUSE_IRREGULAR] = "The log does not say why. It may be a busy file system or network, or a "
                        "solver whose iterations vary.",
    [CAUSE_OTHER] = "As a rule these are input and output."};

static void say_period(Buffer *out, Period period) {
    if (period.is_monthly)
        say(out, "monthly");
    else if (is_known(period.every_steps + period.every_s))
        say(out, "every %.0f steps (%s of model time)", period.every_steps,
            DURATION(period.every_s));
    else if (is_known(period.every_steps))
        say(out, "every %.0f steps", period.every_steps);
    else
        say(out, "every %s of model time", DURATION(period.every_s));
}

static void say_row(Buffer *out, const CauseRow *row) {
    say(out, "%s ", NAME(row->series->name));
    if (row->cause == CAUSE_SLOWED) {
        say(out, "is slower in %zu of the steps from %d to %d", row->steps, row->first->number,
            row->last->number);
        if (row->base_s > 0)
            say(out, ", at up to %.1f times its base of %s", row->highest_s / row->base_s,
                SECONDS(row->base_s));
    } else if (row->cause == CAUSE_OTHER) {
        say(out, "takes %s in %s", SECONDS(row->seconds), COUNTED(row->steps, "call"));
    } else if (row->steps == 1) {
        say(out, "takes %s in step %d", SECONDS(row->usual_s), row->first->number);
    } else if (row->cause == CAUSE_PERIODIC) {
        say(out, "takes about %s ", SECONDS(row->usual_s));
        say_period(out, row->period);
        say(out, ", against a base of %s", SECONDS(row->base_s));
    } else {
        say(out, "has %zu such steps, with a median of %s against a base of %s", row->steps,
            SECONDS(row->usual_s), SECONDS(row->base_s));
    }
}

static void say_dearest(Buffer *out, const StepSum *sum) {
    bool has_nests = sum->run->nested.keys.count > 0;
    size_t count = 0;
    while (count < DEAREST_MAX && sum->dearest[count].step)
        count++;
    if (count < 2)
        return;
    for (size_t i = 0; i < count; i++) {
        say(out, "%s%d", i ? list_separator(i, count) : " The dearest are steps ",
            sum->dearest[i].step->number);
        if (has_nests)
            say(out, " of %s", NAME(sum->dearest[i].name));
        say(out, " (%s)", SECONDS(sum->dearest[i].step->seconds));
    }
    say(out, "%s.", has_nests ? ", each without its nests" : "");
}

/* A row after the first is worth a word if it has a fifth of the cause's seconds. */
void say_cause(Buffer *out, const StepSum *sum, Cause cause) {
    for (size_t i = 0, said = 0; i < sum->rows.count; i++) {
        const CauseRow *row = &sum->rows.items[i];
        if (row->cause != cause || (said && row->seconds < sum->seconds[cause] / 5))
            continue;
        say(out, "%s", said++ ? "; " : "");
        say_row(out, row);
    }
    say(out, ".");
    if (cause == CAUSE_IRREGULAR)
        say_dearest(out, sum);
}

/* The row is NULL for the sum of several. */
static void add_row(Table *table, const StepSum *sum, const char *cause, double seconds,
                    const CauseRow *row) {
    say(table_cell(table), "%s", cause);
    table_number(table, seconds, time_places(sum->total_s));
    table_number(table, 100 * quotient(seconds, sum->total_s), 1);
    if (!row) {
        table_last_cell(table);
        return;
    }
    table_number(table, (double)row->steps, 0);
    say(table_cell(table), "%s", SECONDS(row->usual_s));
    Buffer *cell = table_cell(table);
    if (row->period.is_monthly)
        say(cell, "month");
    else if (row->cause == CAUSE_PERIODIC)
        say(cell, "%s",
            is_known(row->period.every_steps) ? COUNTED(row->period.every_steps, "step")
                                              : DURATION(row->period.every_s));
    print_index(table_cell(table), row->first->number);
    print_index(table_cell(table), row->last->number);
    say(table_cell(table), "%s", NAME(row->series->name));
}

static void add_cause(Table *table, const StepSum *sum, Cause cause) {
    size_t rows = 0;
    for (size_t i = 0; i < sum->rows.count; i++)
        rows += sum->rows.items[i].cause == cause;
    if (rows > 1)
        add_row(table, sum, cause_names[cause], sum->seconds[cause], NULL);
    for (size_t i = 0, shown = 0; i < sum->rows.count; i++)
        if (sum->rows.items[i].cause == cause && shown++ < SERIES_SHOWN)
            add_row(table, sum, rows > 1 ? "  of which" : cause_names[cause],
                    sum->rows.items[i].seconds, &sum->rows.items[i]);
}

static void say_finding(Buffer *out, const StepSum *sum, Cause cause) {
    say(out, "%s %s, or %.1f%% of the time. ", cause_claims[cause], SECONDS(sum->seconds[cause]),
        100 * sum->seconds[cause] / sum->total_s);
    say_cause(out, sum, cause);
    say(out, " %s\n", cause_guesses[cause]);
}

/* `largest` is among the causes that steps have. */
static void add_opening(Buffer *out, const StepSum *sum, Cause largest) {
    if (sum->seconds[CAUSE_OTHER] > (largest == CAUSE_ORDINARY ? 0 : sum->seconds[largest]))
        say_finding(out, sum, CAUSE_OTHER);
    if (sum->run->untimed.line)
        say(out, "A record has no time, as when a log prints stars, and may be the dearest.\n");
    if (sum->run->steps < PACE_STEPS_MIN)
        say(out, "There are too few steps to tell a dear one.\n");
    else if (largest == CAUSE_ORDINARY)
        say(out, "All timed steps are ordinary: none is much dearer than its like round it.\n");
    else
        say_finding(out, sum, largest);
    for (Cause cause = CAUSE_FIRST; cause < CAUSE_OTHER; cause++)
        if (cause != largest && sum->seconds[cause] >= sum->total_s / 20 && sum->seconds[cause] > 0)
            say_finding(out, sum, cause);
    if (sum->run->idle_s > 0)
        say(out, "Within all of these causes, the mean thread is idle for %s.\n",
            SECONDS(sum->run->idle_s));
    say_run(out, sum->run->label);
    say(out, "%s, %s\n", COUNTED(sum->run->steps, "step"), SECONDS(sum->total_s));
}

Table step_sum_table(const StepSum *sum) {
    Table table = {0};
    table_columns(&table, "<cause|seconds|%|steps|usual|every|first|last|<name");
    bool is_shown[CAUSES] = {false};
    Cause largest = CAUSE_ORDINARY;
    for (size_t shown = 0; shown < CAUSES; shown++) {
        Cause next = CAUSES;
        for (Cause cause = 0; cause < CAUSES; cause++)
            if (!is_shown[cause] && (next == CAUSES || sum->seconds[cause] > sum->seconds[next]))
                next = cause;
        is_shown[next] = true;
        add_cause(&table, sum, next);
        if (largest == CAUSE_ORDINARY && next != CAUSE_OTHER && sum->seconds[next] > 0)
            largest = next;
    }
    add_opening(&table.opening, sum, largest);
    say(&table.closing,
        "Seconds are what a cause adds, and usual is the median time of its steps.\n");
    return table;
}

/* The pace */

void say_rate(Buffer *out, const Pace *pace) {
    if (!pace->run->has_calendar || !is_known(pace->speed))
        say(out, "a step takes %s", SECONDS(pace->step_s));
    else if (pace->speed >= DAYS_A_YEAR)
        say(out, "it makes %.*f simulated years a day",
            places_of_four_digits(pace->speed / DAYS_A_YEAR), pace->speed / DAYS_A_YEAR);
    else
        say(out, "a simulated day takes %s, so it runs at %.3g times real time",
            DURATION(SECONDS_A_DAY / pace->speed), pace->speed);
}

static void say_goal_reached(Buffer *out, const Pace *pace) {
    say(out, "It has reached its goal, ");
    if (is_known(pace->goal.last_step))
        say(out, "step %.0f, and is at step %d. ", pace->goal.last_step, pace->run->number);
    else if (pace->run->has_calendar)
        say(out, "%s of model time, and is at %s. ", DURATION(pace->goal.until),
            DURATION(pace->run->model_time));
    else
        say(out, "the time %g, and is at %g. ", pace->goal.until, pace->run->model_time);
}

static void say_time_left(Buffer *out, const Pace *pace) {
    double most = fmax(pace->left_s, pace->recent_left_s);
    bool is_done = most == 0 && pace->step_s > 0;
    if (is_done)
        say_goal_reached(out, pace);
    if (is_known(pace->goal.wall_limit))
        say(out, "The run %s its limit of %s: it needs about %s in all. ",
            pace->passes_limit ? "is likely to pass" : "should keep within",
            DURATION(pace->goal.wall_limit), DURATION(pace->elapsed_s + most));
    if (is_done)
        ARRAY_LAST(*out) = '\n';
    else if (is_known(pace->recent_left_s))
        say(out, "It has %s left at its pace so far, and %s at that of its last %s.\n",
            DURATION(pace->left_s), DURATION(pace->recent_left_s),
            COUNTED(pace->recent_steps, "step"));
    else if (is_known(most))
        say(out, "It has %s left at its pace so far, but its clock has lately stood still.\n",
            DURATION(most));
}

Table pace_table(const Pace *pace) {
    Table table = {0};
    const double times[] = {pace->elapsed_s, pace->step_s, pace->left_s, pace->recent_left_s};
    table_columns(&table, "steps|elapsed|a step|left|left, by the last steps|<run");
    table_number(&table, (double)pace->run->steps, 0);
    for (size_t i = 0; i < COUNT_OF(times); i++)
        say(table_cell(&table), "%s", is_known(times[i]) ? SECONDS(times[i]) : "");
    name_display(table_cell(&table), pace->run->label);
    say_time_left(&table.opening, pace);
    say(&table.opening, "After the run's first step, ");
    say_rate(&table.opening, pace);
    say(&table.opening, ".\n");
    say(&table.closing, "%s\n",
        is_known(pace->left_s) ? "This is an extrapolation. It omits closing output, and any "
                                 "start-up that the log does not time."
                               : "--until or --last-step adds the time left.");
    return table;
}
