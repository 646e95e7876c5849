/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature cice_signature = {.name = "cice", .title = "cice"};
const Format cice_format = {.signature = &cice_signature};
