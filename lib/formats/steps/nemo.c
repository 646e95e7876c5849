/*  timing step  12  :  0.25 */
#include "convert/reader/described.h"
#include "formats/formats.h"

static const LineRule rules[] = {
    {"timing step{step}  :{seconds}", LINE_STEP, .message = "step"},
    {"Timing report", .role = LINE_CLOSING},
    {"Total timing (sum)", .role = LINE_CLOSING},
    {0},
};

static const FileName file_names[] = {{"timing.output", .role = FILE_RUN}, {0}};

const Signature nemo_steps_signature = {"nemo", "NEMO's times of its steps", .rules = rules};

const Format nemo_steps_format = {&nemo_steps_signature,          read_described,
                                  &(const Description){0},        GIVES_STEPS,
                                  .precedence = PRECEDENCE_STEPS, .file_names = file_names};
