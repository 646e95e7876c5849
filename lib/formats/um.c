/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature um_signature = {.name = "um", .title = "um"};
const Format um_format = {.signature = &um_signature};
