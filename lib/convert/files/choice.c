/* Which of the reports that a survey has found are read, as which runs, and in which order. */
#include <sys/stat.h>

#include "convert/files/survey.h"

static Source *source_of(const Survey *survey, const FoundReports *found) {
    return &survey->sources.files.items[found->first];
}

static bool is_better(const ConvertOptions *options, const FoundReports *found,
                      const FoundReports *best) {
    int gain = best ? format_merit(options, found->format, found->kind) -
                          format_merit(options, best->format, best->kind)
                    : 1;
    return found->kind != KIND_OTHER && (gain > 0 || (gain == 0 && found->count > best->count));
}

/* Keeps one format among these. Returns how many reports that leaves out. */
static size_t choose_format(const ConvertOptions *options, FoundReports found[], size_t count,
                            const char *operand) {
    const FoundReports *best = NULL;
    FormatSet formats = 0;
    for (size_t i = 0; i < count; i++) {
        best = is_better(options, &found[i], best) ? &found[i] : best;
        formats |= (FormatSet)(found[i].kind != KIND_OTHER)
                   << format_number(options->formats, found[i].format);
    }
    size_t others = 0;
    for (size_t i = 0; best && i < count; i++) {
        others += found[i].is_read && found[i].format != best->format &&
                  found[i].format->precedence < PRECEDENCE_STEPS;
        found[i].is_read = found[i].is_read && found[i].format == best->format;
    }
    if (best)
        note_other_formats(options, formats, best->format, operand);
    return others;
}

static void choose_formats(Survey *survey, const ConvertOptions *options, const char *operand) {
    FoundReports *found = survey->found.items;
    if (!options->is_recursive) {
        size_t others = choose_format(options, found, survey->found.count, operand);
        if (others > 1)
            diag_note_again(
                (Place){operand, 0},
                "%zu reports in other formats are left out; --recursive reads every run", others);
        return;
    }
    for (size_t first = 0, end = 0; first < survey->found.count; first = end) {
        while (end < survey->found.count &&
               is_same_run(source_of(survey, &found[first]), source_of(survey, &found[end])))
            end++;
        choose_format(options, &found[first], end - first, operand);
    }
}

/* A link is dropped if the file that it leads to is read under another name. */
static void drop_links(Survey *survey) {
    Dict files = {0};
    for (int of_links = 0; of_links < 2 && survey->found.count > 1; of_links++) {
        for (size_t i = 0; i < survey->found.count; i++) {
            FoundReports *found = &survey->found.items[i];
            const char *path = source_of(survey, found)->path;
            struct stat status;
            if (!found->is_read || is_symbolic_link(path) != of_links || stat(path, &status) != 0)
                continue;
            uint64_t key[] = {(uint64_t)status.st_dev, (uint64_t)status.st_ino};
            size_t count = files.keys.count;
            found->is_read = dict_intern(&files, (Text){(const char *)key, sizeof key}) == count;
        }
    }
    dict_free(&files);
}

/* Logs that were found by their content are the ranks of one run if they state different ranks, or
 * if their names count from 0. Otherwise each is a run. */
static void tell_logs_apart(Survey *survey, const ConvertOptions *options, FoundReports found[],
                            size_t count) {
    RankSet ranks = {0};
    RankSet numbers = {0};
    size_t logs = 0;
    bool repeats = false;
    for (size_t i = 0; i < count; i++) {
        const Source *source = source_of(survey, &found[i]);
        if (!found[i].is_read || found[i].kind != KIND_TIMER || source->role != FILE_OTHER)
            continue;
        Index number = number_in_name(text_last_part(text_of(source->path), '/'));
        logs++;
        repeats |= found[i].rank != NO_INDEX && !rankset_add(&ranks, found[i].rank);
        if (number != NO_INDEX)
            rankset_add(&numbers, number);
    }
    bool count_from_0 = numbers.count == logs && (size_t)numbers.highest + 1 == logs;
    for (size_t i = 0; logs > 1 && i < count; i++) {
        Source *source = source_of(survey, &found[i]);
        source->is_job_log = source->role == FILE_OTHER && !count_from_0;
        source->is_own_run = source->role == FILE_OTHER && repeats && options->is_recursive;
        if (repeats && options->shares > 1 && !options->is_recursive && found[i].is_read) {
            diag_error((Place){source->path, 0},
                       "--share cannot tell the runs of these logs apart; add --recursive, which "
                       "labels each by its file");
            found[i].is_read = false;
            survey->has_refused = true;
        }
    }
    rankset_free(&ranks);
    rankset_free(&numbers);
}

void survey_tell_runs(Survey *survey, const ConvertOptions *options) {
    FoundReports *found = survey->found.items;
    for (size_t first = 0, end = 0; first < survey->found.count; first = end) {
        while (end < survey->found.count && text_equal(source_of(survey, &found[first])->directory,
                                                       source_of(survey, &found[end])->directory))
            end++;
        tell_logs_apart(survey, options, &found[first], end - first);
    }
}

COMPARISON(compare_dates, FoundReports) {
    return THEN(ORDER(a->date, b->date), ORDER(a->place, b->place));
}

/* The files of one run all get the date of its first, and so stay together. */
static void order_by_dates(Survey *survey) {
    const FoundReports *before = NULL;
    for (size_t i = 0; i < survey->found.count; i++) {
        FoundReports *found = &survey->found.items[i];
        const Source *source = source_of(survey, found);
        found->place = i;
        bool is_run = source->role == FILE_RUN || source->is_own_run || source->is_job_log ||
                      (source->role == FILE_OTHER &&
                       (found->kind == KIND_SUMMARY || (before && found->rank == before->rank)));
        if (source->is_job_log && before && found->rank != before->rank)
            is_run = false;
        if (!is_run && before &&
            text_equal(source->directory, source_of(survey, before)->directory))
            found->date = before->date;
        if (!is_known(found->date))
            return;
        before = found;
    }
    ARRAY_SORT(survey->found, compare_dates);
}

bool survey_choose(Survey *survey, const ConvertOptions *options, const char *operand) {
    choose_formats(survey, options, operand);
    drop_links(survey);
    survey_tell_runs(survey, options);
    FoundReports *found = survey->found.items;
    size_t kept = 0;
    for (size_t i = 0; i < survey->found.count; i++)
        if (found[i].is_read)
            found[kept++] = found[i];
    survey->found.count = kept;
    order_by_dates(survey);
    return kept > 0;
}
