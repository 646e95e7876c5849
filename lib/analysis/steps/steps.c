#include "analysis/steps/steps.h"

const char *const cause_names[CAUSES] = {"ordinary", "first",    "restart",   "snapshot",
                                         "slowed",   "periodic", "irregular", "other"};

static double number_in(const Reader *reader, const Cell *cell) {
    return cell->text.len ? reader_number(reader, (size_t)(cell - reader->cells)) : UNKNOWN;
}

static StepRun *run_of(StepRuns *runs, const Reader *reader) {
    if (runs->runs.count && text_equal(reader->run->text, runs->runs.items[runs->last_run].label))
        return &runs->runs.items[runs->last_run];
    runs->last_run = dict_intern(&runs->labels, reader->run->text);
    ARRAY_REACH(runs->runs, runs->last_run,
                (StepRun){runs->labels.keys.items[runs->last_run],
                          cell_index(reader->known[TIMER_RANK]), NO_INDEX, NO_INDEX,
                          .model_time = UNKNOWN, .idle_s = UNKNOWN});
    return &runs->runs.items[runs->last_run];
}

static void add_root(const StepRuns *runs, StepRun *run, const Reader *reader, TimedStep step) {
    double seconds = cell_real(reader->known[TIMER_INCL]);
    if (is_known(seconds))
        sum_add(&run->elapsed, seconds);
    else if (!run->untimed.line)
        run->untimed = reader_place(reader);
    /* Where a log stops within a step, the steps of its nests are left without a parent. */
    if (step.number == NO_INDEX || dict_find(&run->nested, reader_name(reader)) != NOT_FOUND)
        return;
    if (step.time < run->model_time && runs->keeps_ends)
        reader_note(reader,
                    "the model's clock goes back, as after a restart; only its rises count");
    run->gained += step.time > run->model_time ? step.time - run->model_time : 0;
    run->model_time = is_known(step.time) ? step.time : run->model_time;
    run->steps += step.number != run->number;
    run->number = step.number;
    if (!runs->keeps_ends)
        return;
    ARRAY_REACH(run->ends, run->steps - 1, (Progress){0});
    ARRAY_LAST(run->ends) = (Progress){sum_value(run->elapsed), run->gained};
}

static void add_to_series(const StepRuns *runs, StepRun *run, const Reader *reader,
                          TimedStep step) {
    step.seconds = cell_real(reader->known[TIMER_SELF]);
    if (!is_known(step.seconds)) {
        reader_note(reader, "leaving out records without a self time, such as this");
        return;
    }
    if (text_is(runs->event->text, cause_names[CAUSE_RESTART]))
        step.event = CAUSE_RESTART;
    else if (text_is(runs->event->text, cause_names[CAUSE_SNAPSHOT]))
        step.event = CAUSE_SNAPSHOT;
    if (runs->idle->text.len)
        run->idle_s = fmax(0, run->idle_s) + number_in(reader, runs->idle);
    sum_add(&run->self, step.seconds);
    size_t name = dict_intern_padded(&run->names, reader_padded_name(reader));
    ARRAY_REACH(run->series, 2 * name + 1, (Series){.name = run->names.keys.items[name]});
    ARRAY_PUSH(run->series.items[2 * name + (step.number == NO_INDEX)].steps, step);
}

const StepRun *step_runs_add(StepRuns *runs, const Reader *reader) {
    if (!runs->number || runs->headers != reader->headers) {
        runs->headers = reader->headers;
        runs->number = reader_cell(reader, TEXT("step"));
        runs->time = reader_cell(reader, TEXT("model_time"));
        runs->unit = reader_cell(reader, TEXT("time_unit"));
        runs->event = reader_cell(reader, TEXT("event"));
        runs->idle = reader_cell(reader, TEXT("idle_s"));
    }
    StepRun *run = run_of(runs, reader);
    if (cell_index(reader->known[TIMER_RANK]) != run->rank) {
        if (runs->keeps_series || runs->keeps_ends)
            reader_note(reader,
                        "only the steps of rank %d are used, as the ranks take them together",
                        run->rank);
        return run;
    }
    TimedStep step = {UNKNOWN, number_in(reader, runs->time), .number = NO_INDEX};
    if (runs->number->text.len && !number_parse_index(runs->number->text, &step.number) &&
        (runs->keeps_series || runs->keeps_ends))
        reader_refuse(reader, "step: expected a whole number, found '%.*s'",
                      SHOWN(runs->number->text));
    run->first_number = run->first_number == NO_INDEX ? step.number : run->first_number;
    run->has_calendar |= text_is(runs->unit->text, "s");
    if (reader->path->text.len <= reader_name(reader).len)
        add_root(runs, run, reader, step);
    else if (step.number != NO_INDEX)
        dict_intern_padded(&run->nested, reader_padded_name(reader));
    if (runs->keeps_series)
        add_to_series(runs, run, reader, step);
    return run;
}

void step_runs_read(StepRuns *runs, Reader *reader) {
    reader_require_kind(reader, KIND_TIMER, KIND_TIMER, STEPS_ADVICE);
    bool has_any = false;
    while (reader_next(reader))
        has_any |= step_runs_add(runs, reader)->first_number != NO_INDEX;
    if (!has_any)
        reader_refuse(reader, "expected records that have a step, found none; " STEPS_ADVICE);
}

void step_runs_free(StepRuns *runs) {
    for (size_t i = 0; i < runs->runs.count; i++) {
        StepRun *run = &runs->runs.items[i];
        for (size_t k = 0; k < run->series.count; k++)
            ARRAY_FREE(run->series.items[k].steps);
        ARRAY_FREE(run->series);
        ARRAY_FREE(run->ends);
        dict_free(&run->names);
        dict_free(&run->nested);
    }
    ARRAY_FREE(runs->runs);
    dict_free(&runs->labels);
}
