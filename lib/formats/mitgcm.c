/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature mitgcm_signature = {.name = "mitgcm", .title = "mitgcm"};
const Format mitgcm_format = {.signature = &mitgcm_signature};
