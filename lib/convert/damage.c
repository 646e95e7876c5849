#include "convert/damage.h"

enum { NAMES_NOTED = 20 };

void converter_report_no_table(const Converter *converter) {
    Place place = converter_place(converter);
    place.line += place.line == 0;
    Text beginning = buffer_text(&converter->input.beginning);
    const char *table = converter->format->table;
    const char *other = converter_for(beginning);
    if (beginning.len == 0)
        diag_error(place, "expected %s, found empty input", table);
    else if (other && strcmp(other, diag_tool()) != 0)
        diag_error(place, "expected %s, found another format; try %s", table, other);
    else if (text_starts(beginning, TEXT("run\t")))
        diag_error(place, "expected %s, found a stream that is converted already", table);
    else if (text_count(beginning, '\0') > beginning.len / 4)
        diag_error(place, "expected %s, found NUL bytes; is this UTF-16, or not text?", table);
    else
        diag_error(place, "expected %s, found no table up to the end of the input", table);
}

/* These are hard to see in an editor. */
void converter_note_likely_cause(const Converter *converter) {
    Text beginning = buffer_text(&converter->input.beginning);
    Place file = {converter_place(converter).file, 0};
    if (converter->input.failed)
        return;
    if (text_has(beginning, TEXT("\xc2\xa0")))
        diag_note(file, "the text has no-break spaces, as if copied from a web page or a mail");
    if (text_has(beginning, TEXT("\033[")))
        diag_note(file, "the text has a terminal's colour codes");
}

void converter_doubt(Converter *converter, Text line) {
    if (converter_in_doubt(converter) || converter->input.failed)
        return;
    converter->doubtful_line = converter_place(converter);
    buffer_set(&converter->doubtful_text, text_trim(line));
    /* A file system fills the blocks that a killed job never wrote with zeros. */
    if (line.len && line.at[0] == '\0') {
        diag_error(converter_place(converter), "expected a row, found NUL bytes");
        converter_drop_doubt(converter);
    }
}

void converter_confirm_doubt(Converter *converter) {
    if (converter_in_doubt(converter))
        diag_error(converter->doubtful_line, "expected a row, as the table goes on, found '%.*s'",
                   SHOWN(buffer_text(&converter->doubtful_text)));
    converter_drop_doubt(converter);
}

void converter_note_doubt(Converter *converter) {
    if (converter_in_doubt(converter))
        diag_note(converter->doubtful_line, "skipping the text after the table, from '%.*s'",
                  SHOWN(buffer_text(&converter->doubtful_text)));
    converter_drop_doubt(converter);
}

bool converter_claim_note(Converter *converter, Text name) {
    size_t noted = converter->noted_names.keys.count;
    return noted < NAMES_NOTED && dict_intern(&converter->noted_names, name) == noted;
}

void converter_bad_row(Converter *converter, const char *expected, Text line) {
    if (converter->input.failed)
        return;
    /* Without its padding, the whole of a row fits in the message. */
    Buffer *words = &converter->scratch;
    words->count = 0;
    for (Text word; (word = text_take_word(&line)).len > 0 && words->count < PRINT_MAX / 8;)
        buffer_format(words, "%s%.*s", words->count ? " " : "", SHOWN(word));
    diag_error(converter_place(converter), "expected %s, found '%s'%s", expected,
               buffer_string(words), converter->input.unfinished ? "; the input was cut" : "");
}
