/*  tStamp_write: model date = 10102 0 wall clock = 2031-02-03 09:00:00 avg dt = 18.5 dt = 17.5
 *
 * The coupler logs a line for each model day. */
#include "convert/reader/described.h"
#include "formats/formats.h"

/* Calendars differ, so the days are counted. */
static void count_day(Reading *reading) {
    reading->steps.clock.has_started = true;
    reading->steps.time = 86400 * fmax(0, reading->steps.last);
}

enum { COUNT_DAY = 1 };
static Action *const actions[] = {NULL, count_day};

static const LineRule rules[] = {
    {"tStamp_write: model date*avg dt ={mean}  dt ={seconds}", LINE_STEP, COUNT_DAY,
     .message = "day"},
    {"Model Date:*wall clock*avg dt ={mean}  s/day,  dt ={seconds}", LINE_STEP, COUNT_DAY,
     .message = "day"},
    {"*SUCCESSFUL TERMINATION", .role = LINE_CLOSING},
    {0},
};

static const FileName file_names[] = {
    {"cpl.log.*", .role = FILE_RUN}, {"med.log.*", .role = FILE_RUN}, {0}};

const Signature cime_steps_signature = {"cime", "the log of CIME's coupler", .rules = rules};

const Format cime_steps_format = {&cime_steps_signature,
                                  read_described,
                                  &(const Description){.actions = actions},
                                  GIVES_STEPS,
                                  .precedence = PRECEDENCE_STEPS,
                                  .file_names = file_names};
