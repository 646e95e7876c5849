#include "stream/record.h"

#include "base/print.h"
#include "stream/name.h"

void record_header(Output *out, Kind kind, Text optional) {
    Buffer header = {0};
    schema_add_header(&header, kind);
    buffer_add(&header, optional);
    output_header(out, buffer_text(&header));
    ARRAY_FREE(header);
}

/* A tab follows every field, and record_end takes the last one back. */
void record_text(Output *out, Text text) {
    buffer_add(&out->text, text);
    buffer_add_byte(&out->text, '\t');
}

void record_real(Output *out, double value) {
    print_real(&out->text, value);
    buffer_add_byte(&out->text, '\t');
}

void record_whole(Output *out, double value) {
    print_fixed(&out->text, value, 0);
    buffer_add_byte(&out->text, '\t');
}

void record_index(Output *out, Index index) {
    print_index(&out->text, index);
    buffer_add_byte(&out->text, '\t');
}

void record_region(Output *out, Text path) {
    record_text(out, path_name(path));
    record_text(out, path);
}

void record_end(Output *out) {
    out->text.count--;
    output_end_line(out);
}
