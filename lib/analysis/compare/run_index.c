#include "analysis/compare/runs.h"

Text run_index_add(RunIndex *index, Text label, Text other) {
    Buffer unique = {0};
    buffer_set(&unique, label);
    for (size_t try = 1; dict_find(&index->labels, buffer_text(&unique)) != NOT_FOUND; try++) {
        buffer_set(&unique, other);
        if (try > 1)
            buffer_format(&unique, ":%zu", try);
    }
    size_t run = dict_intern(&index->labels, buffer_text(&unique));
    ARRAY_FREE(unique);
    return index->labels.keys.items[run];
}

size_t run_index_of(RunIndex *index, const Reader *reader) {
    if (index->file != reader->file) {
        index->file = reader->file;
        index->first_run = index->labels.keys.count;
        dict_clear(&index->file_labels);
    }
    Text label = reader->run->text;
    if (index->file_labels.keys.count == 0 ||
        !text_equal(label, index->file_labels.keys.items[index->last_run]))
        index->last_run = dict_intern(&index->file_labels, label);
    size_t run = index->first_run + index->last_run;
    if (run == index->labels.keys.count) {
        Buffer file = {0};
        run_index_add(index, label, name_encode(&file, text_of(reader_place(reader).file)));
        ARRAY_FREE(file);
    }
    return run;
}

void run_index_free(RunIndex *index) {
    dict_free(&index->labels);
    dict_free(&index->file_labels);
}
