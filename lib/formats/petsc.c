/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature petsc_signature = {.name = "petsc", .title = "petsc"};
const Format petsc_format = {.signature = &petsc_signature};
