/* The XML on the second line of a TAU profile. */
#ifndef FORMATS_TAU_METADATA_H
#define FORMATS_TAU_METADATA_H

#include "base/buffer.h"

/* What precedes the value of an attribute. */
#define TAU_ATTRIBUTE(name) TEXT(">" name "</name><value>")

/* Puts the attribute's decoded value into the buffer, which is left empty if there is none. */
void tau_metadata(Buffer *value, Text line, Text attribute);

#endif
