/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature amrex_signature = {.name = "amrex", .title = "amrex"};
const Format amrex_format = {.signature = &amrex_signature};
