/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature tau_signature = {.name = "tau", .title = "tau"};
const Format tau_format = {.signature = &tau_signature};
