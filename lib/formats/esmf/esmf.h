/* ESMF's text profiles: per-PET tables, in files or logs, and summaries. */
#ifndef FORMATS_ESMF_ESMF_H
#define FORMATS_ESMF_ESMF_H

#include "convert/job.h"

extern const Format esmf_format;

void esmf_convert(Sources *sources);

#endif
