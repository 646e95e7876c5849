/*  PASS: fcstRUN phase 1, na = 12 time is 0.9
 *
 * Later versions have n_atmsteps for na. */
#include "convert/reader/described.h"
#include "formats/formats.h"

static const LineRule rules[] = {
    {"PASS: fcstRUN phase 1,*={step}  time is{seconds}", LINE_STEP, .message = "phase 1"},
    {"PASS: fcstRUN phase 2,*={step}  time is{seconds}", LINE_STEP, .message = "phase 2"},
    {"ENDING DATE-TIME", .role = LINE_CLOSING},
    {0},
};

const Signature ufs_signature = {"ufs", "a UFS log with the times of the atmosphere's steps",
                                 .rules = rules};

const Format ufs_format = {&ufs_signature, read_described, &(const Description){0}, GIVES_STEPS,
                           .precedence = PRECEDENCE_STEPS};
