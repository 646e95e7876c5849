/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature icon_signature = {.name = "icon", .title = "icon"};
const Format icon_format = {.signature = &icon_signature};
