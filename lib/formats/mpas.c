/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature mpas_signature = {.name = "mpas", .title = "mpas"};
const Format mpas_format = {.signature = &mpas_signature};
