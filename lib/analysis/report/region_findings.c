#include "analysis/report/region_findings.h"

#include "analysis/report/classes.h"
#include "stream/name.h"

/* The parts of a run's time from which something is worth saying. */
static const double least_named = 0.01, least_serial_io = 0.01, least_io = 0.05, least_comm = 0.1,
                    least_short_calls = 0.05, least_excess = 0.05, least_inclusive = 0.1;

/* A region with this part of the run's time, callees included, is the program or its time loop. */
static const double nearly_all = 0.8;

/* A profiler takes a good part of this many seconds to time one call. */
static const double short_call = 2e-6;

/* The time that a region takes, spread over all of the run's ranks. */
static double spread_time(const RunSummary *summary, const Summary *row) {
    double part = quotient(row->value[SUMMARY_RANKS], summary->run_ranks);
    return summary_time_per_rank(row) * (part < 1 ? part : 1);
}

/* Inclusive times overlap, so of those only the largest is at stake. */
static void name_row(Finding *finding, const Diagnosis *diagnosis, const Summary *row,
                     double seconds) {
    bool is_of_class = finding->topic == TOPIC_IO || finding->topic == TOPIC_COMM_REGIONS;
    size_t place = finding->count + finding->unnamed;
    if (place == NAMED_MAX + (is_of_class && diagnosis->has_self ? UNNAMED_MAX : 0))
        return;
    finding->summary = &diagnosis->regions;
    finding->is_start_or_end |= finding->count == 0 && is_start_or_end(row->name);
    finding->rows[place] = row;
    finding->count += place < NAMED_MAX;
    finding->unnamed += place >= NAMED_MAX;
    double pct = is_known(row->value[SUMMARY_PCT])
                     ? row->value[SUMMARY_PCT]
                     : 100 * quotient(row->value[SUMMARY_MEAN], diagnosis->regions.run_s);
    finding->pct += diagnosis->has_self ? pct : UNKNOWN;
    finding->stake = diagnosis->has_self ? finding->stake + seconds : fmax(finding->stake, seconds);
}

/* A region after the first is named only if it adds something. */
static bool is_worth_naming(const Finding *finding, const Diagnosis *diagnosis, double seconds) {
    return seconds > 0 &&
           (finding->count == 0 || seconds >= least_named * diagnosis->regions.run_s);
}

/* Inclusive rows that are callees of a named one would say the same again. */
static bool is_under_named(const Finding *finding, const Summary *row) {
    for (size_t i = 0; i < finding->count; i++)
        if (path_is_under(row->path, finding->rows[i]->path))
            return true;
    return false;
}

static bool holds_nearly_all(const Diagnosis *diagnosis, const Summary *row) {
    return !diagnosis->has_self &&
           summary_time_per_rank(row) >= nearly_all * diagnosis->regions.run_s;
}

/* Among a sample of the ranks, one may only seem to be alone. */
static bool is_of_one_rank(const Diagnosis *diagnosis, const Summary *row) {
    const double *value = row->value;
    return value[SUMMARY_RUN_RANKS] > 1 && diagnosis->balance.basis.missing_ranks == 0 &&
           is_known(value[SUMMARY_MAX_RANK]) && value[SUMMARY_MAX] >= 0.95 * value[SUMMARY_SUM];
}

static Finding largest_of_class(const Diagnosis *diagnosis, Topic topic, RegionClass wanted) {
    const RunSummary *regions = &diagnosis->regions;
    Finding finding = {.topic = topic};
    for (size_t i = 0; i < regions->rows.count; i++) {
        const Summary *row = &regions->rows.items[i];
        double seconds = spread_time(regions, row);
        if (diagnosis->classes[i] != wanted || is_under_named(&finding, row) ||
            (wanted == CLASS_IO && is_of_one_rank(diagnosis, row)))
            continue;
        if (holds_nearly_all(diagnosis, row))
            finding.leaves_larger_aside = true;
        else if (is_worth_naming(&finding, diagnosis, seconds))
            name_row(&finding, diagnosis, row, seconds);
    }
    return finding;
}

static void add_if_over(Diagnosis *diagnosis, Finding finding, double part) {
    if (finding.count && finding.stake >= part * diagnosis->regions.run_s)
        ARRAY_PUSH(diagnosis->findings, finding);
}

/* Input and output */

/* Writing is all that an I/O server is for, and the other ranks go on meanwhile. */
static bool is_of_servers(const Diagnosis *diagnosis, const Summary *row) {
    const RunBalance *balance = &diagnosis->balance;
    for (size_t i = 0; i < balance->roles.count; i++)
        if (i != balance->main_role &&
            text_equal(path_name(balance->roles.items[i].largest_work), row->name))
            return true;
    return false;
}

