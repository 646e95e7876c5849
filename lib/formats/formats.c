#include "formats/formats.h"

#define SIGNATURE_OF(name) &name##_signature,
#define FORMAT_OF(name) &name##_format,

const Signature *const all_signatures[] = {FORMATS(SIGNATURE_OF) NULL};
const Format *const all_formats[] = {FORMATS(FORMAT_OF) NULL};
