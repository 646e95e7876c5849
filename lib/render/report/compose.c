#include "render/report/compose.h"

#include "render/rank_phrases.h"
#include "render/report/pipelines.h"
#include "render/report/sections.h"
#include "render/report/statements.h"
#include "render/report/words.h"
#include "render/run_phrases.h"
#include "stream/name.h"

#include <inttypes.h>
#include <unistd.h>

enum { TITLE_ROOM = 200, PATH_ROOM = 4096 };

/* What was read */

/* A dot would tell the colleague who is sent the report nothing. */
static void add_title(Buffer *out, Text label, const Origin *origin) {
    char directory[PATH_ROOM];
    Buffer encoded = {0};
    if (text_is(label, ".") && origin->is_converted && !origin->is_piped &&
        getcwd(directory, sizeof directory))
        label = name_encode(&encoded, text_of(directory));
    label_display(out, label.len ? label : TEXT("A run"), (SharedEnds){0}, TITLE_ROOM);
    ARRAY_FREE(encoded);
}

static void add_size(Buffer *out, const Diagnosis *diagnosis) {
    const RunSummary *regions = &diagnosis->regions;
    buffer_format(out, "%zu region%s", regions->rows.count, plural(regions->rows.count));
    if (is_known(regions->run_ranks))
        buffer_format(out, " on %.0f rank%s", regions->run_ranks,
                      regions->run_ranks == 1 ? "" : "s");
    if (is_known(regions->run_ranks) && regions->threads > 1)
        buffer_format(out, " x %.0f threads", regions->threads);
    if (diagnosis->has_layout && regions->run_s_is_largest)
        phrase_time(out, "; the time loop takes ", diagnosis->layout.loop.busy_s);
    else if (is_known(regions->run_s))
        phrase_time(out, regions->run_s_is_largest ? "; the largest takes " : "; the run takes ",
                    regions->run_s);
    say(out, ".");
    const Layout *layout = &diagnosis->layout;
    if (!diagnosis->has_layout || !is_known(layout->loop.years_per_day))
        return;
    buffer_format(out, " It makes %.*f simulated years a day",
                  places_of_four_digits(layout->loop.years_per_day), layout->loop.years_per_day);
    if (is_known(layout->cost))
        buffer_format(out, ", at %.*f core hours a year", places_of_four_digits(layout->cost),
                      layout->cost);
    say(out, ".");
}

static void add_facts(Buffer *out, const Diagnosis *diagnosis, const Origin *origin) {
    const Comparison *comparison = &diagnosis->comparison;
    bool of_messages = origin->kind == KIND_REQUEST || origin->kind == KIND_MESSAGE;
    buffer_format(out, "Read: %s",
                  origin->kind == KIND_TIMER ? "per-rank timers"
                  : of_messages              ? "a message log"
                                             : "a summary");
    if (origin->format)
        buffer_format(out, " (%s)", origin->format);
    say(out, " of ");
    if (of_messages)
        buffer_format(out, "%" PRIu64 " messages.",
                      diagnosis->blame.timed + diagnosis->blame.untimed);
    else
        add_size(out, diagnosis);
    if (comparison->runs.count > 1)
        buffer_format(out, " This is the %s of %zu runs.",
                      comparison->kind == COMPARED_BY_SIZE ||
                              comparison->subject + 1 < comparison->runs.count
                          ? "largest"
                          : "last",
                      comparison->runs.count);
}

/* What the input cannot show */

static void add_limit(Buffer *out, const char *sentence) {
    buffer_format(out, "%s%s", out->count ? " " : "", sentence);
}

static void add_limits_of_ranks(Buffer *out, const Diagnosis *diagnosis) {
    const RunBasis *basis = &diagnosis->balance.basis;
    if (basis->missing_ranks) {
        add_limit(out, "");
        buffer_format(
            out,
            "Ranks are missing, from rank %d on, so this holds only for the %zu that were read.",
            basis->first_missing, basis->ranks);
    }
    if (basis->hiding_waits.count) {
        add_limit(out, "Almost nothing in ");
        phrase_roles(out, basis, basis->hiding_waits);
        say(out,
            " is named as communication, so waits may hide in the work; name them with --comm.");
    }
    if (diagnosis->outliers.probed_ranks == 0)
        add_limit(out, diagnosis->outliers.compared_ranks
                           ? "Too few regions do equal work to tell a slow node."
                           : "There are too few ranks to tell odd or slow ones.");
}

