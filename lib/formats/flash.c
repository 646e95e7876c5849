/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature flash_signature = {.name = "flash", .title = "flash"};
const Format flash_format = {.signature = &flash_signature};
