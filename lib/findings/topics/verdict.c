/* How a run compares with the others of its size. A change comes before all other findings. */
#include "findings/topics/topics.h"
#include "render/tables/tables.h"

static void say_change_of(Buffer *out, const Judged *row, const char *others) {
    say(out, "The last run is ");
    if (row->verdict == VERDICT_SAME)
        say(out, "about as fast as %s", others);
    else
        say(out, "%.0f%% %s than %s", fabs(row->delta_pct), row->delta > 0 ? "slower" : "faster",
            others);
}

static void say_claim(Buffer *out, const Verdicts *verdicts) {
    const Judged *total = &verdicts->rows.items[0];
    bool has_crept = !total->is_beyond && verdicts->drift.is_beyond;
    say_change_of(out, has_crept ? &verdicts->drift : total,
                  has_crept                ? "the oldest"
                  : verdicts->history == 1 ? "the one before it"
                                           : "those before it");
    if (has_crept)
        say(out, ", though about as fast as those just before it");
    if (verdicts->lengths.sign == LENGTH_BY_CALLS)
        say(out, ", but its work differs");
    else if (verdicts->lengths.is_scaled)
        say(out, ", by the %s",
            verdicts->lengths.sign == LENGTH_IN_DAYS ? "simulated day" : "step");
    say(out, ".");
}

static void say_detail(Buffer *out, const Diagnosis *diagnosis) {
    Verdicts verdicts = diagnosis->comparison.verdicts;
    const Judged *total = &verdicts.rows.items[0];
    const SlowGroup *slow =
        diagnosis->outliers.slow_groups.count ? diagnosis->outliers.slow_groups.items : NULL;
    say(out, "%s takes %s, against %s",
        verdicts.total_source == TOTAL_OF_PHASE ? "Its time loop" : "It", SECONDS(total->value),
        SECONDS(total->base));
    if (verdicts.history > 1)
        say(out, ", the median of %zu runs", verdicts.history);
    say(out, "%s; a difference of up to %s is taken for noise.",
        verdicts.has_other_sizes ? " with other ranks or threads" : "", SECONDS(total->limit));
    say_lengths(out, verdicts.lengths);
    if (slow && total->delta > 0 && verdicts.culprit.is_wait && slow->extra >= total->delta / 2) {
        say(out, " The rise shows as waiting, and most of it can be for %s, which %s slow.",
            RANKS("rank", slow->rank_list), slow->ranks == 1 ? "is" : "are");
        verdicts.culprit = (Culprit){0};
    }
    say_culprit(out, &verdicts);
    say_drift(out, &verdicts);
}

static void find_change(Document *document, const Diagnosis *diagnosis) {
    const Verdicts *verdicts = &diagnosis->comparison.verdicts;
    const Judged *total = &verdicts->rows.items[0];
    Finding *finding = add_finding(document, "verdict", fabs(total->delta), RUNS_SECTION);
    finding->stake = INFINITY;
    finding->is_last =
        !total->is_beyond && !verdicts->drift.is_beyond && !verdicts->start.is_beyond;
    say_claim(&finding->claim, verdicts);
    say_detail(&finding->detail, diagnosis);
    if (verdicts->culprit.path.len)
        ARRAY_PUSH(finding->names, path_name(verdicts->culprit.path));
    if (total->value > 3 * total->base || total->base > 3 * total->value)
        advise(finding, "With so large a change, check first that the runs solve one problem.");
    else if (verdicts->failures && verdicts->since.len == 0 && !verdicts->has_other_sizes)
        advise(finding, "Run it again to rule out a bad node, and then look at what changed.");
    pipeline_comparison(&finding->pipeline, diagnosis,
                        verdicts->has_other_sizes ? "statgate --loop --any-size --table"
                                                  : "statgate --loop --table");
    if (verdicts->rows.count == 1)
        return;

    Section *section = add_section(document, "Changes", verdicts_table(verdicts), TABLE_ROWS_MAX);
    say(&section->caption, "The last run against those before it; regions give the ");
    say_measure(&section->caption, verdicts->measure);
    say(&section->caption, ".");
}

static void find_slowest_member(Document *document, const Diagnosis *diagnosis) {
    const Comparison *comparison = &diagnosis->comparison;
    const RunFacts *slowest = diagnosis_run(diagnosis);
    double most = loop_or_run(&comparison->compared, slowest);
    double least = most;
    for (size_t i = 0; i < comparison->runs.count; i++)
        least = fmin(least, loop_or_run(&comparison->compared, &comparison->runs.items[i]));

    Finding *finding = add_finding(document, "members", most - least, RUNS_SECTION);
    finding->stake = INFINITY;
    finding->is_last = !reaches(diagnosis, finding->seconds, 0.05);
    say(&finding->claim, "%s is the slowest member, and sets the job's time.",
        NAME(text_last_part(slowest->label, '/')));
    say(&finding->detail, "%s takes %s, and that of the fastest of the %zu members %s.",
        comparison->compared.has_loops ? "Its time loop" : "Its run", SECONDS(most),
        comparison->runs.count, SECONDS(least));
    pipeline_with_meanings(&finding->pipeline, diagnosis, "statbudget");
    finding->pipeline.takes_all_runs = true;
}

static void find_traffic(Document *document, const Diagnosis *diagnosis) {
    const RunChanges *changes = &diagnosis->comparison.traffic;
    const Change *row = changes->rows.items;
    Finding *finding = add_finding(document, "verdict", UNKNOWN, "Changes");
    finding->stake = INFINITY;
    finding->is_last = !(fabs(row->delta) > 0.05 * row->before);
    ARRAY_PUSH(finding->names, row->path);
    if (finding->is_last)
        say(&finding->claim, "The last run sends about as many bytes as the first.");
    else
        say(&finding->claim, "The last run sends %s bytes of subtype %s than the first.",
            row->delta > 0 ? "more" : "fewer", NAME(row->path));
    say(&finding->detail, "The largest change is in %s, from %.0f to %.0f bytes%s", NAME(row->path),
        fmax(0, row->before), fmax(0, row->after), is_known(row->delta_pct) ? ", or " : "");
    say_change(&finding->detail, row->delta_pct);
    say(&finding->detail, ". The logs may cover different steps.");
    finding->pipeline.takes_all_runs = true;
    pipeline_of_messages(&finding->pipeline, diagnosis, "statsum --metric bytes | statdiff");
    say(&add_section(document, "Changes", changes_table(changes), ROWS_SHOWN)->caption,
        "The bytes of each subtype, in the first run and in the last.");
}

void find_verdict(Document *document, const Diagnosis *diagnosis) {
    if (diagnosis->comparison.kind == COMPARED_WITH_HISTORY)
        find_change(document, diagnosis);
    else if (diagnosis->comparison.kind == COMPARED_AS_MEMBERS)
        find_slowest_member(document, diagnosis);
    else if (diagnosis->comparison.kind == COMPARED_BY_TRAFFIC)
        find_traffic(document, diagnosis);
}
