#include "findings/topics/topics.h"
#include "render/tables/tables.h"

/* Whether the last run is slower than those before it. It comes before all other findings. */
static void say_claim(Buffer *out, const Verdicts *verdicts) {
    const Judged *total = &verdicts->rows.items[0];
    say(out, "The last run is ");
    if (total->verdict == VERDICT_SAME) {
        say(out, "about as fast as");
    } else {
        if (is_known(total->delta_pct))
            say(out, "%.0f%% ", fabs(total->delta_pct));
        say(out, "%s than", total->delta > 0 ? "slower" : "faster");
    }
    say(out, " %s before it.", verdicts->history == 1 ? "the one" : "those");
}

static void say_detail(Buffer *out, const Verdicts *verdicts) {
    const Judged *total = &verdicts->rows.items[0];
    say(out, "%s takes %s, against %s%s; a difference of up to %s is taken for noise.",
        verdicts->total_source == TOTAL_OF_LOOP ? "Its time loop" : "It", SECONDS(total->value),
        verdicts->history == 1 ? "" : "a median of ", SECONDS(total->base), SECONDS(total->limit));
    for (size_t i = 1; total->verdict != VERDICT_SAME && i < verdicts->rows.count; i++) {
        const Judged *row = &verdicts->rows.items[i];
        if ((row->delta > 0) == (total->delta > 0)) {
            say(out, " The largest %s is in %s, by %s.", row->delta > 0 ? "rise" : "fall",
                NAME(row->path), SECONDS(fabs(row->delta)));
            return;
        }
    }
}

void find_verdict(Document *document, const Diagnosis *diagnosis) {
    const Verdicts *verdicts = &diagnosis->comparison.verdicts;
    if (diagnosis->comparison.kind != COMPARED_WITH_HISTORY)
        return;
    Finding *finding = add_finding(document, "verdict", UNKNOWN, "Runs");
    finding->stake = verdicts->rows.items[0].verdict == VERDICT_SAME ? UNKNOWN : INFINITY;
    say_claim(&finding->claim, verdicts);
    say_detail(&finding->detail, verdicts);
    if (verdicts->failures)
        say(&finding->advice,
            "Run it again to rule out a bad node, and then look at what changed.");
    pipeline_comparison(&finding->pipeline, diagnosis, "statgate");
    if (verdicts->rows.count == 1)
        return;

    Section *section = add_section(document, "Changes", verdicts_table(verdicts), TABLE_ROWS_MAX);
    say(&section->caption, "The last run against those before it; regions give the ");
    say_measure(&section->caption, verdicts->measure);
    say(&section->caption, ".");
}
