/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature wrf_signature = {.name = "wrf", .title = "wrf"};
const Format wrf_format = {.signature = &wrf_signature};
