/* A run's rate, and the time that it has left. The first step holds start-up, and so is left out.
 */
#include "analysis/steps/steps.h"
#include "stream/record.h"

/* The seconds to the goal, at the pace of all that follows this many steps. */
static double left_after(const Pace *pace, size_t steps) {
    const StepRun *run = pace->run;
    Progress from = run->ends.items[steps - 1];
    bool by_clock = is_known(pace->goal.until);
    double to_go =
        by_clock ? pace->goal.until - run->model_time : pace->goal.last_step - run->number;
    double done = by_clock ? run->gained - from.gained : (double)(run->steps - steps);
    return to_go <= 0 ? 0 : to_go * quotient(pace->elapsed_s - from.elapsed, done);
}

bool pace_of(Pace *pace, const StepRun *run, Goal goal, Remarks *remarks) {
    if (run->steps < PACE_STEPS_MIN)
        return refuse(remarks, NOWHERE,
                      "run '%.*s' has %zu of the three steps that a rate needs; try again later",
                      LABEL_SHOWN(run->label), run->steps);
    if (run->untimed.line)
        return refuse(remarks, run->untimed,
                      "this record of run '%.*s' has no time, as when a log prints stars, so the "
                      "run's rate is not known",
                      LABEL_SHOWN(run->label));
    if (is_known(goal.until) && !(run->gained > 0))
        return refuse(
            remarks, NOWHERE,
            "--until needs a model's clock that advances, and run '%.*s' has none; try --last-step",
            LABEL_SHOWN(run->label));
    if (goal.needs_calendar && !run->has_calendar)
        return refuse(
            remarks, NOWHERE,
            "run '%.*s' has no calendar; give --until a plain number, in the code's own units",
            LABEL_SHOWN(run->label));

    *pace = (Pace){run, goal, sum_value(run->elapsed), .recent_steps = LARGER(run->steps / 5, 1)};
    double seconds = pace->elapsed_s - run->ends.items[0].elapsed;
    pace->step_s = seconds / (double)(run->steps - 1);
    pace->speed = run->gained > 0 ? quotient(run->gained, seconds) : UNKNOWN;
    pace->left_s = left_after(pace, 1);
    pace->recent_left_s = left_after(pace, run->steps - pace->recent_steps);
    double needed = as_printed(pace->elapsed_s + fmax(pace->left_s, pace->recent_left_s));
    pace->passes_limit = needed > goal.wall_limit;
    if (pace->passes_limit)
        add_failed_check(remarks,
                         "run '%.*s' needs about %.0f s in all, which passes its limit of %.0f s",
                         LABEL_SHOWN(run->label), ceil(needed), goal.wall_limit);
    return true;
}

void pace_write(Output *out, const Pace *pace) {
    const StepRun *run = pace->run;
    RECORD(out, WORDS(run->label), WHOLE(run->steps), ANY_SIZE(run->model_time),
           REAL(pace->elapsed_s), REAL(pace->step_s), ANY_SIZE(pace->speed), REAL(pace->left_s),
           REAL(pace->recent_left_s));
}
