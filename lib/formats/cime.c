/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature cime_signature = {.name = "cime", .title = "cime"};
const Format cime_format = {.signature = &cime_signature};
