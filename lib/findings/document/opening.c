#include <inttypes.h>
#include <unistd.h>

#include "findings/document/document.h"
#include "render/tables/ranks.h"
#include "render/tables/tables.h"

enum { TITLE_ROOM = 200, PATH_ROOM = 4096 };

/* What was read */

/* A dot would tell the colleague who is sent the report nothing. */
void add_title(Buffer *out, Text label, const Origin *origin) {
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
    say(out, "%zu region%s", regions->rows.count, plural(regions->rows.count));
    bool is_one_log = is_log_of_steps(diagnosis) && regions->run_ranks == 1;
    if (is_known(regions->run_ranks) && !(is_one_log && !is_known(regions->fact[FACT_RUN_RANKS])))
        say(out, " on %s", COUNTED(regions->run_ranks, "rank"));
    double threads = fmax(regions->threads, regions->fact[FACT_RUN_THREADS]);
    if (is_known(regions->run_ranks) && threads > 1)
        say(out, " x %.0f threads", threads);
    if (summary_ranks_read(regions) < regions->run_ranks)
        say(out, ", from the reports of %.0f of %.0f", summary_ranks_read(regions),
            regions->run_ranks);
    say(out, ". ");
    say_run_time(out, &diagnosis->budget);
    const Layout *layout = &diagnosis->layout;
    if (diagnosis->has_layout && layout->loop.busy_s > 1.02 * diagnosis->budget.run_s)
        say(out, " That is on the mean rank; on the slowest, the time loop alone takes %s.",
            SECONDS(layout->loop.busy_s));
    if (diagnosis->has_layout && is_known(layout->loop.years_per_day)) {
        say(out, " It ");
        say_throughput(out, layout);
    } else if (diagnosis->steps_origin &&
               (diagnosis->pace.run->has_calendar || !(diagnosis->budget.step_s > 0))) {
        say(out, " After its first step, ");
        say_rate(out, &diagnosis->pace);
    } else {
        return;
    }
    say(out, ".");
}

static void add_facts(Buffer *out, const Diagnosis *diagnosis, const Origin *origin) {
    const Comparison *comparison = &diagnosis->comparison;
    bool of_messages = origin->kind == KIND_REQUEST || origin->kind == KIND_MESSAGE;
    const char *records = of_messages ? "a message log" : "a summary";
    say(out, "Read: %s", origin->kind == KIND_TIMER ? "per-rank timers" : records);
    if (origin->format)
        say(out, " (%s)", origin->format);
    say(out, " of ");
    if (of_messages)
        say(out, "%" PRIu64 " messages.", diagnosis->blame.timed + diagnosis->blame.untimed);
    else
        add_size(out, diagnosis);
    if (comparison->kind == COMPARED_AS_MEMBERS)
        say(out, " This is the slowest of %zu members.", comparison->runs.count);
    else if (comparison->runs.count > 1)
        say(out, " This is the %s of %zu runs.",
            comparison->kind == COMPARED_BY_SIZE ||
                    (comparison->kind == COMPARED_UNLIKE &&
                     comparison->subject + 1 < comparison->runs.count)
                ? "largest"
                : "last",
            comparison->runs.count);
}

/* What the input cannot show */

static void add_limit(Buffer *out, const char *sentence) {
    say(out, "%s%s", out->count ? " " : "", sentence);
}

static void add_limits_of_ranks(Buffer *out, const Diagnosis *diagnosis) {
    const RunBasis *basis = &diagnosis->balance.basis;
    if (basis->missing_ranks) {
        add_limit(out, "");
        say(out,
            "Ranks are missing, from rank %d on, so this holds only for the %zu that were read.",
            basis->first_missing, basis->ranks);
    }
    if (basis->hiding_waits.count) {
        add_limit(out, "Almost nothing in ");
        say_roles(out, basis, basis->hiding_waits);
        say(out,
            " is named as communication, so waits may hide in the work; name them with --comm.");
    }
    if (diagnosis->outliers.probed_ranks == 0)
        add_limit(out, diagnosis->outliers.compared_ranks
                           ? "Too few regions do equal work to tell a slow node."
                           : "There are too few ranks to tell odd or slow ones.");
}

