/* Parts the seconds of each series among their causes. */
#include "analysis/statistics/moments.h"
#include "analysis/steps/steps.h"
#include "stream/record.h"

enum { PERIODS_MAX = 3, STRETCH_MIN = 10, LEVEL_PCT = 40, BASE_PCT = 25 };

/* A step is slow above so many levels, and a block has slowed above so many bases. */
static const double slow_ratio = 1.25, slowed_ratio = 1.2;

typedef struct {
    StepSum *sum;
    Series *series;
    TimedStep *steps;
    size_t count, blocks;
    double grain; /* to which the log has rounded the times */
    double base, highest;
    double *levels; /* by block */
    double *excess; /* by step: what no cause has taken yet */
    double *values; /* room for one from each step */
    Sum rest;       /* of the series' seconds */
    Sum taken;      /* by the cause that is being sought */
} Parting;

static size_t block_start(const Parting *work, size_t block) {
    return (size_t)((uint64_t)block * work->count / work->blocks);
}

static double grain_of(const Parting *work) {
    double grains = 10;
    for (size_t i = 0; i < work->count && grains <= 100; i++)
        while (grains <= 100 && fabs(work->steps[i].seconds * grains -
                                     round(work->steps[i].seconds * grains)) > 1e-6)
            grains *= 10;
    return grains <= 100 ? 1 / grains : 0;
}

static bool is_over(double seconds, double usual, double ratio) {
    return seconds > ratio * usual * (1 + 1e-12);
}

static double excess_over(const Parting *work, double seconds, double usual, double ratio) {
    return is_over(seconds, usual, ratio) && seconds - usual > 1.5 * work->grain ? seconds - usual
                                                                                 : 0;
}

static void find_levels(Parting *work) {
    for (size_t i = 0; i < work->count; i++) {
        work->values[i] = work->steps[i].seconds;
        sum_add(&work->rest, work->values[i]);
    }
    for (size_t block = 0; block < work->blocks; block++) {
        size_t start = block_start(work, block);
        size_t end = block_start(work, block + 1);
        double level = work->levels[block] =
            quantile_of(work->values + start, end - start, LEVEL_PCT);
        for (size_t i = start; i < end; i++) {
            work->excess[i] = excess_over(work, work->steps[i].seconds, level, slow_ratio);
            work->steps[i].is_slow = work->excess[i] > 0;
        }
    }
    memcpy(work->values, work->levels, work->blocks * sizeof *work->levels);
    work->base = quantile_of(work->values, work->blocks, BASE_PCT);
    work->base = is_over(work->base, work->levels[0], 1.5) ? work->levels[0] : work->base;
}

static void take(Parting *work, size_t step, Cause cause, double excess) {
    sum_add(&work->taken, excess);
    work->excess[step] -= excess;
    work->steps[step].is_taken = true;
    work->steps[step].cause = (uint8_t)cause;
}

/* Makes a row of the steps that were taken or, for the rest of the seconds, of all. */
static void add_row(Parting *work, Cause cause, Period period) {
    bool is_rest = cause == CAUSE_ORDINARY || cause == CAUSE_OTHER;
    CauseRow row = {cause,
                    work->series,
                    .seconds = sum_value(is_rest ? work->rest : work->taken),
                    .period = period,
                    .base_s = work->base,
                    .highest_s = work->highest};
    for (TimedStep *step = work->steps; step < work->steps + work->count; step++) {
        if (!step->is_taken && !is_rest)
            continue;
        step->is_taken = false;
        work->values[row.steps++] = step->seconds;
        row.first = row.first ? row.first : step;
        row.last = step;
    }
    if (row.steps == 0)
        return;
    row.usual_s = quantile_of(work->values, row.steps, 50);
    sum_add(&work->rest, -row.seconds);
    work->taken = (Sum){0};
    work->sum->seconds[cause] += row.seconds;
    ARRAY_PUSH(work->sum->rows, row);
}

#define NO_PERIOD ((Period){UNKNOWN, UNKNOWN, false})

/* Output often falls on a step that is dear anyway, and such a step stays slow. */
static bool take_periodic(Parting *work) {
    StepIndexes dear = {0};
    for (size_t i = 0; i < work->count; i++)
        if (work->excess[i] > 0 || (i == 0 && work->steps[0].is_slow))
            ARRAY_PUSH(dear, (uint32_t)i);
    Period period;
    bool is_found = find_period(&period, work->series, work->sum->run->has_calendar, &dear);
    ARRAY_FREE(dear);
    if (!is_found)
        return false;
    work->steps[0].is_taken = false;
    size_t count = 0;
    for (size_t i = 1; i < work->count; i++)
        if (work->steps[i].is_taken)
            work->values[count++] = work->excess[i];
    double median = quantile_of(work->values, count, 50);
    for (size_t i = 1; i < work->count; i++)
        if (work->steps[i].is_taken)
            take(work, i, CAUSE_PERIODIC,
                 is_over(work->excess[i], median, 3) ? median : work->excess[i]);
    add_row(work, CAUSE_PERIODIC, period);
    return true;
}

