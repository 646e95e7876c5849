/* People ask for help by pasting some rows of a table, without the lines that identify it. */
#include "convert/job/state.h"
#include "stream/pattern.h"

typedef struct {
    size_t format; /* among the signatures */
    const Paste *paste;
    size_t rows;
    unsigned long long first_line;
    bool is_unambiguous;
} Resemblance;

static bool line_matches(const regex_t *regex, Text line) {
    Buffer string = {0};
    text_drop_suffix(&line, TEXT("\r"));
    text_skip(&line, TEXT("\xef\xbb\xbf"));
    buffer_set(&string, text_trim_end(text_from(line, prefix_stamp_length(line))));
    bool matches = regex_search(regex, buffer_string(&string), 0, NULL);
    ARRAY_FREE(string);
    return matches;
}

static Resemblance resemblance_of(Text text, size_t format, const Paste *paste) {
    enum { ROW_MAX = 400 };
    Resemblance found = {format, .paste = paste};
    regex_t row;
    regex_t first;
    regex_compile(&row, paste->row, REG_NOSUB);
    regex_compile(&first, paste->first ? paste->first : "^", REG_NOSUB);
    Parts lines = parts_of(text, '\n');
    unsigned long long number = 1;
    for (Text line; parts_next(&lines, &line); number++) {
        if (line.len > ROW_MAX || !line_matches(&row, line) || found.rows++ > 0)
            continue;
        found.first_line = number;
        found.is_unambiguous = paste->first && line_matches(&first, line);
    }
    regfree(&row);
    regfree(&first);
    return found;
}

/* One row is enough only if the format was named. */
static Resemblance closest(const ReportFile *file) {
    const Signature *const *signatures = file->job->search.signatures;
    const Format *named = file->source.format;
    Resemblance best = {.rows = named ? 0 : 1};
    for (size_t i = 0; signatures[i]; i++) {
        const Paste *paste =
            !named || named->signature == signatures[i] ? signatures[i]->pastes : NULL;
        for (; paste && paste->row; paste++) {
            Resemblance found = resemblance_of(buffer_text(&file->job->input.beginning), i, paste);
            best = found.rows > best.rows ? found : best;
        }
    }
    return best;
}

/* The line that is supplied gets the prefix of the row after it. */
static void supply_line(ReportFile *file, Resemblance found) {
    Input *input = &file->job->input;
    held_lines_free(&file->earlier);
    for (Text line; input->place.line < found.first_line && input_line(input, &line);) {
        if (input->place.line < found.first_line)
            continue;
        held_lines_add(&file->earlier, text_head(line, prefix_stamp_length(line)), found.first_line,
                       false);
        held_lines_add(&file->earlier, text_of(found.paste->lacking), found.first_line, true);
        held_lines_add(&file->earlier, line, found.first_line, !input->unfinished);
    }
}

bool detect_paste(ReportFile *file) {
    const ConvertOptions *options = file->job->options;
    Input *input = &file->job->input;
    Resemblance found = closest(file);
    if (!found.paste || input->failed)
        return false;
    const Signature *signature = options->signatures[found.format];
    file->is_paste = found.is_unambiguous && input_rewind(input);
    if (!file->is_paste) {
        file->errors++;
        diag_error((Place){input->place.file, found.first_line},
                   "this resembles %s (format %s), but a line such as '%s' is missing before it; "
                   "give the table from that line on, with its blanks as they were",
                   signature->title, signature->name,
                   found.paste->lacking + text_indent(text_of(found.paste->lacking)));
        return true;
    }
    if (!file->source.format)
        source_set_format(&file->source, options->formats[found.format], &options->reading);
    diag_note((Place){input->place.file, found.first_line},
              "these rows lack the start of their table, and are read as %s", signature->title);
    supply_line(file, found);
    return true;
}