static void add_limits(Buffer *out, const Diagnosis *diagnosis, bool has_commands) {
    const Origin *origin = diagnosis->origin;
    const Refusal *refusal = &diagnosis->comparison.refusal;
    if (refusal->status != STATUS_DONE) {
        add_limit(out, "The runs cannot be compared: ");
        name_display(out, text_part(text_of(refusal->reason), ';', 0));
        say(out, ".");
    } else if (diagnosis->comparison.kind == COMPARED_TOO_EARLY) {
        add_limit(out, "Until it has ended, the run cannot be called as fast as the others.");
    } else if (diagnosis->comparison.kind == COMPARED_UNLIKE) {
        add_limit(out,
                  ARRAY_LAST(diagnosis->comparison.runs).is_part !=
                          diagnosis->comparison.runs.items[0].is_part
                      ? "The tables are of different ranks of one job, and so are not compared."
                      : "The runs have too little in common to be compared.");
    } else if (diagnosis->comparison.compared.left_out.len) {
        add_limit(out, "");
        say(out,
            "Regions such as %s are not compared, as one run has only their mean and another only "
            "their maximum.",
            NAME(diagnosis->comparison.compared.left_out));
    }
    if (diagnosis->ranks)
        add_limits_of_ranks(out, diagnosis);
    else if (origin->kind == KIND_SUMMARY && diagnosis->regions.run_ranks != 1)
        add_limit(out, "A summary cannot show slow ranks, and only bounds the cost of imbalance.");
    else if (summary_ranks_read(&diagnosis->regions) == 1)
        add_limit(out, "One rank's report cannot show imbalance, or slow ranks.");
    else if (origin->kind == KIND_TIMER)
        add_limit(out, "The timers lack self times, so they cannot show slow ranks, and only bound "
                       "the cost of imbalance.");
    else if (diagnosis->blame.timed == 0)
        add_limit(out,
                  "The ranks' clocks do not agree, so the log cannot show who waits for whom.");
    if (diagnosis->threads.rows.count > 1)
        add_limit(out, "Times are those of each rank's first thread.");
    if (diagnosis->profile.shape == SHAPE_OVERLAPPING) {
        add_limit(out, "");
        say_overlap(out, &diagnosis->budget);
    }
    double overhead = moments_mean(&diagnosis->rank_facts.overhead);
    if (overhead >= 1) {
        add_limit(out, "");
        say(out, "The profiler puts its own cost at %.1f%% of the run.", overhead);
    }
    if (origin->is_converted && text_is(diagnosis->latencies.unit, "tick"))
        add_limit(out, "Times are in ticks; --hz RATE gives seconds.");
    if (origin->negative_latencies) {
        add_limit(out, "");
        say(out, "%zu latencies are negative, as the ranks' clocks agree only roughly.",
            origin->negative_latencies);
    }
    if (diagnosis->has_layout && !is_known(diagnosis->layout.days))
        add_limit(out, "--days N adds the simulated years a day.");
    if (has_commands && origin->is_piped)
        add_limit(out, "The input came through a pipe, so give it to each command again.");
    if (has_commands && has_too_many_operands(origin))
        add_limit(out, "In the commands, \"$@\" stands for the operands.");
}

void add_warning(Buffer *out, bool is_damaged, const char *empty_folder) {
    if (is_damaged)
        say(out, "Some input was damaged or could not be read, so these numbers may be incomplete. "
                 "The messages on standard error say where.");
    if (empty_folder) {
        Buffer label = {0};
        add_limit(out, "The folder ");
        label_display(out, name_encode(&label, text_of(empty_folder)), (SharedEnds){0}, TITLE_ROOM);
        say(out, " holds no report. If it is a run, that may have died, and it is left out.");
        ARRAY_FREE(label);
    }
}

void add_opening(Document *document) {
    const Diagnosis *diagnosis = document->diagnosis;
    add_title(&document->title, diagnosis_run(diagnosis)->label, diagnosis->origin);
    add_facts(&document->facts, diagnosis, diagnosis->origin);
    say_parts(&document->parts, &diagnosis->budget);
    add_warning(&document->warning, diagnosis->origin->is_damaged, diagnosis->origin->empty_folder);
    add_limits(&document->limits, diagnosis, document->findings.count > 0);
}
