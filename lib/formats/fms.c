/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature fms_signature = {.name = "fms", .title = "fms"};
const Format fms_format = {.signature = &fms_signature};