static void add_limits(Buffer *out, const Diagnosis *diagnosis, const Commands *commands) {
    const Origin *origin = commands->origin;
    if (diagnosis->comparison.kind == COMPARED_UNLIKE)
        add_limit(out, "The runs have too little in common to be compared.");
    if (diagnosis->has_ranks)
        add_limits_of_ranks(out, diagnosis);
    else if (origin->kind == KIND_SUMMARY && diagnosis->regions.run_ranks != 1)
        add_limit(out, diagnosis->has_self
                           ? "A summary cannot show the cost of imbalance, or slow ranks."
                           : "This summary's times include callees, and it cannot show the cost of "
                             "imbalance, or slow ranks.");
    else if (diagnosis->regions.run_ranks == 1)
        add_limit(out, "One rank's report cannot show imbalance, or slow ranks.");
    else if (origin->kind == KIND_TIMER)
        add_limit(
            out,
            "The timers lack self times, and so cannot show the cost of imbalance, or slow ranks.");
    else if (diagnosis->blame.timed == 0)
        add_limit(out,
                  "The ranks' clocks do not agree, so the log cannot show who waits for whom.");
    if (origin->is_converted && text_is(diagnosis->latencies.unit, "tick"))
        add_limit(out, "Times are in ticks; for seconds, pipe in the output of mpilog2tsv --hz.");
    if (diagnosis->has_layout && !is_known(diagnosis->layout.days))
        add_limit(out, "--days N adds the simulated years a day.");
    if (diagnosis->findings.count && origin->is_piped)
        add_limit(out, "The input came through a pipe, so give it to each command again.");
    if (diagnosis->findings.count && commands->lists_too_many)
        add_limit(out, "In the commands, \"$@\" stands for the operands.");
}

/* The whole */

static Wording *const wordings[TOPICS] = {
    [TOPIC_SCALING] = word_scaling,
    [TOPIC_VERDICT] = word_verdict,
    [TOPIC_LAYOUT] = word_layout,
    [TOPIC_ROLES] = word_roles,
    [TOPIC_COMM] = word_comm,
    [TOPIC_COMM_REGIONS] = word_comm_regions,
    [TOPIC_IMBALANCE] = word_imbalance,
    [TOPIC_UNEVEN_REGION] = word_uneven_region,
    [TOPIC_SLOW_RANKS] = word_slow_ranks,
    [TOPIC_ODD_RANK] = word_odd_rank,
    [TOPIC_IO] = word_io,
    [TOPIC_SERIAL_IO] = word_serial_io,
    [TOPIC_SERIAL_OUTPUT] = word_serial_io,
    [TOPIC_SHORT_CALLS] = word_short_calls,
    [TOPIC_LARGEST] = word_largest,
    [TOPIC_THREADS] = word_threads,
    [TOPIC_MEMORY] = word_memory,
    [TOPIC_BLAME] = word_blame,
    [TOPIC_LATENCY] = word_latency,
    [TOPIC_UNMATCHED] = word_unmatched,
};

Document compose_document(const Diagnosis *diagnosis, const Commands *commands) {
    Document document = {0};
    add_title(&document.title, diagnosis_run(diagnosis)->label, commands->origin);
    add_facts(&document.facts, diagnosis, commands->origin);
    if (commands->origin->is_damaged)
        say(&document.warning,
            "Some input was damaged or could not be read, so these numbers may be "
            "incomplete. The messages on standard error say where.");
    for (size_t i = 0; i < diagnosis->findings.count; i++) {
        const Finding *finding = &diagnosis->findings.items[i];
        Statement statement = {0};
        wordings[finding->topic](&statement, diagnosis, finding);
        add_finding_pipeline(&statement.command, commands, diagnosis, finding);
        ARRAY_PUSH(document.findings, statement);
    }
    add_limits(&document.limits, diagnosis, commands);
    add_sections(&document, diagnosis);
    return document;
}
