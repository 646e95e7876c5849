/*  Begin timestep 2031-02-03_00:06:00
 *   Timing for integration step: 1.25 s
 */
#include "convert/reader/described.h"
#include "formats/formats.h"

static const LineRule rules[] = {
    {"Timing for integration step:{seconds}", LINE_STEP, .message = "step"},
    {"Begin timestep{stamp}", .role = LINE_FACT},
    {"Beginning MPAS-*for task{rank}  of{ranks}", .role = LINE_FACT},
    {"Logging complete.", .role = LINE_CLOSING},
    {0},
};

static const FileName file_names[] = {{"log.*.0000.out", .role = FILE_RUN}, {0}};

const Signature mpas_steps_signature = {"mpas", "an MPAS log with the times of its steps",
                                        .rules = rules};

const Format mpas_steps_format = {&mpas_steps_signature,          read_described,
                                  &(const Description){0},        GIVES_STEPS,
                                  .precedence = PRECEDENCE_STEPS, .file_names = file_names};
