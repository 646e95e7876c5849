#include "convert/format.h"

#include <ctype.h>

bool is_numbered_name(Text name, const char *prefix, const char *suffix) {
    return text_skip(&name, text_of(prefix)) && text_take_digits(&name).len > 0 &&
           text_is(name, suffix);
}

Index number_in_name(Text name) {
    Index number = NO_INDEX;
    while (name.len) {
        Text digits = text_take_digits(&name);
        if (digits.len && (name.len == 0 || !isalpha((unsigned char)name.at[0])))
            number = number_leading_index(digits);
        name = text_from(name, 1);
    }
    return number;
}

const char *converter_for(Text beginning) {
    static const struct {
        const char *mark, *converter;
    } marks[] = {
        {"rofiling information for program=", "drhook2tsv"},
        {"Output style: Dr HOOK", "drhook2tsv"},
        {"Mean (s)    Min (s)", "esmf2tsv"},
        {" PET0", "esmf2tsv"},
        {"Running with ESMF Version", "esmf2tsv"},
        {"Stats for thread 0:", "gptl2tsv"},
        {" wallmax ", "gptl2tsv"},
        {"TOP-DOWN", "omegah2tsv"},
        {"TOP FUNCTIONS (self time", "omegah2tsv"},
        {"stic etic dtic", "mpilog2tsv"},
        {"injtic endtic", "mpilog2tsv"},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (text_has(beginning, text_of(marks[i].mark)))
            return marks[i].converter;
    return NULL;
}
