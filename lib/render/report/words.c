#include "render/report/words.h"

#include "base/display.h"
#include "render/rank_phrases.h"
#include "stream/name.h"

enum { NAME_ROOM = 90, LABEL_ROOM = 60 };

void say_name(Buffer *out, const char *before, Text path) {
    say(out, before);
    Text name = path_name(path);
    Text shown = name_display(out, name.len && !text_is(name, "%00") ? name : TEXT("(empty)"));
    if (display_width(shown) > NAME_ROOM) {
        buffer_extend_to(out, text_end(display_head(shown, NAME_ROOM - 3)));
        say(out, "...");
    }
}

void say_ranks(Buffer *out, const char *rank, Text list) {
    buffer_format(out, "%s%s ", rank, is_digits(list) ? "" : "s");
    phrase_rank_list(out, list);
}

void say_run(Buffer *out, const char *before, const Comparison *comparison, Text label) {
    say(out, before);
    label_display(out, label, comparison->label_ends, LABEL_ROOM);
}

const char *list_separator(size_t item, size_t count) {
    return item == 0 ? "" : item + 1 == count ? " and " : ", ";
}