static void find_io(Diagnosis *diagnosis) {
    const RunSummary *regions = &diagnosis->regions;
    Finding shared = largest_of_class(diagnosis, TOPIC_IO, CLASS_IO);
    if (shared.count && !is_of_servers(diagnosis, shared.rows[0]))
        add_if_over(diagnosis, shared, least_io);

    Finding serial = {.topic = TOPIC_SERIAL_OUTPUT};
    for (size_t i = 0; i < regions->rows.count; i++) {
        const Summary *row = &regions->rows.items[i];
        const double *value = row->value;
        if (diagnosis->classes[i] != CLASS_IO || !is_of_one_rank(diagnosis, row) ||
            is_of_servers(diagnosis, row) || is_under_named(&serial, row) ||
            serial.count == NAMED_MAX)
            continue;
        if (serial.count && (value[SUMMARY_MAX_RANK] != serial.rows[0]->value[SUMMARY_MAX_RANK] ||
                             value[SUMMARY_MAX] < 0.1 * serial.stake))
            continue;
        name_row(&serial, diagnosis, row, value[SUMMARY_MAX]);
        serial.topic = is_output(row->name) ? serial.topic : TOPIC_SERIAL_IO;
    }
    add_if_over(diagnosis, serial, least_serial_io);
}

/* Short calls, and the largest work */

static void find_short_calls(Diagnosis *diagnosis) {
    const RunSummary *regions = &diagnosis->regions;
    Finding finding = {.topic = TOPIC_SHORT_CALLS};
    double total = 0;
    for (size_t i = 0; diagnosis->has_self && i < regions->rows.count; i++) {
        const Summary *row = &regions->rows.items[i];
        double seconds = spread_time(regions, row);
        if (!(row->value[SUMMARY_PER_CALL] < short_call && seconds > 0))
            continue;
        total += seconds;
        if (is_worth_naming(&finding, diagnosis, seconds))
            name_row(&finding, diagnosis, row, seconds);
    }
    if (finding.count && total > least_short_calls * regions->run_s && finding.stake > total / 4)
        ARRAY_PUSH(diagnosis->findings, finding);
}

static bool has_callees(const RunSummary *paths, Text name) {
    for (size_t i = 0; i < paths->rows.count; i++) {
        Text path = paths->rows.items[i].path;
        path_pop(&path);
        if (path.len && text_equal(path_name(path), name))
            return true;
    }
    return false;
}

static void find_largest(Diagnosis *diagnosis) {
    Finding finding = largest_of_class(diagnosis, TOPIC_LARGEST, CLASS_WORK);
    const Finding *short_calls = diagnosis_finding(diagnosis, TOPIC_SHORT_CALLS);
    for (size_t i = 0; short_calls && i < finding.count; i++)
        if (finding.rows[i]->value[SUMMARY_PER_CALL] < short_call)
            finding.count = i;
    if (finding.count == 0)
        return;
    /* Of inclusive times, the next rows may well be within the first. */
    if (!diagnosis->has_self)
        finding.count = 1;
    finding.stake = spread_time(&diagnosis->regions, finding.rows[0]);
    finding.has_callees = has_callees(&diagnosis->paths, finding.rows[0]->name);
    if (!(finding.stake <
          (diagnosis->has_self ? least_named : least_inclusive) * diagnosis->regions.run_s))
        ARRAY_PUSH(diagnosis->findings, finding);
}

/* Imbalance, where each rank's times are not known */

static void find_uneven_region(Diagnosis *diagnosis) {
    const RunSummary *regions = &diagnosis->regions;
    Dict others = {0};
    bool has_spread = false;
    for (size_t i = 0; i < regions->rows.count; i++) {
        has_spread |= is_known(regions->rows.items[i].value[SUMMARY_MAX]);
        if (diagnosis->classes[i] != CLASS_WORK)
            dict_intern(&others, regions->rows.items[i].name);
    }
    Finding finding = {TOPIC_UNEVEN_REGION, .summary = has_spread ? regions : &diagnosis->paths};
    for (size_t i = 0; i < finding.summary->rows.count; i++) {
        const Summary *row = &finding.summary->rows.items[i];
        double excess = row->value[SUMMARY_MAX] - row->value[SUMMARY_MEAN];
        bool is_part = row->value[SUMMARY_MEAN] < nearly_all * regions->run_s ||
                       text_is(finding.summary->metric, "self_s");
        if (excess > finding.stake && is_part && dict_find(&others, row->name) == NOT_FOUND) {
            finding.stake = excess;
            finding.rows[0] = row;
            finding.count = 1;
        }
    }
    dict_free(&others);
    add_if_over(diagnosis, finding, least_excess);
}

void find_in_regions(Diagnosis *diagnosis) {
    find_io(diagnosis);
    find_short_calls(diagnosis);
    find_largest(diagnosis);
    if (diagnosis->has_ranks)
        return;
    add_if_over(diagnosis, largest_of_class(diagnosis, TOPIC_COMM_REGIONS, CLASS_COMM), least_comm);
    /* A component's time may be a mean over ranks that work and ranks that wait. */
    if (!diagnosis->has_layout)
        find_uneven_region(diagnosis);
}
