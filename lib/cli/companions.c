/* A run's other reports, which are read for what its first one cannot show. */
#include <unistd.h>

#include "cli/any_input.h"
#include "findings/topics/topics.h"
#include "findings/tree.h"
#include "formats/formats.h"

typedef struct {
    const char *formats; /* of the first report, parted by blanks */
    const char *other;   /* if it is the same, its summary, beside the reports of a few ranks */
    bool is_within;      /* the same file, and not only the same folder */
    const char *topics;  /* whose findings are taken from it; NULL for its steps */
    double least_part;   /* of the first report's finding, below which it is about something else */
} Companion;

static const Companion known[] = {
    {"nemo", "nemowait", true, "comm imbalance slow_ranks", 0},
    {"amrex", "petsc", true, "hotspot", 2.0 / 3},
    {"cime", "gptl", false, "hotspot", 0},
    {"cime", "esmf", false, "hotspot", 0},
    {"gptl esmf", "cime", false, "layout", 0},
    {"gptl", "gptl", false, "layout imbalance", 0},
    {"esmf", "esmf", false, "layout imbalance", 0},
    {"cime gptl esmf", "cime", false, NULL, 0},
    {"esmf", "ufs", false, NULL, 0},
    {"fms", "ufs", true, NULL, 0},
};

/* Where to look: among the run's own files, or in a folder that holds no other run. Else NULL. */
static char *place_of(Companions *companions, const Diagnosis *diagnosis, const AnyInput *input,
                      bool is_within) {
    char *path = path_of_run(&companions->texts, diagnosis_run(diagnosis)->label);
    const Source *own = NULL;
    for (const Source *file = input->sources.files.items;
         !own && file <= &ARRAY_LAST(input->sources.files); file++)
        if (strcmp(file->path, path) == 0 ||
            text_is(file->directory.len ? file->directory : TEXT("."), path))
            own = file;
    if (!own || own->is_special || (!is_within && !own->in_directory))
        return NULL;
    for (const Source *file = input->sources.files.items;
         !is_within && file <= &ARRAY_LAST(input->sources.files); file++)
        if (file != own && file->role >= FILE_RUN && text_equal(file->directory, own->directory))
            return NULL;
    Text place = is_within ? text_of(own->path) : own->directory;
    path = arena_allocate(&companions->texts, place.len + 1);
    *put_text(path, place) = '\0';
    return path;
}

/* Returns NULL unless it is there, sound, and of one run. */
static Intake *read_companion(Companions *companions, const Diagnosis *diagnosis,
                              const AnyInput *first, Companion companion, Cli *cli,
                              Meanings *meanings) {
    const Format *format = format_named(all_formats, text_of(companion.other));
    format = companion.topics ? format : format_for_steps(all_formats, format);
    if (!format)
        return NULL;
    FILE *piped = companion.is_within && !companion.topics ? first->options.step_lines : NULL;
    bool is_summary = companion.topics && strcmp(companion.formats, companion.other) == 0;
    if (is_summary && !(diagnosis->origin->kind == KIND_TIMER &&
                        2 * diagnosis->profile.read_ranks < diagnosis->regions.run_ranks))
        return NULL;
    char **operand = &companions->operands[companions->count];
    *operand = piped ? first->origin.operands.names[0]
                     : place_of(companions, diagnosis, first, companion.is_within);
    AnyInput input = {
        {{operand, 1},
         first->origin.is_piped,
         true,
         .needs_format = strcmp(companion.formats, companion.other) != 0 || !companion.is_within,
         .needs_steps = !companion.topics},
        first->options,
        .is_companion = true};
    input.options.format = format;
    input.options.wants_steps = !companion.topics;
    input.options.kind = input.origin.asked_kind = is_summary ? KIND_SUMMARY : KIND_OTHER;
    input.options.is_glance = true;
    input.options.is_recursive = false;
    input.options.step_lines = NULL;
    if (!*operand || (piped && lseek(fileno(piped), 0, SEEK_SET) != 0))
        return NULL;
    if (piped)
        input.first = (OpenedFile){dup(fileno(piped)), memory_checked(input_try_new_block()), 0};

    Intake *intake = &companions->intakes[companions->count];
    bool is_read = any_input_gather(intake, &input, 0, cli, meanings);
    if (is_read && intake->gathered.runs == 1 && !intake->origin.is_damaged) {
        companions->count++;
        return intake;
    }
    intake_free(intake);
    return NULL;
}

