/* GPTL 5.x to 8.x, the fork in CIME and E3SM, and their ancestor in CAM and SAM. */
#ifndef FORMATS_GPTL_GPTL_H
#define FORMATS_GPTL_GPTL_H

#include "convert/job.h"

extern const Format gptl_format;

void gptl_convert(Sources *sources);

#endif
