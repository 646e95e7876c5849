#include "base/remarks.h"

#include <stdio.h>

#define FORMAT_INTO(room, format)                                                                  \
    WITH_ARGUMENTS(format, vsnprintf(room, sizeof(room), format, arguments))

bool refuse(Remarks *remarks, Place place, const char *format, ...) {
    if (has_refused(remarks))
        return false;
    remarks->refusal = (Refusal){STATUS_BAD_INPUT, place, ""};
    FORMAT_INTO(remarks->refusal.reason, format);
    return false;
}

bool refuse_option(Remarks *remarks, const char *format, ...) {
    if (has_refused(remarks))
        return false;
    remarks->refusal = (Refusal){STATUS_BAD_USAGE, NOWHERE, ""};
    FORMAT_INTO(remarks->refusal.reason, format);
    return false;
}

Refusal take_refusal(Remarks *remarks) {
    Refusal refusal = remarks->refusal;
    remarks->refusal.status = STATUS_DONE;
    return refusal;
}

void add_note(Remarks *remarks, Place place, const char *format, ...) {
    for (size_t i = 0; i < remarks->list.count; i++)
        if (strcmp(remarks->list.items[i].kind, format) == 0)
            return;
    char text[REMARK_MAX];
    FORMAT_INTO(text, format);
    ARRAY_PUSH(remarks->list,
               (Remark){false, place, format, arena_copy(&remarks->texts, text_of(text))});
}

void add_failed_check(Remarks *remarks, const char *format, ...) {
    char text[REMARK_MAX];
    FORMAT_INTO(text, format);
    ARRAY_PUSH(remarks->list,
               (Remark){true, NOWHERE, format, arena_copy(&remarks->texts, text_of(text))});
}

void remarks_free(Remarks *remarks) {
    ARRAY_FREE(remarks->list);
    arena_free(&remarks->texts);
}
