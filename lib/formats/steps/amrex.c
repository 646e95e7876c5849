/* The steps of Castro, Nyx and Pele, of WarpX, and of AMR-Wind:
 *
 *     STEP = 12 TIME = 0.5 DT = 0.01
 *     [STEP 12] Coarse TimeStep time: 2.5
 *     STEP 12 ends. TIME = 3.5e-18 DT = 1e-19
 *     Evolve time = 9.5 s; This step = 0.25 s; Avg. per step = 0.3 s
 *     Step: 12 dt: 0.5 Time: 5.5 to 6
 *     WallClockTime: 12 Pre: 0.1 Solve: 1.25 Post: 0.05 Total: 1.4
 */
#include "convert/reader/described.h"
#include "formats/formats.h"

/* In some versions a coarse step's clock follows its time, so the step waits for it. */
typedef struct {
    Step step;
    bool is_waiting;
    double clock_number; /* the step that the last clock was for, + 1 */
} Coarse;

static void write_waiting(Reading *reading) {
    Coarse *coarse = reading->own;
    if (coarse->is_waiting)
        reading_write_step(reading, &coarse->step);
    coarse->is_waiting = false;
}

static void take_clock(Reading *reading) {
    Coarse *coarse = reading->own;
    coarse->clock_number = reading->steps.number + 1;
    if (coarse->is_waiting && coarse->step.number == reading->steps.number)
        coarse->step.time = reading->steps.time;
    write_waiting(reading);
}

static void take_coarse_step(Reading *reading) {
    Coarse *coarse = reading->own;
    Step step;
    if (!reading_step(reading, TEXT("step"), caught_word(reading, "seconds"), &step))
        return;
    write_waiting(reading);
    if (coarse->clock_number == step.number + 1) {
        reading_write_step(reading, &step);
        return;
    }
    step.printed = TEXT("");
    step.time = UNKNOWN;
    *coarse = (Coarse){step, true, 0};
}

static void take_output(Reading *reading) {
    bool is_checkpoint = text_has(reading->line, TEXT("checkPoint"));
    Step output;
    write_waiting(reading);
    if (!reading_step(reading, is_checkpoint ? TEXT("checkPoint") : TEXT("Write plotfile"),
                      caught_word(reading, "seconds"), &output))
        return;
    output.number = output.time = UNKNOWN;
    reading_write_step(reading, &output);
}

static void end_run(Reading *reading) {
    write_waiting(reading);
    reading->steps.has_ended = true;
}

enum { CLOCK = 1, COARSE_STEP, OUTPUT, END };
static Action *const actions[] = {NULL, take_clock, take_coarse_step, take_output, end_run};

static const LineRule rules[] = {
    {"STEP ={step} TIME ={time}", LINE_FACT, .action = CLOCK},
    {"[STEP{step}] Coarse TimeStep time:{seconds}", LINE_SIGN, .action = COARSE_STEP},
    {"checkPoint() time ={seconds}", LINE_FACT, .action = OUTPUT},
    {"Write plotfile time ={seconds}", LINE_FACT, .action = OUTPUT},
    {"STEP{step} ends. TIME ={time}", .role = LINE_FACT},
    {"Evolve time =*This step ={seconds}", LINE_STEP, .message = "step"},
    {"Step:{step} dt:* Time: * to{time}", .role = LINE_FACT},
    {"WallClockTime:{step}  Pre:*Total:{seconds}", LINE_STEP, .message = "step"},
    {"WallClockTime in Evolve() for step{step}:*Total:{seconds}", LINE_STEP, .message = "step"},
    {"MPI initialized with{ranks} MPI processes$", .role = LINE_FACT},
    {"OMP initialized with{threads} OMP threads$", .role = LINE_FACT},
    {"AMReX (*) finalized$", LINE_CLOSING, .action = END},
    {0},
};

const Signature amrex_steps_signature = {"amrex", "an AMReX code's log with the times of its steps",
                                         .rules = rules};

const Format amrex_steps_format = {
    &amrex_steps_signature, read_described,
    &(const Description){.actions = actions, .end_file = write_waiting, .own_size = sizeof(Coarse)},
    GIVES_STEPS, .precedence = PRECEDENCE_STEPS};
