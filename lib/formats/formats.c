#include "formats/formats.h"

#include "convert/files/search.h"

#define NAME_OF(name) #name,
#define SIGNATURE_OF(name) &name##_signature,
#define FORMAT_OF(name) &name##_format,

const char *const all_format_names[] = {FORMATS(NAME_OF) NULL};
const Signature *const all_signatures[] = {FORMATS(SIGNATURE_OF) STEP_FORMATS(SIGNATURE_OF) NULL};
const Format *const all_formats[] = {FORMATS(FORMAT_OF) STEP_FORMATS(FORMAT_OF) NULL};

_Static_assert(COUNT_OF(all_formats) - 1 <= FORMATS_MAX, "a FormatSet has a bit for each format");

const Column *find_format_column(Text name) {
    const Column *column = NULL;
    for (size_t i = 0; !column && all_signatures[i]; i++)
        column = find_declared(all_signatures[i]->columns, name);
    return column;
}
