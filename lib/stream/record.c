#include "stream/record.h"

void record_header(Output *out, Kind kind, Text optional) {
    Buffer header = {0};
    schema_add_header(&header, kind);
    buffer_add(&header, optional);
    output_header(out, buffer_text(&header));
    ARRAY_FREE(header);
}

/* A tab follows every field, and record_end takes the last one back. */
void record_add(Output *out, const Field fields[], size_t count) {
    for (const Field *field = fields; field < fields + count; field++) {
        buffer_add(&out->text, field->text);
        if (field->places < 0)
            buffer_extend_to(&out->text, put_real(buffer_room(&out->text, PRINT_MAX), field->value,
                                                  -field->places));
        else
            print_fixed(&out->text, field->value, field->places);
        buffer_add_byte(&out->text, '\t');
    }
}

void record_end(Output *out) {
    out->text.count--;
    output_end_line(out);
}

void rank_list_add(RankList *list, Index rank) {
    bool continues = list->text.count && rank - 1 == list->last;
    if (continues)
        list->text.count = list->range_start;
    if (list->text.count)
        buffer_add_byte(&list->text, continues ? '-' : ',');
    print_index(&list->text, rank);
    if (!continues)
        list->range_start = list->text.count;
    list->last = rank;
}

Text rank_list_take(RankList *list, Arena *texts) {
    Text text = arena_copy(texts, buffer_text(&list->text));
    ARRAY_FREE(list->text);
    return text;
}
