/* Not written yet: this holds the format's place in the list, and recognises nothing. */
#include "formats/formats.h"

const Signature nemo_signature = {.name = "nemo", .title = "nemo"};
const Format nemo_format = {.signature = &nemo_signature};
