#include "analysis/compare/runs.h"

#include "stream/summary.h"

const char *const statistic_names[] = {"mean", "max", "sum", NULL};

/* The runs of the file being read, by the labels that it gives them. */
typedef struct {
    size_t file;
    Dict labels;
    size_t first_run;
} FileRuns;

/* A run in a later file is another run, whatever its label. */
static Text unique_label(Compared *compared, const Reader *reader) {
    Buffer label = {0};
    buffer_set(&label, reader->run->text);
    for (size_t try = 1; dict_find(&compared->labels, buffer_text(&label)) != NOT_FOUND; try++) {
        label.count = 0;
        name_encode(&label, text_of(reader_place(reader).file));
        if (try > 1)
            buffer_format(&label, ":%zu", try);
    }
    size_t index = dict_intern(&compared->labels, buffer_text(&label));
    ARRAY_FREE(label);
    return compared->labels.keys.items[index];
}

static ComparedRun *run_of(Compared *compared, FileRuns *file, const Reader *reader) {
    if (file->file != reader->file) {
        file->file = reader->file;
        file->first_run = compared->runs.count;
        dict_clear(&file->labels);
    }
    size_t run = file->first_run + dict_intern(&file->labels, reader->run->text);
    if (run == compared->runs.count) {
        RunFacts facts = {unique_label(compared, reader),
                          count_as_real(cell_count(reader->known[SUMMARY_RUN_RANKS])),
                          cell_real(reader->known[SUMMARY_RUN_S])};
        ARRAY_PUSH(compared->runs,
                   (ComparedRun){.facts = facts, .file = reader_place(reader).file});
    }
    return &compared->runs.items[run];
}

static void check_runs(const Compared *compared) {
    size_t *last_run = memory_allocate(compared->paths.keys.count, sizeof *last_run);
    for (size_t i = 0; i < compared->runs.count; i++) {
        const ComparedRun *run = &compared->runs.items[i];
        bool any_known = false;
        for (size_t k = 0; k < run->regions.count; k++) {
            const Measured *region = &run->regions.items[k];
            any_known |= is_known(region->value);
            if (last_run[region->region] == i + 1)
                diag_fail((Place){run->file, region->line},
                          "run '%.*s' has '%.*s' twice; give two runs of one label as separate "
                          "files, or label them with the converter's --run",
                          SHOWN(run->facts.label),
                          SHOWN(compared->paths.keys.items[region->region]));
            last_run[region->region] = i + 1;
        }
        if (!any_known)
            diag_fail((Place){run->file, run->regions.items[0].line},
                      "run '%.*s' has no %s to compare; try another --stat, or summarise the "
                      "per-rank reports",
                      SHOWN(run->facts.label), compared->measure.statistic);
    }
    free(last_run);
}

void compared_read(Compared *compared, Reader *reader, const char *statistic) {
    reader_require_kind(reader, KIND_SUMMARY, KIND_SUMMARY,
                        "pipe the timers through statsum or treemerge first");
    const Cell *value = &reader->cells[reader_require(reader, text_of(statistic))];
    compared->measure.statistic = statistic;
    FileRuns file = {0};
    while (reader_next(reader)) {
        if (compared->runs.count == 0)
            compared->measure.metric =
                arena_copy(&compared->texts, reader->known[SUMMARY_METRIC]->text);
        summary_require_metric(reader, compared->measure.metric);
        ComparedRun *run = run_of(compared, &file, reader);
        ARRAY_PUSH(run->regions,
                   (Measured){(uint32_t)dict_intern(&compared->paths, reader->path->text),
                              (uint32_t)reader_place(reader).line, cell_real(value),
                              count_as_real(cell_count(reader->known[SUMMARY_RANKS]))});
    }
    dict_free(&file.labels);
    check_runs(compared);
    if (compared->runs.count < 2)
        diag_fail(reader_place(reader),
                  "expected two runs or more, found %zu; convert them together, as in 'drhook2tsv "
                  "old new | statsum | %s', or give saved summaries as separate files",
                  compared->runs.count, diag_tool());
}

void compared_free(Compared *compared) {
    for (size_t i = 0; i < compared->runs.count; i++)
        ARRAY_FREE(compared->runs.items[i].regions);
    ARRAY_FREE(compared->runs);
    dict_free(&compared->paths);
    dict_free(&compared->labels);
    arena_free(&compared->texts);
}
