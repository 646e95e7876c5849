#include "findings/topics/topics.h"
#include "render/write/wording.h"

/* A region after the first is named only if it has this part of the run's time. */
static const double least_named = 0.01;

double spread_time(const Diagnosis *diagnosis, const Summary *row) {
    double part = quotient(row->value[SUMMARY_RANKS], summary_ranks_read(&diagnosis->regions));
    return summary_time_per_rank(row) * (part < 1 ? part : 1);
}

/* Among a sample of the ranks, one may only seem to be alone. */
bool is_of_one_rank(const Diagnosis *diagnosis, const Summary *row) {
    const double *value = row->value;
    return value[SUMMARY_RUN_RANKS] > 1 && !is_known(row->fact[FACT_READ_RANKS]) &&
           diagnosis->balance.basis.missing_ranks == 0 && is_known(value[SUMMARY_MAX_RANK]) &&
           value[SUMMARY_MAX] >= 0.95 * value[SUMMARY_SUM];
}

bool is_of_servers(const Diagnosis *diagnosis, const Summary *row) {
    const RunBalance *balance = &diagnosis->balance;
    for (size_t i = 0; i < balance->roles.count; i++)
        if (i != balance->main_role &&
            text_equal(path_name(balance->roles.items[i].largest_work), row->name))
            return true;
    return false;
}

bool is_under_named(const Named *named, const Summary *row) {
    for (size_t i = 0; i < named->count; i++)
        if (path_is_under(row->path, named->rows[i]->path))
            return true;
    return false;
}

bool is_worth_naming(const Named *named, const Diagnosis *diagnosis, double seconds) {
    return seconds > 0 && (named->count == 0 || seconds >= least_named * diagnosis->regions.run_s);
}

/* Inclusive times overlap, so of those only the largest counts. */
void name_row(Named *named, const Diagnosis *diagnosis, const Summary *row, double seconds) {
    named->rows[named->count + named->unnamed] = row;
    if (named->count < NAMED_MAX)
        named->count++;
    else
        named->unnamed++;
    double pct = row->value[SUMMARY_PCT];
    if (!is_known(pct))
        pct = 100 * quotient(row->value[SUMMARY_MEAN], diagnosis->regions.run_s);
    named->pct += diagnosis->has_self ? pct : UNKNOWN;
    named->seconds = diagnosis->has_self ? named->seconds + seconds : fmax(named->seconds, seconds);
}

Named largest_of_class(const Diagnosis *diagnosis, RegionClass wanted, size_t most) {
    const RunSummary *regions = &diagnosis->regions;
    Named named = {0};
    if (!diagnosis->has_self && most > NAMED_MAX)
        most = NAMED_MAX;
    for (size_t i = 0; i < regions->rows.count && !diagnosis->has_only_components; i++) {
        const Summary *row = &regions->rows.items[i];
        double seconds = spread_time(diagnosis, row);
        if (diagnosis->classes[i] != wanted || is_under_named(&named, row) ||
            (wanted == CLASS_IO && is_of_one_rank(diagnosis, row)))
            continue;
        if (!diagnosis->has_self && summary_time_per_rank(row) >= NEARLY_ALL * regions->run_s)
            named.leaves_larger_aside = true;
        else if (named.count + named.unnamed < most && is_worth_naming(&named, diagnosis, seconds))
            name_row(&named, diagnosis, row, seconds);
    }
    return named;
}

bool named_reach(const Named *named, const Diagnosis *diagnosis, double part) {
    return named->count && named->seconds >= part * diagnosis->regions.run_s;
}

void say_row_time(Buffer *out, const Named *named, const Diagnosis *diagnosis, size_t index) {
    const Summary *row = named->rows[index];
    double ranks = row->value[SUMMARY_RANKS];
    bool is_on_some = ranks < summary_ranks_read(&diagnosis->regions);
    say(out, "%s", SECONDS(summary_time_per_rank(row)));
    if (summary_has_only_max(row) && ranks != 1)
        say(out, "%s", index == 0 ? " on the slowest rank" : "");
    else if (is_on_some)
        say(out, " on %.0f of the ranks", ranks);
    if (is_known(row->value[SUMMARY_PCT]))
        say(out, " (%.1f%%%s)", row->value[SUMMARY_PCT],
            is_on_some && index == 0 ? " of all ranks' time" : "");
}

void say_rows(Buffer *out, const Named *named, const Diagnosis *diagnosis, size_t first) {
    for (size_t i = first; i < named->count; i++) {
        say(out, "%s%s %s", list_separator(i - first, named->count - first),
            NAME(named->rows[i]->name), i == first ? "takes " : "");
        say_row_time(out, named, diagnosis, i);
    }
}

Finding *add_named(Document *document, const char *topic, const Named *named) {
    Finding *finding = add_finding(document, topic, named->seconds);
    pipeline_filter(&finding->pipeline, text_is(document->diagnosis->regions.metric, "self_s")
                                            ? "statsum"
                                            : "treemerge");
    for (size_t i = 0; i < named->count + named->unnamed; i++)
        pipeline_match(&finding->pipeline, named->rows[i]->name);
    return finding;
}

Finding *add_class(Document *document, const char *topic, const Named *named, const char *takes) {
    Finding *finding = add_named(document, topic, named);
    if (is_known(named->pct))
        say(&finding->claim, "%s at least %.0f%% of the time.", takes, floor(named->pct));
    else
        say(&finding->claim, "%s at least %s.", takes,
            SECONDS(summary_time_per_rank(named->rows[0])));
    say(&finding->detail, "Going by the regions' names, ");
    say_rows(&finding->detail, named, document->diagnosis, 0);
    say(&finding->detail, ".");
    if (named->unnamed)
        say(&finding->detail, " The rest is in %s.", COUNTED(named->unnamed, "smaller region"));
    return finding;
}
