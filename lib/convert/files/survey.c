#include "convert/files/survey.h"

#include <errno.h>
#include <unistd.h>

/* If the first few ranks' files have no table, the others are not expected to. */
enum { LEVELS_DOWN = 3, LEVELS_MAX = 100, FILES_TRIED = 4, GLANCED_MAX = 32 };

#define NOTHING_FOUND PRECEDENCE_ASKED

/* Only a format of the first precedence ends the search. */
static Precedence precedence_of(const ConvertOptions *options, const Format *format) {
    bool is_asked = options->wants_steps || options->format == format;
    return is_asked ? PRECEDENCE_FIRST : format->precedence;
}

/* Files with default names */

static Trial try_file(const Survey *survey, const ConvertOptions *options, Source source) {
    const Look *look = look_of(&survey->looks, source.path);
    return look && look->format == source.format ? look->trial : file_try(options, source);
}

static FoundReports try_files(const Survey *survey, const ConvertOptions *options, size_t first,
                              size_t count) {
    const Source *files = survey->sources.files.items;
    Trial trial = NO_TRIAL;
    for (size_t i = first; i < first + SMALLER(count, FILES_TRIED) && trial.kind == KIND_OTHER; i++)
        if (!files[i].is_compressed && !files[i].is_special)
            trial = try_file(survey, options, files[i]);
    return (FoundReports){files[first].format, trial.kind, false, trial.rank,
                          trial.date,          first,      count, 0};
}

static bool add_named(Survey *survey, const ConvertOptions *options, Text path,
                      const Directory *directory, const Format *format) {
    size_t first = survey->sources.files.count;
    size_t end = first + sources_add_named(&survey->sources, path, directory, format);
    const Source *files = survey->sources.files.items;
    size_t first_found = survey->found.count;
    bool has_table = false;
    for (size_t count = 0; first < end; first += count) {
        for (count = 1; first + count < end && files[first].role != FILE_RUN &&
                        files[first + count].role == files[first].role &&
                        text_equal(files[first + count].directory, files[first].directory);)
            count++;
        ARRAY_PUSH(survey->found, try_files(survey, options, first, count));
        has_table |= ARRAY_LAST(survey->found).kind != KIND_OTHER;
    }
    for (size_t i = first_found; i < survey->found.count; i++)
        survey->found.items[i].is_read = has_table;
    return has_table;
}

/* Files that hold a table */

static Precedence add_formats(Survey *survey, const ConvertOptions *options, Source source,
                              FormatSet formats) {
    Precedence best = NOTHING_FOUND;
    for (; formats; formats &= formats - 1) {
        const Format *format = options->formats[scan_first(formats)];
        if (!options_allow(options, format) ||
            (format->precedence == PRECEDENCE_STEPS && best < PRECEDENCE_STEPS))
            continue;
        source_set_format(&source, format, &options->reading);
        ARRAY_PUSH(survey->sources.files, source);
        FoundReports found = try_files(survey, options, survey->sources.files.count - 1, 1);
        /* A table that is identified but cannot be read is still taken, so that the cause is
         * reported. */
        if (found.kind == KIND_OTHER && options->kind == KIND_OTHER)
            found.kind = format->kind;
        found.is_read = found.kind != KIND_OTHER;
        best = found.is_read ? SMALLER(best, precedence_of(options, format)) : best;
        ARRAY_PUSH(survey->found, found);
    }
    return best;
}

/* Data, documents, source code and scripts are not even opened, which counts on a parallel file
 * system. A table in one of them was pasted there, or is the code that prints it. */
static bool cannot_be_report(Text name) {
    static const char endings[] = "nc nc4 h5 hdf5 hdf grb grb2 grib grib2 bin o a so mod exe png "
                                  "jpg pdf npy npz tar zip gz tgz bz2 xz zst "
                                  "md markdown rst tex html htm adoc org ipynb patch diff "
                                  "c h cc cpp cxx hpp cu f F f90 F90 f95 F95 inc py pl pm R m jl "
                                  "awk sh bash csh ksh zsh bats sbatch slurm pbs";
    Text stem = text_part(name, '.', 0);
    /* RAMSES and Enzo write a file of data for each rank, and CMAQ a log that repeats the steps. */
    bool is_of_snapshot = text_has(name, TEXT(".cpu0")) ||
                          (text_has(stem, TEXT("_0")) && text_has(name, TEXT(".out0")));
    return is_of_snapshot || is_backup(name) ||
           text_is_among(stem, TEXT("README Readme readme NOTES Notes notes CHANGELOG Makefile")) ||
           text_starts(name, TEXT("CTM_LOG_")) ||
           (stem.len < name.len && text_is_among(text_last_part(name, '.'), text_of(endings)));
}

static bool can_read(Survey *survey, const char *path, int mode) {
    enum { UNREADABLE_SHOWN = 10 };
    if (access(path, mode) == 0 || errno != EACCES)
        return true;
    if (!survey->is_probe && survey->unreadable++ < UNREADABLE_SHOWN)
        diag_note_again((Place){path, 0}, "passing over this, which cannot be read: %s",
                        strerror(EACCES));
    return false;
}

