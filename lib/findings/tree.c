#include "findings/tree.h"

#include <unistd.h>

#include "findings/topics/topics.h"
#include "stream/record.h"

/* A label may add a table's number to its file, or a part of the files' names to their folder. */
char *path_of_run(Arena *texts, Text label) {
    Buffer decoded = {0};
    Text raw = name_decode(&decoded, label);
    char *path = arena_allocate(texts, raw.len + 1);
    *put_text(path, raw) = '\0';
    ARRAY_FREE(decoded);
    for (const char *mark = ":/"; *mark && access(path, F_OK) != 0; mark++)
        if (strrchr(path, *mark))
            *strrchr(path, *mark) = '\0';
    return path;
}

static void say_briefly(Buffer *out, const Finding *finding) {
    for (const char *letter = finding->topic; *letter; letter++)
        buffer_add_byte(out, (char)(*letter == '_' ? ' ' : *letter));
    if (finding->names.count) {
        say(out, ": ");
        say_shortened(out, text_of(NAME(finding->names.items[0])), 30);
    }
}

/* A run that has not ended lacks the table that would put it in its family, so it is told first. */
static void add_unfinished(TreeReport *tree, const Diagnosis *diagnosis, Operands path) {
    enum { TOLD_MAX = 5 };
    if (tree->unfinished++ >= TOLD_MAX)
        return;
    Finding *finding = add_finding(&tree->document, "unfinished", UNKNOWN, NULL);
    label_display(&finding->claim, diagnosis_run(diagnosis)->label, (SharedEnds){0},
                  RUN_LABEL_ROOM);
    say(&finding->claim, " has not ended.");
    say(&finding->detail, "It is still running, or was killed.");
    write_report_command(&finding->command, diagnosis, path);
    Finding added = *finding;
    Finding *place = &tree->document.findings.items[tree->unfinished - 1];
    memmove(place + 1, place, (size_t)(finding - place) * sizeof *place);
    *place = added;
}

static void add_line(TreeReport *tree, const Diagnosis *diagnosis, Operands path) {
    Table *lines = &tree->lines;
    Document own = gather_findings(diagnosis, false);
    finish_document(&own);
    if (tree->records)
        document_write_records(tree->records, &own);
    if (finding_of(&own, "unfinished"))
        add_unfinished(tree, diagnosis, path);
    table_number(lines, (double)tree->families, 0);
    say(table_cell(lines), "%s", diagnosis->origin->format ? diagnosis->origin->format : "");
    table_number(lines, diagnosis_run(diagnosis)->ranks, 0);
    table_number(lines, diagnosis->budget.steps > 0 ? diagnosis->budget.steps : UNKNOWN, 0);
    say(table_cell(lines), "%s",
        diagnosis->budget.step_s > 0 ? SECONDS(diagnosis->budget.step_s) : "");
    Buffer *cell = table_cell(lines);
    if (own.findings.count)
        say_briefly(cell, own.findings.items);
    write_report_command(table_cell(lines), diagnosis, path);
    document_free(&own);
}

static void add_verdict(TreeReport *tree, const Diagnosis *diagnosis, Operands paths) {
    Document own = {.diagnosis = diagnosis};
    find_scaling(&own, diagnosis);
    find_verdict(&own, diagnosis);
    if (own.findings.count) {
        Finding *finding = adopt_finding(&tree->document, own.findings.items);
        Buffer claim = {0};
        say(&claim, "Family %zu has %zu runs. %s", tree->families, diagnosis->comparison.runs.count,
            buffer_string(&finding->claim));
        ARRAY_FREE(finding->claim);
        ARRAY_FREE(finding->pipeline.filters);
        finding->claim = claim;
        write_report_command(&finding->command, diagnosis, paths);
    }
    document_free(&own);
}

void tree_add_family(TreeReport *tree, Gathered *gathered, RunList runs, const Origin *origin,
                     ReportOptions *options) {
    Arena texts = {0};
    char **paths = memory_allocate(runs.count, sizeof *paths);
    size_t count = 0;
    Diagnosis diagnosis;
    if (tree->families == 0 && tree->records)
        record_header(tree->records, KIND_FINDING, TEXT(""));
    if (tree->families++ == 0)
        table_columns(&tree->lines,
                      "family|<model|ranks|steps|a step|<first finding|<its own report");
    for (size_t i = 0; i < runs.count; i++) {
        diagnose(&diagnosis, gathered, (RunList){&runs.items[i], 1, 1}, origin, options,
                 &gathered->unshown);
        paths[count] = path_of_run(&texts, diagnosis_run(&diagnosis)->label);
        diagnosis.is_for_one_line = true;
        add_line(tree, &diagnosis, (Operands){&paths[count], 1});
        count += count == 0 || strcmp(paths[count], paths[count - 1]) != 0;
        diagnosis_free(&diagnosis);
    }
    if (runs.count > 1) {
        diagnose(&diagnosis, gathered, runs, origin, options, &gathered->unshown);
        add_verdict(tree, &diagnosis, (Operands){paths, count});
        diagnosis_free(&diagnosis);
    }
    tree->is_damaged |= origin->is_damaged;
    free(paths);
    arena_free(&texts);
}

void tree_finish(TreeReport *tree, const Origin *origin) {
    Document *document = &tree->document;
    Buffer label = {0};
    add_warning(&document->warning, tree->is_damaged, origin->empty_folder);
    add_title(&document->title,
              origin->operands.count > 1 ? TEXT("Several runs")
                                         : name_encode(&label, text_of(origin->operands.names[0])),
              origin);
    say(&document->facts,
        "Read: %s, in %zu famil%s of alike ones. Runs of different families have too little in "
        "common to be compared.",
        COUNTED(table_rows(&tree->lines), "run"), tree->families,
        tree->families == 1 ? "y" : "ies");
    say(&add_section(document, RUNS_SECTION, tree->lines, SIZE_MAX)->caption,
        "A run's own report also reads its steps and the reports beside it, and so may find more.");
    if (document->findings.count > tree->unfinished)
        say(&document->limits,
            "Alike runs share their regions. Each verdict assumes that they also solve one "
            "problem, and takes them in the order of their dates, or else of their names.");
    ARRAY_FREE(label);
}
