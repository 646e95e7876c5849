#include "convert/job.h"

#include <sys/stat.h>

static Text without_trailing_slashes(Text path) {
    while (path.len > 1 && text_ends(path, TEXT("/")))
        path.len--;
    return path;
}

static bool open_file(Sources *sources, Source source, Text directory) {
    source.label_is_given = sources->label != NULL;
    source.label = sources->label ? text_of(sources->label) : without_trailing_slashes(directory);
    return sources->file_is_open = converter_open(&sources->converter, source);
}

/* The path lasts to the end, since a message there may name the file. */
static bool open_entry(Sources *sources, DirectoryEntry entry) {
    if (entry.role == FILE_RANK && sources->converter.kind == KIND_SUMMARY) {
        converter_skips_kind(&sources->converter, KIND_TIMER, (Place){sources->operand, 0});
        sources->directory_needs_table = false;
        return false;
    }
    Text directory = without_trailing_slashes(text_of(sources->operand));
    Text name = text_of(entry.name);
    char *path = arena_allocate(&sources->paths, directory.len + name.len + 2);
    *put_text(put_text(put_text(path, directory), TEXT("/")), name) = '\0';
    return open_file(sources, (Source){.path = path, .role = entry.role, .in_directory = true},
                     directory);
}

static void end_directory(Sources *sources) {
    if (sources->directory_needs_table && diag_error_count() == 0)
        diag_error((Place){sources->operand, 0}, "expected %s in this directory, found none",
                   sources->converter.format->table);
    sources->directory_needs_table = false;
}

static bool open_operand(Sources *sources, const char *operand) {
    const Format *format = sources->converter.format;
    struct stat status;
    sources->operand = operand;
    if (strcmp(operand, "-") != 0 && stat(operand, &status) == 0 && S_ISDIR(status.st_mode)) {
        directory_list(&sources->directory, operand, format);
        sources->next_entry = 0;
        sources->directory_needs_table = true;
        return false;
    }
    Text path = text_of(operand);
    Text name = text_last_part(path, '/');
    FileRole role = format->role_of ? format->role_of(name) : FILE_OTHER;
    return open_file(sources, (Source){.path = operand, .role = role},
                     text_head(path, path.len - name.len));
}

bool sources_next(Sources *sources) {
    if (sources->file_is_open) {
        converter_close(&sources->converter);
        sources->directory_needs_table &= !sources->converter.file_has_table;
        sources->file_is_open = false;
    }
    Operands operands = sources->operands;
    for (;;) {
        while (sources->next_entry < sources->directory.entries.count)
            if (open_entry(sources, sources->directory.entries.items[sources->next_entry++]))
                return true;
        end_directory(sources);
        if (sources->next_operand == operands.count)
            return false;
        if (open_operand(sources, operands.names[sources->next_operand++]))
            return true;
    }
}

void sources_finish(Sources *sources) {
    converter_finish(&sources->converter);
    converter_free(&sources->converter);
    directory_free(&sources->directory);
    arena_free(&sources->paths);
}
