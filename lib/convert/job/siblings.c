/* What the files beside a file say of it. */
#include "convert/job/state.h"

size_t end_of_run(const Sources *sources, size_t first) {
    const Source *files = sources->files.items;
    size_t end = first + 1;
    bool is_alone = files[first].role == FILE_OTHER && !files[first].in_directory;
    while (!is_alone && end < sources->files.count &&
           text_equal(files[end].directory, files[first].directory))
        end++;
    return end;
}

/* Slurm's slurm-4711.out, and the job.o4711 of PBS and Grid Engine. */
static bool has_name_of_job_log(const Source *source) {
    Text name = text_last_part(text_of(source->path), '/');
    Text ending = text_last_part(name, '.');
    return text_starts(name, TEXT("slurm-")) ||
           (text_skip(&ending, TEXT("o")) && is_digits(ending));
}

typedef struct {
    bool has_ranks, has_summary;
} Contents;

/* The summary is read last, but the ranks' records need its size. */
static Contents relate(const ConvertOptions *options, Source files[], size_t count) {
    ConvertOptions for_size = *options;
    for_size.kind = KIND_TIMER;
    uint32_t rank_files = 0;
    uint64_t size = 0;
    bool has_summary = false;
    for (size_t i = 0; i < count; i++)
        rank_files += files[i].rank != NO_INDEX && !files[i].is_compressed;
    for (size_t i = 0; i < count; i++) {
        bool is_file = !files[i].is_special && !files[i].is_compressed;
        has_summary |= is_file && (files[i].role == FILE_SUMMARY || files[i].role == FILE_RUN);
        if (is_file && rank_files && files[i].role == FILE_SUMMARY && options->kind != KIND_SUMMARY)
            size = file_try(&for_size, files[i]).size;
    }
    for (size_t i = 0; i < count; i++) {
        files[i].rank_files = rank_files;
        files[i].run_size = size;
    }
    return (Contents){rank_files > 0, has_summary};
}

bool relate_sources(const ConvertOptions *options, Sources *sources) {
    Source *files = sources->files.items;
    size_t job_logs = 0;
    for (size_t i = 0; i < sources->files.count; i++) {
        if (!files[i].format)
            source_guess_role(&files[i], options->formats);
        job_logs += !files[i].in_directory && has_name_of_job_log(&files[i]);
    }
    for (size_t i = 0; job_logs > 1 && i < sources->files.count; i++)
        files[i].is_job_log |= has_name_of_job_log(&files[i]);

    bool all_have_summaries = true;
    bool some_lack_ranks = false;
    bool some_have_ranks = false;
    for (size_t first = 0, end = 0; first < sources->files.count; first = end) {
        end = end_of_run(sources, first);
        Contents contents = relate(options, &files[first], end - first);
        all_have_summaries &= contents.has_summary;
        some_lack_ranks |= !contents.has_ranks;
        some_have_ranks |= contents.has_ranks;
    }
    return all_have_summaries && some_lack_ranks && some_have_ranks;
}
