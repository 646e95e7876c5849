/* The steps of runs, from timers that have the column step. stepsum(1) and stepeta(1) give the
 * rules. */
#ifndef ANALYSIS_STEPS_STEPS_H
#define ANALYSIS_STEPS_STEPS_H

#include "stream/reader.h"

enum { SECONDS_A_DAY = 86400, DAYS_A_YEAR = 365, PACE_STEPS_MIN = 3 };

#define STEPS_ADVICE "convert a log that times its steps with prof2tsv --steps"

typedef enum {
    CAUSE_ORDINARY,
    CAUSE_FIRST,
    CAUSE_RESTART,
    CAUSE_SNAPSHOT,
    CAUSE_SLOWED,
    CAUSE_PERIODIC,
    CAUSE_IRREGULAR,
    CAUSE_OTHER,
    CAUSES
} Cause;

extern const char *const cause_names[CAUSES];

typedef struct {
    double seconds, time;
    Index number;
    uint8_t event; /* CAUSE_RESTART, CAUSE_SNAPSHOT or CAUSE_ORDINARY */
    uint8_t cause; /* of its excess, once step_sum_of has run */
    bool is_slow;
    bool is_taken; /* by the cause that is being sought */
} TimedStep;

/* The records of one name. Those without a step are a series of their own. */
typedef struct {
    Text name;
    ARRAY(TimedStep) steps;
} Series;

/* The wall seconds so far, and the sum of the rises of the model's clock. */
typedef struct {
    double elapsed, gained;
} Progress;

typedef struct {
    Text label;
    Index rank; /* the first, whose records alone count */
    Index first_number, number;
    size_t steps; /* each change of the roots' number is one */
    double model_time;
    bool has_calendar;
    Sum elapsed, self;
    double gained, idle_s;
    Place untimed;        /* of the first root without a time, or NOWHERE */
    ARRAY(Progress) ends; /* of the steps */
    Dict names, nested;   /* the second has those of steps that had a parent */
    ARRAY(Series) series;
} StepRun;

typedef struct {
    bool keeps_series, keeps_ends; /* set by the caller, as these grow with the steps */
    Dict labels;
    ARRAY(StepRun) runs;
    size_t headers, last_run;
    const Cell *number, *time, *unit, *event, *idle;
} StepRuns;

static inline bool has_steps(const Reader *reader) {
    return reader->kind == KIND_TIMER && reader_find(reader, TEXT("step")) != NOT_FOUND;
}

/* Takes the reader's record, and returns its run. */
const StepRun *step_runs_add(StepRuns *runs, const Reader *reader);

/* Reads a whole stream. It is refused if it has no steps. */
void step_runs_read(StepRuns *runs, Reader *reader);
void step_runs_free(StepRuns *runs);

/* The pace */

typedef struct {
    double last_step, until, wall_limit; /* each may be unknown */
    bool needs_calendar;                 /* `until` had a unit */
} Goal;

#define NO_GOAL ((Goal){UNKNOWN, UNKNOWN, UNKNOWN, false})

typedef struct {
    const StepRun *run;
    Goal goal;
    double elapsed_s, step_s, speed, left_s, recent_left_s;
    size_t recent_steps;
    bool passes_limit;
} Pace;

/* The run has kept its ends. It is refused if it cannot give a rate. */
bool pace_of(Pace *pace, const StepRun *run, Goal goal, Remarks *remarks);
void pace_write(Output *out, const Pace *pace);

/* The causes */

/* Dear steps that come at regular intervals. */
typedef struct {
    double every_steps, every_s; /* either may be unknown */
    bool is_monthly;
} Period;

typedef struct {
    Cause cause;
    const Series *series;
    size_t steps;
    double seconds, usual_s;
    Period period;
    const TimedStep *first, *last;
    double base_s, highest_s; /* the series' base, and the highest level where it slowed */
} CauseRow;

enum { DEAREST_MAX = 3 };

typedef struct {
    const TimedStep *step;
    Text name;
} DearStep;

typedef struct {
    const StepRun *run;
    double total_s, seconds[CAUSES];
    ARRAY(CauseRow) rows;          /* by falling seconds */
    DearStep dearest[DEAREST_MAX]; /* of the irregular steps, up to an empty one */
} StepSum;

/* The run has kept its series. The caller frees the rows. */
StepSum step_sum_of(StepRun *run);
void step_sum_write(Output *out, const StepSum *sum);

typedef ARRAY(uint32_t) StepIndexes;

/* Seeks a period among the dear steps, and sets is_taken in those that follow it. */
bool find_period(Period *period, Series *series, bool has_calendar, const StepIndexes *dear);

#endif
