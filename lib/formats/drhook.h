/* Dr.Hook's time profiles, and Vernier's look-alike. */
#ifndef FORMATS_DRHOOK_H
#define FORMATS_DRHOOK_H

#include "formats/converter.h"

extern const Format drhook_format;

/* `packed`: a name is a call path, with '/' between its parts. */
void drhook_read(Converter *converter, bool packed);

#endif
