/* Writes the lines of a log that time steps as timers. */
#include "convert/reader/described.h"

static bool has_closing_line(const Reading *reading) {
    const LineRule *rule = report_format(reading->report)->signature->rules;
    while (rule->pattern && rule->role != LINE_CLOSING)
        rule++;
    return rule->pattern != NULL;
}

void steps_end_run(Reading *reading) {
    StepLog *log = &reading->steps;
    if (log->has_begun && log->is_wanted && !log->has_ended && has_closing_line(reading))
        report_unfinished(reading->report);
    *log = (StepLog){log->number, log->time, UNKNOWN, UNKNOWN, .latest_time = UNKNOWN};
}

/* A log that starts again from its beginning is another run. */
void steps_take_stamp(Reading *reading, Text stamp) {
    StepLog *log = &reading->steps;
    if (log->latest_time > 0 && clock_read(&log->clock, stamp) <= 0)
        steps_end_run(reading);
    log->time = clock_read(&log->clock, stamp);
}

bool reading_step(Reading *reading, Text name, Text seconds, Step *step) {
    Report *report = reading->report;
    const StepLog *log = &reading->steps;
    *step = (Step){name, TEXT(""), seconds, number_or_unknown(seconds), 0, log->number, log->time};
    if (!is_known(step->number))
        step->number = fmax(0, log->last) + 1;
    size_t places = reading->description->step_places;
    if (report_line_is_unfinished(report) && text_end(seconds) >= text_end(reading->line) &&
        (places == 0 || number_places(seconds) < places)) {
        diag_note(report_place(report), HALF_LINE_NOTE);
        return false;
    }
    if (is_no_number(seconds)) {
        diag_note(report_place(report),
                  "a step has stars or nan for its time, which is left unknown");
    } else if (!(step->seconds >= 0)) {
        report_bad_row(report, "a number of seconds", reading->line);
        return false;
    }
    return true;
}

static void begin_run(Reading *reading) {
    StepLog *log = &reading->steps;
    log->has_begun = true;
    log->is_wanted = report_accepts(reading->report, KIND_TIMER);
    if (log->is_wanted)
        report_begin_rank(
            reading->report,
            (RankHeading){.run_size = (uint64_t)fmax(0, reading->ranks),
                          .threads = (uint64_t)fmin(fmax(0, reading->threads), INT32_MAX),
                          .is_only_writer = true});
}

static void count_step(Reading *reading, const Step *step) {
    StepLog *log = &reading->steps;
    if (step->number < log->last && step->number <= log->first)
        steps_end_run(reading);
    else if (step->number < log->last)
        diag_note(report_place(reading->report),
                  RESTART_NOTE "both times were paid for, and are kept");
    log->first = is_known(log->first) ? log->first : step->number;
    log->last = step->number;
    log->latest_time = step->time;
    log->number = UNKNOWN;
    log->has_ended = false;
}

void reading_write_step(Reading *reading, const Step *step) {
    Report *report = reading->report;
    StepLog *log = &reading->steps;
    if (is_known(step->number) && step->parent.len == 0)
        count_step(reading, step);
    if (!log->has_begun)
        begin_run(reading);
    if (!log->is_wanted)
        return;
    report_set_step(report, step->number, step->time, log->clock.has_started);
    Text incl = step->printed.len ? report_real(report, step->printed)
                                  : report_computed(report, step->seconds);
    Text self =
        step->callees > 0 ? report_computed(report, fmax(0, step->seconds - step->callees)) : incl;
    Buffer path = {0};
    if (step->parent.len) {
        buffer_format(&path, "%.*s;", SHOWN(step->parent));
        buffer_add(&path, step->name);
    }
    report_write_timer(report, &(Timer){0, TEXT("1"), incl, self, step->name,
                                        path.count ? buffer_text(&path) : step->name});
    ARRAY_FREE(path);
}
