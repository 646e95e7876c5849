#include "cli/conversion.h"

#include <sys/stat.h>

enum { KEY_RUN = FAMILY_KEYS, KEY_COLUMN, KEY_PER_RANK, KEY_SUMMARY };

/* Options */

void conversion_start(Conversion *job, const Tool *tool, const Format *format, int argc,
                      char **argv) {
    static const Option run_option[] = {{KEY_RUN, "run", "LABEL", "label the run"}, {0}};
    static const Option column_option[] = {
        {KEY_COLUMN, "column", "NAME", "append a value that only this format has; repeatable"},
        {0}};
    static const Option kind_options[] = {
        {KEY_PER_RANK, "per-rank", NULL, "convert the per-rank tables, and skip summaries"},
        {KEY_SUMMARY, "summary", NULL, "convert the summaries, and skip per-rank tables"},
        {0}};
    *job = (Conversion){.converter = {.format = format}};
    cli_start(&job->cli, tool, argc, argv);
    cli_add_options(&job->cli, run_option);
    if (format->columns)
        cli_add_options(&job->cli, column_option);
    if (format->has_summaries)
        cli_add_options(&job->cli, kind_options);
}

static void add_column(Converter *converter, const char *name) {
    const Format *format = converter->format;
    if (!format->any_heading && !text_is_among(text_of(name), text_of(format->columns)))
        diag_usage("--column: expected one of %s, found '%s'", format->columns, name);
    for (size_t i = 0; i < converter->extras.count; i++)
        if (text_is(converter->extras.items[i].name, name))
            return;
    ARRAY_PUSH(converter->extras, (Extra){.name = text_of(name)});
}

static void choose_kind(Converter *converter, Kind kind) {
    if (converter->kind != KIND_OTHER && converter->kind != kind)
        diag_usage("--per-rank and --summary exclude each other: a stream holds one kind");
    converter->kind = kind;
}

int conversion_next_option(Conversion *job) {
    for (;;) {
        int key = cli_next(&job->cli);
        if (key == KEY_RUN)
            job->label = cli_text(&job->cli);
        else if (key == KEY_COLUMN)
            add_column(&job->converter, cli_text(&job->cli));
        else if (key == KEY_PER_RANK || key == KEY_SUMMARY)
            choose_kind(&job->converter, key == KEY_SUMMARY ? KIND_SUMMARY : KIND_TIMER);
        else
            return key;
    }
}

/* Files */

static Text without_trailing_slashes(Text path) {
    while (path.len > 1 && text_ends(path, TEXT("/")))
        path.len--;
    return path;
}

static bool open_file(Conversion *job, Source source, Text directory) {
    source.label_is_given = job->label != NULL;
    source.label = job->label ? text_of(job->label) : without_trailing_slashes(directory);
    return job->file_is_open = converter_open(&job->converter, source);
}

/* The path lasts as long as the job, since a message at its end may name the file. */
static bool open_entry(Conversion *job, DirectoryEntry entry) {
    if (entry.role == FILE_RANK && job->converter.kind == KIND_SUMMARY) {
        converter_skips_kind(&job->converter, KIND_TIMER, (Place){job->operand, 0});
        job->directory_needs_table = false;
        return false;
    }
    Text directory = without_trailing_slashes(text_of(job->operand));
    Text name = text_of(entry.name);
    char *path = arena_allocate(&job->paths, directory.len + name.len + 2);
    *put_text(put_text(put_text(path, directory), TEXT("/")), name) = '\0';
    return open_file(job, (Source){.path = path, .role = entry.role, .in_directory = true},
                     directory);
}

static void end_directory(Conversion *job) {
    if (job->directory_needs_table && diag_error_count() == 0)
        diag_error((Place){job->operand, 0}, "expected %s in this directory, found none",
                   job->converter.format->table);
    job->directory_needs_table = false;
}

static bool open_operand(Conversion *job, const char *operand) {
    const Format *format = job->converter.format;
    struct stat status;
    job->operand = operand;
    if (strcmp(operand, "-") != 0 && stat(operand, &status) == 0 && S_ISDIR(status.st_mode)) {
        directory_list(&job->directory, operand, format);
        job->next_entry = 0;
        job->directory_needs_table = true;
        return false;
    }
    Text path = text_of(operand);
    Text name = text_last_part(path, '/');
    FileRole role = format->role_of ? format->role_of(name) : FILE_SUMMARY;
    return open_file(job, (Source){.path = operand, .role = role},
                     text_head(path, path.len - name.len));
}

bool conversion_next_file(Conversion *job) {
    if (job->file_is_open) {
        converter_close(&job->converter);
        job->directory_needs_table &= !job->converter.file_has_table;
        job->file_is_open = false;
    }
    Operands operands = cli_operands(&job->cli);
    for (;;) {
        while (job->next_entry < job->directory.entries.count)
            if (open_entry(job, job->directory.entries.items[job->next_entry++]))
                return true;
        end_directory(job);
        if (job->next_operand == operands.count)
            return false;
        if (open_operand(job, operands.names[job->next_operand++]))
            return true;
    }
}

int conversion_finish(Conversion *job) {
    converter_finish(&job->converter);
    converter_free(&job->converter);
    directory_free(&job->directory);
    arena_free(&job->paths);
    return cli_finish();
}

int conversion_main(const Tool *tool, const Format *format, void (*read_file)(Converter *),
                    int argc, char **argv) {
    Conversion job;
    conversion_start(&job, tool, format, argc, argv);
    conversion_next_option(&job);
    while (conversion_next_file(&job))
        read_file(&job.converter);
    return conversion_finish(&job);
}
