/* Dr.Hook's time profiles, and Vernier's look-alike. */
#ifndef FORMATS_DRHOOK_DRHOOK_H
#define FORMATS_DRHOOK_DRHOOK_H

#include "convert/job.h"

extern const Format drhook_format;

/* `packed`: a name is a call path, with '/' between its parts. */
void drhook_convert(Sources *sources, bool packed);

#endif
