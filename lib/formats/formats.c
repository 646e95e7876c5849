#include "formats/formats.h"

#define NAME_OF(name) #name,
#define SIGNATURE_OF(name) &name##_signature,
#define FORMAT_OF(name) &name##_format,

const char *const all_format_names[] = {FORMATS(NAME_OF) NULL};
const Signature *const all_signatures[] = {FORMATS(SIGNATURE_OF) NULL};
const Format *const all_formats[] = {FORMATS(FORMAT_OF) NULL};
