#include "convert/files/sources.h"

#include <limits.h>

enum { NAMES_LISTED = 4 };

Source source_of_file(const char *path) {
    Text text = text_of(path);
    Text directory = text_head(text, text.len - text_last_part(text, '/').len);
    return (Source){.path = path,
                    .directory = without_trailing_slashes(directory),
                    .role = FILE_OTHER,
                    .rank = NO_INDEX};
}

void source_set_format(Source *source, const Format *format, const ReadOptions *options) {
    Text name = text_last_part(text_of(source->path), '/');
    const FileName *known = format_match_name(format, name, &source->rank);
    source->format = format;
    source->role = known ? known->role : FILE_OTHER;
    if (format->rank_from_any_name && !options->by_position)
        source->rank = number_in_name(name);
}

bool source_guess_role(Source *source, const Format *const formats[]) {
    for (size_t i = 0; formats && formats[i]; i++) {
        const FileName *known = format_match_name(
            formats[i], text_last_part(text_of(source->path), '/'), &source->rank);
        if (known) {
            source->role = known->role;
            return true;
        }
    }
    return false;
}

Text source_label(const Source *source, Kind kind) {
    bool by_path =
        kind == KIND_SUMMARY && source->role >= FILE_RUN && strcmp(source->path, "-") != 0;
    return by_path ? text_of(source->path) : source->directory;
}

bool is_same_run(const Source *a, const Source *b) {
    if (a->role == FILE_OTHER || b->role == FILE_OTHER)
        return strcmp(a->path, b->path) == 0;
    return text_equal(a->directory, b->directory);
}

static bool drop_compression(Text *name) {
    Text endings = TEXT(".gz .bz2 .xz .zst .Z");
    for (Text ending; (ending = text_take_word(&endings)).len > 0;)
        if (text_drop_suffix(name, ending))
            return true;
    return false;
}

typedef struct {
    Sources *sources;
    Text directory;
    const Format *format;
    ARRAY(Source) found[FILE_OTHER]; /* by role */
    unsigned choice;
    Dict names; /* of those that are not compressed */
} Finder;

/* The name may start with a folder. A plain file sorts before its compressed copy. */
static void consider(Finder *finder, Text name) {
    Source source = {
        .format = finder->format, .directory = finder->directory, .in_directory = true};
    Text plain = name;
    source.is_compressed = drop_compression(&plain);
    const FileName *known = format_match_name(finder->format, plain, &source.rank);
    if (!known || is_backup(plain) || known->choice > finder->choice ||
        (source.is_compressed && dict_find(&finder->names, plain) != NOT_FOUND))
        return;
    for (size_t role = 0; known->choice < finder->choice && role < FILE_OTHER; role++)
        finder->found[role].count = 0;
    finder->choice = known->choice;
    source.role = known->role;
    source.path = path_join(&finder->sources->paths, finder->directory, name);
    ARRAY_PUSH(finder->found[known->role], source);
    dict_clear(&finder->names);
    dict_intern(&finder->names, name);
}

bool is_default_folder(const Format *format, Text name) {
    for (const FileName *known = format->file_names; known && known->pattern; known++) {
        Text pattern = text_of(known->pattern);
        if (text_skip(&pattern, name) && text_starts(pattern, TEXT("/")))
            return true;
    }
    return false;
}

static void consider_folder(Finder *finder, Text folder) {
    Directory inner = {0};
    const char *path = path_join(&finder->sources->paths, finder->directory, folder);
    if (path_type(path) == PATH_DIRECTORY && directory_list(&inner, path))
        for (size_t i = 0; i < inner.names.count; i++)
            consider(finder, text_of(path_join(&inner.texts, folder, inner.names.items[i])));
    directory_free(&inner);
}

static Text run_in_name(const Source *source) {
    return source->format->run_in_name(text_last_part(text_of(source->path), '/'));
}

/* Where the ranks' names show several runs in one directory, each gets its part of the name as a
 * label. */
static void label_runs(Finder *finder) {
    Source *files = finder->found[FILE_RANK].items;
    size_t count = finder->format->run_in_name ? finder->found[FILE_RANK].count : 0;
    bool has_several = false;
    for (size_t i = 1; i < count; i++)
        has_several |= !text_equal(run_in_name(&files[i]), run_in_name(&files[0]));
    for (size_t i = 0; has_several && i < count; i++)
        if (run_in_name(&files[i]).len)
            files[i].directory = text_of(
                path_join(&finder->sources->paths, finder->directory, run_in_name(&files[i])));
}

size_t sources_add_named(Sources *sources, Text path, const Directory *directory,
                         const Format *format) {
    Finder finder = {.sources = sources, .directory = path, .format = format, .choice = UINT_MAX};
    for (size_t i = 0; format->file_names && i < directory->names.count; i++) {
        if (is_default_folder(format, directory->names.items[i]))
            consider_folder(&finder, directory->names.items[i]);
        else
            consider(&finder, directory->names.items[i]);
    }
    label_runs(&finder);
    size_t before = sources->files.count;
    for (size_t role = 0; role < FILE_OTHER; role++) {
        for (size_t i = 0; i < finder.found[role].count; i++)
            ARRAY_PUSH(sources->files, finder.found[role].items[i]);
        ARRAY_FREE(finder.found[role]);
    }
    dict_free(&finder.names);
    return sources->files.count - before;
}

void format_add_file_names(Buffer *buffer, const Format *format) {
    const FileName *names = format->file_names;
    for (size_t i = 0; names && names[i].pattern; i++) {
        if (i == NAMES_LISTED) {
            buffer_add(buffer, TEXT(" or the like"));
            return;
        }
        if (i > 0)
            buffer_add(buffer, names[i + 1].pattern ? TEXT(", ") : TEXT(" or "));
        for (const char *byte = names[i].pattern; *byte; byte++)
            buffer_add(buffer, *byte == '#' || *byte == '?' ? TEXT("N") : (Text){byte, 1});
    }
}

void sources_free(Sources *sources) {
    ARRAY_FREE(sources->files);
    arena_free(&sources->paths);
}
