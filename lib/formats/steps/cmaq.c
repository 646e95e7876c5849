/*  Processing Day/Time [YYYYDDD:HHMMSS]: 2031034:000500
 *              HADV completed...       1.7000 seconds
 *         Master Time Step
 *         Processing completed...       2.6000 seconds
 *   =--> Data Output completed...       1.3000 seconds
 */
#include "convert/lines/lines.h"
#include "convert/reader/described.h"
#include "formats/formats.h"

#define STEP_NAME TEXT("Master Time Step")

typedef struct {
    double processes; /* the seconds of those since the last step */
    bool awaits_step;
} Cmaq;

static void await_step(Reading *reading) {
    ((Cmaq *)reading->own)->awaits_step = true;
}

/* A line that still has its launcher's prefix will come again without it. */
static void take_time(Reading *reading) {
    Cmaq *cmaq = reading->own;
    Text name =
        text_trim(text_head(reading->line, text_find(reading->line, TEXT(" completed..."))));
    bool is_output = text_skip(&name, TEXT("=--> "));
    bool is_step = text_is(name, "Processing");
    Step step;
    if ((is_step && !cmaq->awaits_step) || prefix_parse(reading->line, &(Prefix){0}) ||
        !reading_step(reading, is_step ? STEP_NAME : report_name(reading->report, name),
                      caught_word(reading, "seconds"), &step))
        return;
    if (is_output) {
        step.number = step.time = UNKNOWN;
    } else if (is_step) {
        step.callees = cmaq->processes;
        *cmaq = (Cmaq){0};
    } else {
        step.parent = STEP_NAME;
        cmaq->processes += step.seconds;
    }
    reading_write_step(reading, &step);
}

/* A day that was cut short leaves processes without a step. */
static void begin_step(Reading *reading) {
    *(Cmaq *)reading->own = (Cmaq){0};
}

enum { AWAIT_STEP = 1, TAKE_TIME, BEGIN_STEP };
static Action *const actions[] = {NULL, await_step, take_time, begin_step};

static const LineRule rules[] = {
    {"Master Time Step$", LINE_SIGN, .action = AWAIT_STEP},
    {"Processing Day/Time [YYYYDDD:HHMMSS]:{stamp}", LINE_SIGN, .action = BEGIN_STEP},
    {"Number of Processors ={ranks}", .role = LINE_FACT},
    {"The elapsed time for this simulation was", .role = LINE_CLOSING},
    {"* completed...{seconds}", LINE_FACT, .action = TAKE_TIME},
    {0},
};

const Signature cmaq_signature = {"cmaq", "a CMAQ log with the times of its steps", .rules = rules};

const Format cmaq_format = {&cmaq_signature,
                            read_described,
                            &(const Description){.actions = actions, .own_size = sizeof(Cmaq)},
                            GIVES_STEPS,
                            .precedence = PRECEDENCE_SECOND,
                            .is_tree = true};