/* Pipes are left out, as opening one would block. Links to directories are left out, as they would
 * give a run twice. `named` is the format whose default names need no look, or NULL. */
static void sort_entries(Survey *survey, Text path, const Directory *directory, const Format *named,
                         Strings *files, Strings *folders) {
    for (size_t i = 0; i < directory->names.count; i++) {
        Text name = directory->names.items[i];
        Index rank = NO_INDEX;
        /* The folders beside a default one hold other measures of the same run. */
        if (named && is_default_folder(named, name)) {
            folders->count = 0;
            return;
        }
        if (cannot_be_report(name) || (named && format_match_name(named, name, &rank)))
            continue;
        const char *entry = path_join(&survey->sources.paths, path, name);
        PathType type = path_type(entry);
        if (type == PATH_FILE)
            ARRAY_PUSH(*files, entry);
        else if (type == PATH_DIRECTORY && !is_symbolic_link(entry) &&
                 !(named && text_is(name, "checkpoints")))
            ARRAY_PUSH(*folders, entry);
    }
}

static void list_unnamed(Sources *sources, Text path, const Strings *files) {
    for (size_t i = 0; i < files->count; i++)
        ARRAY_PUSH(sources->files,
                   (Source){.path = files->items[i], .directory = path, .in_directory = true});
}

static Precedence add_by_content(Survey *survey, const ConvertOptions *options, Text path,
                                 const Strings *files) {
    Sources sources = {0};
    Precedence best = NOTHING_FOUND;
    list_unnamed(&sources, path, files);
    look_at_files(&survey->looks, options, &sources);
    for (size_t i = 0; i < files->count; i++) {
        const Look *look = look_of(&survey->looks, files->items[i]);
        if (!look)
            can_read(survey, files->items[i], R_OK);
        Precedence found =
            add_formats(survey, options, sources.files.items[i], look ? look->formats : 0);
        best = SMALLER(best, found);
    }
    sources_free(&sources);
    return best;
}

/* Directories */

static Precedence survey_level(Survey *survey, const ConvertOptions *options, Text path,
                               unsigned level);

/* Adds the files that a survey of these folders will probably open. */
static void list_to_open(Survey *survey, const ConvertOptions *options, const Strings *folders,
                         Sources *found, unsigned level) {
    for (size_t i = 0; i < folders->count && level <= LEVELS_MAX; i++) {
        Directory directory = {0};
        Strings files = {0};
        Strings inner = {0};
        Text path = text_of(folders->items[i]);
        const Format *named = NULL;
        directory_list(&directory, folders->items[i]);
        for (const Format *const *format = options->formats; *format && !named; format++) {
            size_t kept = found->files.count;
            if (options_allow(options, *format) &&
                precedence_of(options, *format) == PRECEDENCE_FIRST &&
                sources_add_named(found, path, &directory, *format))
                named = *format;
            for (size_t first = kept, k = kept; k < found->files.count; k++)
                if ((k == first || found->files.items[k].role == FILE_RUN) &&
                    !found->files.items[k].is_compressed &&
                    path_type(found->files.items[k].path) == PATH_FILE)
                    found->files.items[kept++] = found->files.items[k];
            found->files.count = kept;
        }
        sort_entries(survey, path, &directory, named, &files, &inner);
        if (!named)
            list_unnamed(found, path, &files);
        list_to_open(survey, options, &inner, found, level + 1);
        ARRAY_FREE(files);
        ARRAY_FREE(inner);
        directory_free(&directory);
    }
}

/* The survey goes folder by folder, so its waits for a slow file system could not overlap. */
static void look_ahead(Survey *survey, const ConvertOptions *options, const Strings *folders) {
    Sources found = {0};
    diag_mute(true);
    list_to_open(survey, options, folders, &found, 1);
    diag_mute(false);
    look_at_files(&survey->looks, options, &found);
    sources_free(&found);
}

static void probe_below(Survey *survey, const ConvertOptions *options, const Strings *folders,
                        unsigned level) {
    for (size_t i = 0; !survey->is_probe && !survey->folder_below && i < folders->count; i++) {
        Survey probe = {.is_probe = true};
        if (survey_level(&probe, options, text_of(folders->items[i]), level) < PRECEDENCE_STEPS)
            survey->folder_below = folders->items[i];
        survey_free(&probe);
    }
}

