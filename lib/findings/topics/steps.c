/* What the log of a run's steps shows. */
#include "findings/page/figures.h"
#include "findings/topics/topics.h"
#include "render/tables/tables.h"

#define STEPS_SECTION "Steps"

static const double least_idle = 0.25;

/* Fewer steps say little of a longer run, and so have less at stake. */
static const double telling_steps = 50;

static const struct {
    Cause cause;
    const char *topic;
    double least_share;
} dear_steps[] = {{CAUSE_SLOWED, "slowed", 0.1},
                  {CAUSE_PERIODIC, "periodic", 0.1},
                  {CAUSE_IRREGULAR, "irregular", 0.05},
                  {CAUSE_SNAPSHOT, "io", 0.1},
                  {CAUSE_RESTART, "io", 0.1}};

/* A table may cover only a part of the steps. */
static double share_of(const Diagnosis *diagnosis, double seconds) {
    return as_printed(
        quotient(seconds, fmax(diagnosis->budget.run_s, diagnosis->step_sum.total_s)));
}

static Finding *add_from_steps(Document *document, const char *topic, double seconds,
                               const char *claim) {
    const Diagnosis *diagnosis = document->diagnosis;
    Finding *finding = add_finding(document, topic, seconds, STEPS_SECTION);
    say(&finding->claim, "%s %s, or %.0f%% of the run.", claim, SECONDS(seconds),
        100 * share_of(diagnosis, seconds));
    finding->pipeline.origin = diagnosis->steps_origin;
    pipeline_filter(&finding->pipeline, "stepsum --table");
    return finding;
}

void find_unfinished(Document *document, const Diagnosis *diagnosis) {
    if (!is_unfinished(diagnosis->origin, diagnosis_run(diagnosis)->label))
        return;
    Finding *finding = add_finding(document, "unfinished", UNKNOWN, STEPS_SECTION);
    finding->stake = INFINITY;
    say(&finding->claim, "The run has not ended.");
    say(&finding->detail, "Its log lacks the closing line, so it is still running, or was killed, "
                          "or the log is cut.");
    advise(finding, diagnosis->steps_origin
                        ? "For the time left, add --until or --last-step to the command; if it "
                          "died, read the end of its log."
                        : "Its steps give no rate; if it died, read the end of its log.");
    pipeline_filter(&finding->pipeline,
                    diagnosis->steps_origin ? "stepeta --table" : "stepsum --table");
}

void find_dear_steps(Document *document, const Diagnosis *diagnosis) {
    const StepSum *sum = &diagnosis->step_sum;
    if (!diagnosis->steps_origin)
        return;
    for (size_t i = 0; i < COUNT_OF(dear_steps); i++) {
        Cause cause = dear_steps[i].cause;
        double seconds = sum->seconds[cause];
        if (!(share_of(diagnosis, seconds) >= dear_steps[i].least_share) ||
            finding_of(document, dear_steps[i].topic) ||
            (cause == CAUSE_IRREGULAR && seconds <= sum->seconds[CAUSE_SLOWED]))
            continue;
        Finding *finding =
            add_from_steps(document, dear_steps[i].topic, seconds, cause_claims[cause]);
        finding->stake *= fmin(1, (double)sum->run->steps / telling_steps);
        say_cause(&finding->detail, sum, cause);
        set_gain(finding, "If they were as cheap as the others, the run would gain", 0, seconds);
        advise(finding, "%s", cause_guesses[cause]);
    }
    if (share_of(diagnosis, sum->run->idle_s) >= least_idle) {
        Finding *finding =
            add_from_steps(document, "idle", sum->run->idle_s, "The mean thread is idle for");
        say(&finding->detail, "It has no task that can run, as the step has too few, or they wait "
                              "for others or for messages.");
        advise(finding, "Compare a run with fewer threads or ranks, or with smaller cells, which "
                        "make more tasks.");
    }

    Section *section = add_section(document, STEPS_SECTION, step_sum_table(sum), TABLE_ROWS_MAX);
    say(&section->caption,
        "Seconds are what a cause adds, and usual is the median time of its steps.");
    section->folds_table = true;
    add_figure(document, figure_steps);
}
