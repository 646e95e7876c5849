/* Omega_h's timing report: TOP-DOWN as rank 0's timers, and TOP FUNCTIONS as a summary. */
#ifndef FORMATS_OMEGAH_OMEGAH_H
#define FORMATS_OMEGAH_OMEGAH_H

#include "convert/job.h"

extern const Format omegah_format;

void omegah_convert(Sources *sources);

#endif