/* A run that starts slowly and then speeds up has not slowed. */
static void take_slowed_blocks(Parting *work) {
    bool was_fast = false;
    for (size_t block = 0; block < work->blocks; block++) {
        double level = work->levels[block];
        was_fast |= !is_over(level, work->base, slowed_ratio);
        if (!was_fast || excess_over(work, level, work->base, slowed_ratio) == 0)
            continue;
        work->highest = fmax(work->highest, level);
        for (size_t i = block_start(work, block); i < block_start(work, block + 1); i++) {
            TimedStep *step = &work->steps[i];
            sum_add(&work->taken, step->seconds -
                                      excess_over(work, step->seconds, level, slow_ratio) -
                                      work->base);
            take(work, i, step->cause == CAUSE_ORDINARY ? CAUSE_SLOWED : step->cause, 0);
        }
    }
}

static void take_slow_stretches(Parting *work) {
    for (size_t start = 0, end = 0; start < work->count; start = ++end) {
        for (; end < work->count && work->steps[end].is_slow; end++)
            work->values[end - start] = work->steps[end].seconds;
        if (end - start < STRETCH_MIN)
            continue;
        work->highest = fmax(work->highest, quantile_of(work->values, end - start, LEVEL_PCT));
        for (size_t i = start; i < end; i++)
            if (work->excess[i] > 0)
                take(work, i, CAUSE_SLOWED, work->excess[i]);
    }
}

static void rank_dearest(DearStep dearest[], DearStep dear) {
    for (size_t i = 0; dear.step && i < DEAREST_MAX; i++) {
        DearStep other = dearest[i];
        if (!other.step || dear.step->seconds > other.step->seconds) {
            dearest[i] = dear;
            dear = other;
        }
    }
}

/* Takes the excess that is left in the steps of an event, or else in all. */
static void take_excess(Parting *work, Cause cause) {
    for (size_t i = 0; i < work->count; i++) {
        if (!(work->excess[i] > 0) || (cause != CAUSE_IRREGULAR && work->steps[i].event != cause))
            continue;
        take(work, i, cause, work->excess[i]);
        if (cause == CAUSE_IRREGULAR)
            rank_dearest(work->sum->dearest, (DearStep){&work->steps[i], work->series->name});
    }
    add_row(work, cause, NO_PERIOD);
}

static void take_causes(Parting *work) {
    if (work->steps[0].is_slow && work->steps[0].number == work->sum->run->first_number)
        take(work, 0, CAUSE_FIRST, work->excess[0]);
    add_row(work, CAUSE_FIRST, NO_PERIOD);
    take_excess(work, CAUSE_RESTART);
    take_excess(work, CAUSE_SNAPSHOT);
    for (size_t periods = 0; periods < PERIODS_MAX && take_periodic(work);)
        periods++;
    take_slowed_blocks(work);
    take_slow_stretches(work);
    add_row(work, CAUSE_SLOWED, NO_PERIOD);
    take_excess(work, CAUSE_IRREGULAR);
}

static void part_series(StepSum *sum, Series *series) {
    size_t count = series->steps.count;
    size_t blocks = SMALLER(count / 10, LARGER(8, count / 50));
    Parting work = {sum, series, series->steps.items, count, .blocks = LARGER(blocks, 1)};
    work.grain = grain_of(&work);
    work.levels = memory_allocate(work.blocks, sizeof *work.levels);
    work.excess = memory_allocate(count, sizeof *work.excess);
    work.values = memory_allocate(count, sizeof *work.values);
    find_levels(&work);
    bool is_of_steps = work.steps[0].number != NO_INDEX;
    if (is_of_steps)
        take_causes(&work);
    add_row(&work, is_of_steps ? CAUSE_ORDINARY : CAUSE_OTHER, NO_PERIOD);
    free(work.levels);
    free(work.excess);
    free(work.values);
}

COMPARISON(compare_rows, CauseRow) {
    int order = THEN(falling_order(as_printed(a->seconds), as_printed(b->seconds)),
                     text_compare(a->series->name, b->series->name));
    return THEN(order, THEN(ORDER(a->cause, b->cause), ORDER(a->first->number, b->first->number)));
}

StepSum step_sum_of(StepRun *run) {
    StepSum sum = {run, .total_s = sum_value(run->self)};
    for (size_t i = 0; i < run->series.count; i++)
        if (run->series.items[i].steps.count)
            part_series(&sum, &run->series.items[i]);
    ARRAY_SORT(sum.rows, compare_rows);
    return sum;
}

void step_sum_write(Output *out, const StepSum *sum) {
    for (size_t i = 0; i < sum->rows.count; i++) {
        const CauseRow *row = &sum->rows.items[i];
        RECORD(out, WORDS(sum->run->label), WORDS(text_of(cause_names[row->cause])),
               WHOLE(row->steps), REAL(row->seconds),
               REAL(100 * quotient(row->seconds, sum->total_s)), REAL(row->usual_s),
               WHOLE(row->period.every_steps), REAL(row->period.every_s), INDEX(row->first->number),
               INDEX(row->last->number), WORDS(row->series->name));
    }
}