/* Beside runs that have tables, one that has only steps has not ended. */
static Precedence survey_folders(Survey *survey, const ConvertOptions *options,
                                 const Strings *folders, unsigned level) {
    Precedence best = NOTHING_FOUND;
    if (folders->count && level > (options->is_recursive ? LEVELS_MAX : LEVELS_DOWN)) {
        survey->folder_too_deep =
            survey->folder_too_deep ? survey->folder_too_deep : folders->items[0];
        return best;
    }
    Precedence *found = memory_allocate(folders->count, sizeof *found);
    for (size_t i = 0; i < folders->count && !(best < PRECEDENCE_STEPS && survey->is_probe); i++) {
        size_t unreadable = survey->unreadable;
        Precedence own = can_read(survey, folders->items[i], R_OK | X_OK)
                             ? survey_level(survey, options, text_of(folders->items[i]), level)
                             : NOTHING_FOUND;
        best = SMALLER(best, own);
        found[i] = survey->unreadable == unreadable ? own : PRECEDENCE_FIRST;
    }
    for (size_t i = 0; i < folders->count; i++)
        if (found[i] > best &&
            found[i] >= (options->is_recursive ? NOTHING_FOUND : PRECEDENCE_STEPS))
            ARRAY_PUSH(survey->empty_folders, folders->items[i]);
    free(found);
    return best;
}

/* The runs below a run are as a rule older copies, so its own reports come after them. */
static void move_to_end(Survey *survey, size_t first, size_t end) {
    if (first == end || end == survey->found.count)
        return;
    for (size_t i = first; i < end; i++) {
        FoundReports found = survey->found.items[i];
        ARRAY_PUSH(survey->found, found);
    }
    memmove(&survey->found.items[first], &survey->found.items[end],
            (survey->found.count - end) * sizeof(FoundReports));
    survey->found.count -= end - first;
}

/* Returns the best that is in the directory or below it. */
static Precedence survey_level(Survey *survey, const ConvertOptions *options, Text path,
                               unsigned level) {
    Directory directory = {0};
    Strings files = {0};
    Strings folders = {0};
    const Format *named = NULL;
    Precedence own = NOTHING_FOUND;
    size_t found_before = survey->found.count;
    diag_mute(level > 0);
    directory_list(&directory, path_join(&survey->sources.paths, path, TEXT("")));
    diag_mute(false);
    for (const Format *const *format = options->formats; *format; format++) {
        Precedence precedence = precedence_of(options, *format);
        if (options_allow(options, *format) &&
            (precedence < PRECEDENCE_STEPS || own >= precedence) &&
            add_named(survey, options, path, &directory, *format) && precedence <= own) {
            named = *format;
            own = precedence;
        }
    }
    sort_entries(survey, path, &directory, named, &files, &folders);
    if (options->is_glance) {
        folders.count = 0;
        files.count = files.count > GLANCED_MAX || own != NOTHING_FOUND ? 0 : files.count;
    }
    Precedence in_files =
        own == PRECEDENCE_FIRST ? own : add_by_content(survey, options, path, &files);
    own = SMALLER(own, in_files);

    if (level == 0 && options->is_recursive && own != PRECEDENCE_FIRST)
        look_ahead(survey, options, &folders);
    size_t found_here = survey->found.count;
    size_t empty_before = survey->empty_folders.count;
    Precedence below = NOTHING_FOUND;
    if (own == PRECEDENCE_FIRST && !options->is_recursive)
        probe_below(survey, options, &folders, level + 1);
    else
        below = survey_folders(survey, options, &folders, level + 1);
    if (own <= below && !options->is_recursive)
        survey->found.count = found_here;
    else if (options->is_recursive)
        move_to_end(survey, found_before, found_here);
    if (own != NOTHING_FOUND)
        survey->empty_folders.count = empty_before;
    ARRAY_FREE(files);
    ARRAY_FREE(folders);
    directory_free(&directory);
    return SMALLER(own, below);
}

void survey_directory(Survey *survey, const ConvertOptions *options, Text path) {
    bool has_table = survey_level(survey, options, path, 0) != NOTHING_FOUND;
    size_t empty = survey->empty_folders.count;
    if (empty)
        diag_note_again((Place){ARRAY_LAST(survey->empty_folders), 0},
                        "passing over this folder, which holds no report; did its run end?%s",
                        empty > 1 ? " Others beside the runs hold none either" : "");
    if (survey->folder_below)
        diag_note_again((Place){survey->folder_below, 0},
                        "passing over the reports in this folder, as the one above it has some; "
                        "--recursive reads all");
    if (survey->folder_too_deep && has_table)
        diag_note_again((Place){survey->folder_too_deep, 0},
                        "folders as deep as this were not searched; try --recursive");
}

void survey_file(Survey *survey, const ConvertOptions *options, const char *path) {
    Search search = {.signatures = options->signatures};
    Input input = {0};
    Source source = source_of_file(path);
    source.is_special = path_type(path) != PATH_FILE;
    FormatSet formats = input_open(&input, path) ? detect_all_formats(&search, &input) : 0;
    input_close(&input);
    input_free(&input);
    search_free(&search);
    add_formats(survey, options, source, formats);
}

void survey_free(Survey *survey) {
    sources_free(&survey->sources);
    ARRAY_FREE(survey->found);
    ARRAY_FREE(survey->empty_folders);
    ARRAY_FREE(survey->looks.items);
    dict_free(&survey->looks.paths);
}
