#include "analysis/trees/rename.h"

#include "stream/pattern.h"

/* regexec may take time in the square of a name's length. */
enum { GROUPS = 10, LONGEST_NAME = 4096 };

static bool check_replacement(Text rest, size_t groups, Remarks *remarks) {
    while (text_skip_past(&rest, TEXT("\\"))) {
        if (text_skip(&rest, TEXT("\\")))
            continue;
        if (rest.len == 0 || !is_digit(rest.at[0]))
            return refuse_option(remarks,
                                 "expected a digit or another backslash after a backslash in the "
                                 "replacement");
        if ((size_t)(rest.at[0] - '0') > groups)
            return refuse_option(remarks,
                                 "the replacement has \\%c, but the expression has %zu group%s in "
                                 "plain parentheses",
                                 rest.at[0], groups, groups == 1 ? "" : "s");
    }
    return true;
}

bool renamer_open(Renamer *renamer, const char *regex, const char *replacement, Remarks *remarks) {
    *renamer = (Renamer){.remarks = remarks, .replacement = text_of(replacement)};
    if (!regex_compile(&renamer->regex, regex, 0))
        return false;
    bool sound = check_replacement(renamer->replacement, renamer->regex.re_nsub, remarks);
    if (!sound)
        regfree(&renamer->regex);
    return sound;
}

void renamer_free(Renamer *renamer) {
    regfree(&renamer->regex);
    dict_free(&renamer->old_names);
    ARRAY_FREE(renamer->new_names);
    arena_free(&renamer->texts);
    ARRAY_FREE(renamer->decoded);
    ARRAY_FREE(renamer->rewritten);
    ARRAY_FREE(renamer->record);
}

static Text matched_text(Text raw, regmatch_t match) {
    return match.rm_so < 0 ? TEXT("") : text_between(raw.at + match.rm_so, raw.at + match.rm_eo);
}

static void add_replacement(Buffer *out, Text replacement, Text raw, const regmatch_t matches[]) {
    for (size_t i = 0; i < replacement.len && out->count <= INPUT_LINE_MAX; i++) {
        bool is_escaped = replacement.at[i] == '\\';
        i += is_escaped;
        if (is_escaped && is_digit(replacement.at[i]))
            buffer_add(out, matched_text(raw, matches[replacement.at[i] - '0']));
        else
            buffer_add_byte(out, replacement.at[i]);
    }
}

/* The result is valid until the next call. */
static Text rewrite(Renamer *renamer, Text name) {
    renamer->decoded.count = 0;
    name_decode(&renamer->decoded, name);
    if (renamer->decoded.count > LONGEST_NAME) {
        add_note(renamer->remarks, NOWHERE, "names of more than %d bytes are left as they are",
                 LONGEST_NAME);
        return name;
    }
    regmatch_t matches[GROUPS];
    if (!regex_search(&renamer->regex, buffer_string(&renamer->decoded), GROUPS, matches))
        return name;
    renamer->has_matched = true;
    Text raw = buffer_text(&renamer->decoded);
    buffer_set(&renamer->rewritten, text_head(raw, (size_t)matches[0].rm_so));
    add_replacement(&renamer->rewritten, renamer->replacement, raw, matches);
    buffer_add(&renamer->rewritten, text_from(raw, (size_t)matches[0].rm_eo));
    renamer->decoded.count = 0;
    return name_encode(&renamer->decoded, buffer_text(&renamer->rewritten));
}

static void rename_path(Renamer *renamer, Buffer *out, Text path) {
    Parts names = path_parts(path);
    for (Text name; out->count <= INPUT_LINE_MAX && parts_next(&names, &name);) {
        size_t index = dict_intern(&renamer->old_names, name);
        ARRAY_REACH(renamer->new_names, index, arena_copy(&renamer->texts, rewrite(renamer, name)));
        buffer_add(out, renamer->new_names.items[index]);
        if (!names.done)
            buffer_add_byte(out, ';');
    }
}

Text rename_record(Renamer *renamer, const Reader *reader) {
    Buffer *record = &renamer->record;
    const char *copied = reader->line.at;
    record->count = 0;
    for (size_t i = 0; i < reader->fields.count; i++) {
        const Cell *cell = reader->fields.items[i];
        if (cell != reader->name && cell != reader->path)
            continue;
        buffer_add(record, text_between(copied, cell->text.at));
        rename_path(renamer, record, cell->text);
        copied = text_end(cell->text);
    }
    buffer_add(record, text_between(copied, text_end(reader->line)));
    if (record->count > INPUT_LINE_MAX)
        reader_refuse(reader, LONG_RECORD_MESSAGE);
    return buffer_text(record);
}
