/* Reads a table of meanings. */
#include "analysis/meanings/meanings.h"
#include "base/display.h"
#include "base/input.h"

const char *const meaning_names[MEANINGS] = {"",      "mark", "step",  "total",    "loop",
                                             "start", "end",  "solve", "iter",     "work",
                                             "comm",  "io",   "diag",  "not-comm", "not-io"};

static const char *const built_in[] = {
#include "meanings.inc"
};

enum { CODE, MEANING, PATTERN, ADVICE, ROW_FIELDS };

static Text field_of(Text line, size_t field) {
    return text_trim(text_unquote(text_trim(text_part(line, '\t', field))));
}

static Text folded_field(Meanings *meanings, Text line, size_t field) {
    Buffer room = {0};
    buffer_set(&room, field_of(line, field));
    fold_name(&room);
    Text folded = arena_copy(&meanings->texts, buffer_text(&room));
    ARRAY_FREE(room);
    return folded;
}

static bool is_header(Meanings *meanings, Text line) {
    return text_is(folded_field(meanings, line, CODE), "code") &&
           text_is(folded_field(meanings, line, MEANING), "meaning");
}

static bool add_row(Meanings *meanings, Text line, Place place, Remarks *remarks) {
    Text code = folded_field(meanings, line, CODE);
    Text meaning = folded_field(meanings, line, MEANING);
    MeaningRow row = {
        .meaning = MEANS_MARK, .pattern = folded_field(meanings, line, PATTERN), .place = place};
    row.is_words = text_skip(&row.pattern, TEXT("~"));
    if (code.len == 0 || row.pattern.len == 0 ||
        text_count(text_trim_end(line), '\t') >= ROW_FIELDS)
        return refuse(remarks, place,
                      "expected a code, a meaning, a pattern and perhaps advice, parted by tabs, "
                      "found '%.*s'",
                      SHOWN(line));
    while (row.meaning < MEANINGS && !text_is(meaning, meaning_names[row.meaning]))
        row.meaning++;
    if (row.meaning == MEANINGS)
        return refuse(remarks, place,
                      "expected the meaning mark, step, total, loop, start, end, solve, iter, "
                      "work, comm, io or diag, found '%.*s'",
                      SHOWN(meaning));

    Text advice = field_of(line, ADVICE);
    char *shown = arena_allocate(&meanings->texts, DISPLAY_GROWTH * advice.len);
    row.advice = (Text){shown, display_escape(shown, advice)};
    row.code = dict_intern(&meanings->codes, code);
    ARRAY_PUSH(meanings->rows, row);
    return true;
}

/* A line without tabs is a title if the header follows it. */
static bool read_file(Meanings *meanings, Remarks *remarks) {
    Input input = {0};
    bool sound = input_open(&input, meanings->file);
    Place title = NOWHERE;
    for (Text line; sound && input_line(&input, &line);) {
        if (text_trim(line).len == 0 || text_starts(text_trim(line), TEXT("#")))
            continue;
        if (is_header(meanings, line))
            title = NOWHERE;
        else if (meanings->rows.count == 0 && !text_has(text_trim(line), TEXT("\t")))
            title = title.file ? title : input.place;
        else
            sound = add_row(meanings, line, input.place, remarks);
    }
    if (title.file)
        sound = refuse(remarks, title,
                       "expected a code, a meaning and a pattern, parted by tabs, found no tab");
    if (!has_refused(remarks) && (input.failed || !sound))
        sound = refuse(remarks, (Place){meanings->file, 0}, "--meanings needs this table");
    input_close(&input);
    input_free(&input);
    return sound;
}

static bool check_marks(const Meanings *meanings, Remarks *remarks) {
    bool *has_mark = memory_allocate(meanings->codes.keys.count, sizeof *has_mark);
    for (size_t i = 0; i < meanings->rows.count; i++)
        has_mark[meanings->rows.items[i].code] |= meanings->rows.items[i].meaning == MEANS_MARK;
    for (size_t i = 0; i < meanings->rows.count; i++) {
        const MeaningRow *row = &meanings->rows.items[i];
        if (row->code != ANY_CODE && !has_mark[row->code])
            refuse(remarks, row->place,
                   "the code '%.*s' has no row that means mark, so it can never apply; add one, or "
                   "write * for any code",
                   SHOWN(meanings->codes.keys.items[row->code]));
    }
    free(has_mark);
    return !has_refused(remarks);
}

bool meanings_load(Meanings *meanings, Remarks *remarks) {
    meanings->comm.subtree = meanings->work.subtree = true;
    dict_intern(&meanings->codes, TEXT("*"));
    if (!matcher_compile(&meanings->comm) || !matcher_compile(&meanings->work) ||
        (meanings->file && !read_file(meanings, remarks)))
        return false;
    for (size_t i = 1; i < COUNT_OF(built_in); i++)
        add_row(meanings, text_of(built_in[i]), NOWHERE, remarks);
    return check_marks(meanings, remarks);
}

void meanings_free(Meanings *meanings) {
    matcher_free(&meanings->comm);
    matcher_free(&meanings->work);
    ARRAY_FREE(meanings->rows);
    ARRAY_FREE(meanings->ends);
    ARRAY_FREE(meanings->matches);
    dict_free(&meanings->codes);
    dict_free(&meanings->names);
    arena_free(&meanings->texts);
}