static bool has_section(const Document *document, const char *title) {
    for (size_t i = 0; i < document->sections.count; i++)
        if (strcmp(document->sections.items[i].title, title) == 0)
            return true;
    return false;
}

/* The sections that are new come too. A link to any other would lead to the first report's numbers.
 */
static void take_findings(Document *document, const Diagnosis *other, Companion companion) {
    Document own = gather_findings(other, document->has_pictures);
    for (Finding *finding = own.findings.items; finding < own.findings.items + own.findings.count;
         finding++) {
        if (!text_is_among(text_of(finding->topic), text_of(companion.topics)))
            continue;
        const Finding *first = finding_of(document, finding->topic);
        if (first && finding->seconds < companion.least_part * first->seconds)
            continue;
        const char *const replaced[] = {finding->topic, "sound"};
        for (size_t i = 0; i < COUNT_OF(replaced); i++)
            if (finding_of(document, replaced[i]))
                drop_finding(document, finding_of(document, replaced[i]));
        say(&finding->detail, " This is from %s.",
            other->origin->asked_kind == KIND_SUMMARY
                ? "the summary of all ranks"
                : format_named(all_formats, text_of(other->origin->format))->signature->title);
        finding->section =
            finding->section && !has_section(document, finding->section) ? finding->section : NULL;
        adopt_finding(document, finding);
    }
    for (Section *section = own.sections.items; section < own.sections.items + own.sections.count;
         section++) {
        if (has_section(document, section->title))
            continue;
        ARRAY_PUSH(document->sections, *section);
        *section = (Section){0};
    }
    document_free(&own);
}

Document compose_with_companions(Companions *companions, Diagnosis *diagnosis,
                                 const AnyInput *input, Cli *cli, ReportOptions *options,
                                 bool has_pictures) {
    const char *name = diagnosis->origin->format ? diagnosis->origin->format : "none";
    Meanings *meanings = &options->meanings;
    bool seeks_steps = diagnosis->origin->format && !diagnosis->step_sum.run &&
                       diagnosis->origin->unfinished.keys.count == 0;
    Intake *steps = seeks_steps
                        ? read_companion(companions, diagnosis, input,
                                         (Companion){name, name, true, NULL, 0}, cli, meanings)
                        : NULL;
    for (const Companion *row = known; seeks_steps && !steps && row < known + COUNT_OF(known);
         row++)
        if (!row->topics && text_is_among(text_of(name), text_of(row->formats)))
            steps = read_companion(companions, diagnosis, input, *row, cli, meanings);
    if (steps && steps->gathered.loop.steps.runs.count)
        diagnose_steps(diagnosis, steps->gathered.loop.steps.runs.items, &steps->origin);

    Document document = gather_findings(diagnosis, has_pictures);
    Intake *table = NULL;
    Remarks unshown = {0};
    for (const Companion *row = known;
         !table && !input->options.format && input->options.kind == KIND_OTHER &&
         row < known + COUNT_OF(known);
         row++) {
        if (row->topics && text_is_among(text_of(name), text_of(row->formats)))
            table = read_companion(companions, diagnosis, input, *row, cli, meanings);
        if (table && diagnose(&companions->diagnosis, &table->gathered,
                              (RunList){(size_t[]){0}, 1, 1}, &table->origin, options, &unshown))
            take_findings(&document, &companions->diagnosis, *row);
    }
    remarks_free(&unshown);
    finish_document(&document);
    return document;
}

void companions_free(Companions *companions) {
    diagnosis_free(&companions->diagnosis);
    for (size_t i = 0; i < companions->count; i++)
        intake_free(&companions->intakes[i]);
    arena_free(&companions->texts);
}
