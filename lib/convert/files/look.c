#include "base/read_ahead.h"
#include "convert/files/survey.h"

/* So much of a file shows whether it is text. */
enum { FIRST_READ = 4096 };

/* A job may copy its script into its log, so a log's name counts for more than its first line. */
static bool is_script(Text path, Text beginning) {
    Text ending = text_last_part(path, '.');
    return text_starts(beginning, TEXT("#!")) && !text_is_among(ending, TEXT("out log err o")) &&
           number_in_name(ending) == NO_INDEX;
}

const Look *look_of(const Looks *looks, const char *path) {
    size_t index = dict_find(&looks->paths, text_of(path));
    return index == NOT_FOUND ? NULL : &looks->items.items[index];
}

/* Of any other format, a trial shows only that a table is there, which a search does faster. */
static bool needs_trial(const Format *format) {
    return format->kind != KIND_SUMMARY || format->other_kind != KIND_OTHER || format->states_date;
}

/* The file's first format is tried without opening it again. */
static Look search_file(const ConvertOptions *options, Source source, Input *input,
                        Search *search) {
    Text beginning = input_read_first(input, FIRST_READ);
    bool is_text = !starts_binary(beginning) && !is_script(text_of(source.path), beginning);
    Look look = {true, is_text ? detect_all_formats(search, input) : 0, NULL, NO_TRIAL};
    for (FormatSet rest = look.formats; rest && !look.format; rest &= rest - 1)
        if (options_allow(options, options->formats[scan_first(rest)]))
            look.format = options->formats[scan_first(rest)];
    if (look.format && !needs_trial(look.format)) {
        look.trial.kind = KIND_SUMMARY;
    } else if (look.format && input_restart(input)) {
        source_set_format(&source, look.format, &options->reading);
        look.trial = file_try_open(options, source, input, search);
    } else {
        look.format = NULL;
    }
    input_close(input);
    return look;
}

void look_at_files(Looks *looks, const ConvertOptions *options, const Sources *files) {
    const Source *sources = files->files.items;
    const char **paths = memory_allocate(files->files.count, sizeof *paths);
    for (size_t i = 0; i < files->files.count; i++) {
        const Look *known = look_of(looks, sources[i].path);
        paths[i] = known && (known->is_searched || sources[i].format) ? NULL : sources[i].path;
    }
    Search search = {.signatures = options->signatures};
    Input input = {0};
    ReadAhead *ahead = read_ahead_begin(paths, files->files.count, options->threads, FIRST_READ);
    for (size_t i = 0; i < files->files.count; i++) {
        diag_mute(true);
        if (paths[i] && read_ahead_open(ahead, i, &input)) {
            Look look = sources[i].format && needs_trial(sources[i].format)
                            ? (Look){.format = sources[i].format,
                                     .trial = file_try_open(options, sources[i], &input, &search)}
                            : search_file(options, sources[i], &input, &search);
            size_t index = dict_intern(&looks->paths, text_of(paths[i]));
            ARRAY_REACH(looks->items, index, look);
            looks->items.items[index] = look;
        }
        diag_mute(false);
    }
    read_ahead_end(ahead);
    input_free(&input);
    search_free(&search);
    free(paths);
}
