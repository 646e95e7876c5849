/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature gstats_signature = {.name = "gstats", .title = "gstats"};
const Format gstats_format = {.signature = &gstats_signature};
