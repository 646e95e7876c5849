#include "stream/kinds.h"

#include "base/number.h"

static const Column timer[TIMER_COLUMNS] = {TEXT_COLUMN("run"),
                                            REQUIRED_COLUMN("rank", TYPE_INDEX),
                                            INDEX_COLUMN("thread"),
                                            COUNT_COLUMN("calls", COMBINE_SUM),
                                            SECONDS_COLUMN("incl_s", COMBINE_OUTERMOST),
                                            SECONDS_COLUMN("self_s", COMBINE_SUM),
                                            SECONDS_COLUMN("wall_s", COMBINE_MAX),
                                            REQUIRED_COLUMN("name", TYPE_TEXT),
                                            REQUIRED_COLUMN("path", TYPE_TEXT)};

/* What converters append to timers and summaries, where several formats state it or a filter reads
 * it. A format declares the rest of its columns itself. */
static const Column extras[] = {
    /* These are in the order of Fact. */
    COUNT_COLUMN("run_ranks", COMBINE_MAX),
    COUNT_COLUMN("read_ranks", COMBINE_MAX),
    COUNT_COLUMN("run_threads", COMBINE_MAX),
    COUNT_COLUMN("steps", COMBINE_MAX),
    REAL_COLUMN("days", UNIT_NONE),
    REAL_COLUMN("cost", UNIT_NONE),
    SECONDS_COLUMN("start_s", COMBINE_MAX),
    INDEX_COLUMN("root_pe"),
    COUNT_COLUMN("stride", COMBINE_MAX),
    COLUMN("rank_calls", TYPE_REAL, UNIT_NONE, COMBINE_SUM),
    SECONDS_COLUMN("incl_mean", COMBINE_MAX),
    SECONDS_COLUMN("rough_mean", COMBINE_MAX),
    SECONDS_COLUMN("rough_min", COMBINE_MIN),
    COUNT_COLUMN("pes", COMBINE_MAX),

    TEXT_COLUMN("model"),
    SECONDS_COLUMN("call_mean", COMBINE_BY_CALLS),
    SECONDS_COLUMN("call_min", COMBINE_MIN),
    SECONDS_COLUMN("call_max", COMBINE_MAX),
    REAL_COLUMN("rss_mb", UNIT_MEGABYTES),
    TEXT_COLUMN("host"),
    INDEX_COLUMN("step"),
    REAL_COLUMN("model_time", UNIT_NONE),
    TEXT_COLUMN("time_unit"),
    TEXT_COLUMN("event"),
    TIME_COLUMN("idle_s"),
    COUNT_COLUMN("updates", COMBINE_SUM),
    COUNT_COLUMN("omp_threads", COMBINE_MAX),
    {0}};

const char *fact_name(Fact fact) {
    return extras[fact].name;
}

Fact fact_named(Text name) {
    Fact fact = 0;
    while (fact < FACTS && !text_is(name, fact_name(fact)))
        fact++;
    return fact;
}

bool is_default_column(Text name) {
    return fact_named(name) != FACTS || text_is(name, "model");
}

static const Column summary[SUMMARY_COLUMNS] = {
    TEXT_COLUMN("run"),
    REQUIRED_COLUMN("metric", TYPE_TEXT),
    COLUMN("pct", TYPE_REAL, UNIT_PERCENT, COMBINE_SUM),
    REAL_COLUMN("mean", UNIT_OF_METRIC),
    COLUMN("min", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MIN),
    REAL_COLUMN("max", UNIT_OF_METRIC),
    REAL_COLUMN("stdev", UNIT_OF_METRIC),
    REAL_COLUMN("excess", UNIT_OF_METRIC),
    REAL_COLUMN("imbal_pct", UNIT_PERCENT),
    COLUMN("sum", TYPE_REAL, UNIT_OF_METRIC, COMBINE_SUM),
    COUNT_COLUMN("n", COMBINE_MAX),
    COUNT_COLUMN("ranks", COMBINE_MAX),
    COUNT_COLUMN("threads", COMBINE_MAX),
    COUNT_COLUMN("calls", COMBINE_SUM),
    COLUMN("per_call", TYPE_REAL, UNIT_OF_METRIC, COMBINE_BY_CALLS),
    INDEX_COLUMN("min_rank"),
    INDEX_COLUMN("min_thread"),
    INDEX_COLUMN("max_rank"),
    INDEX_COLUMN("max_thread"),
    SECONDS_COLUMN("incl_s", COMBINE_OUTERMOST),
    SECONDS_COLUMN("self_s", COMBINE_SUM),
    COUNT_COLUMN("run_ranks", COMBINE_MAX),
    SECONDS_COLUMN("run_s", COMBINE_MAX),
    REQUIRED_COLUMN("name", TYPE_TEXT),
    REQUIRED_COLUMN("path", TYPE_TEXT)};

static const Column request[REQUEST_COLUMNS] = {
    TEXT_COLUMN("run"),
    REQUIRED_COLUMN("step", TYPE_INDEX),
    REQUIRED_COLUMN("rank", TYPE_INDEX),
    REQUIRED_COLUMN("peer", TYPE_INDEX),
    REQUIRED_COLUMN("op", TYPE_TEXT),
    TEXT_COLUMN("subtype"),
    REQUIRED_COLUMN("tag", TYPE_INDEX),
    {"bytes", TYPE_COUNT, UNIT_BYTES, COMBINE_SUM, true, false},
    {"posted", TYPE_REAL, UNIT_OF_LOG, COMBINE_MAX, true, false},
    REAL_COLUMN("done", UNIT_OF_LOG),
    TEXT_COLUMN("unit")};

static const Column message[MESSAGE_COLUMNS] = {
    TEXT_COLUMN("run"),
    INDEX_COLUMN("step"),
    INDEX_COLUMN("src"),
    INDEX_COLUMN("dst"),
    TEXT_COLUMN("subtype"),
    INDEX_COLUMN("tag"),
    COLUMN("bytes", TYPE_COUNT, UNIT_BYTES, COMBINE_SUM),
    REAL_COLUMN("send_posted", UNIT_OF_LOG),
    REAL_COLUMN("send_done", UNIT_OF_LOG),
    REAL_COLUMN("recv_posted", UNIT_OF_LOG),
    REAL_COLUMN("recv_done", UNIT_OF_LOG),
    COLUMN("latency", TYPE_REAL, UNIT_OF_LOG, COMBINE_SUM),
    COLUMN("lateness", TYPE_REAL, UNIT_OF_LOG, COMBINE_SUM),
    TEXT_COLUMN("unit")};

/* What statsum makes of records that are not timers, or of timers with --by. */
static const Column statistics[] = {TEXT_COLUMN("run"),
                                    TEXT_COLUMN("metric"),
                                    COLUMN("pct", TYPE_REAL, UNIT_PERCENT, COMBINE_SUM),
                                    REAL_COLUMN("mean", UNIT_OF_METRIC),
                                    COLUMN("min", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MIN),
                                    REAL_COLUMN("max", UNIT_OF_METRIC),
                                    REAL_COLUMN("stdev", UNIT_OF_METRIC),
                                    COLUMN("sum", TYPE_REAL, UNIT_OF_METRIC, COMBINE_SUM),
                                    COUNT_COLUMN("n", COMBINE_SUM)};

static const Column change[] = {TEXT_COLUMN("run"),
                                TEXT_COLUMN("base"),
                                TEXT_COLUMN("metric"),
                                REAL_COLUMN("before", UNIT_OF_METRIC),
                                REAL_COLUMN("after", UNIT_OF_METRIC),
                                REAL_COLUMN("delta", UNIT_OF_METRIC),
                                REAL_COLUMN("delta_pct", UNIT_PERCENT),
                                TEXT_COLUMN("status"),
                                TEXT_COLUMN("name"),
                                TEXT_COLUMN("path")};

static const Column scaling[] = {TEXT_COLUMN("run"),
                                 TEXT_COLUMN("metric"),
                                 COUNT_COLUMN("ranks", COMBINE_MAX),
                                 REAL_COLUMN("value", UNIT_OF_METRIC),
                                 REAL_COLUMN("speedup", UNIT_NONE),
                                 REAL_COLUMN("efficiency", UNIT_NONE),
                                 TEXT_COLUMN("name"),
                                 TEXT_COLUMN("path")};

static const Column scaling_fit[] = {SECONDS_COLUMN("lost_s", COMBINE_SUM),
                                     SECONDS_COLUMN("fit_s", COMBINE_SUM),
                                     REAL_COLUMN("holdout_pct", UNIT_PERCENT),
                                     {0}};

static const Column gate[] = {TEXT_COLUMN("run"),
                              TEXT_COLUMN("metric"),
                              TEXT_COLUMN("verdict"),
                              COUNT_COLUMN("gated", COMBINE_MAX),
                              REAL_COLUMN("base", UNIT_OF_METRIC),
                              REAL_COLUMN("noise", UNIT_OF_METRIC),
                              REAL_COLUMN("limit", UNIT_OF_METRIC),
                              REAL_COLUMN("value", UNIT_OF_METRIC),
                              REAL_COLUMN("delta", UNIT_OF_METRIC),
                              REAL_COLUMN("delta_pct", UNIT_PERCENT),
                              TEXT_COLUMN("name"),
                              TEXT_COLUMN("path")};

static const Column layout[] = {TEXT_COLUMN("run"),
                                TEXT_COLUMN("name"),
                                INDEX_COLUMN("first_rank"),
                                COUNT_COLUMN("ranks", COMBINE_MAX),
                                COUNT_COLUMN("threads", COMBINE_MAX),
                                SECONDS_COLUMN("busy_s", COMBINE_MAX),
                                REAL_COLUMN("busy_pct", UNIT_PERCENT),
                                REAL_COLUMN("years_per_day", UNIT_NONE),
                                SECONDS_COLUMN("loop_s", COMBINE_MAX),
                                REAL_COLUMN("cost", UNIT_NONE)};

static const Column balance[] = {TEXT_COLUMN("run"),
                                 INDEX_COLUMN("role"),
                                 COUNT_COLUMN("ranks", COMBINE_SUM),
                                 TEXT_COLUMN("rank_list"),
                                 SECONDS_COLUMN("work_mean", COMBINE_MAX),
                                 SECONDS_COLUMN("work_max", COMBINE_MAX),
                                 INDEX_COLUMN("max_rank"),
                                 SECONDS_COLUMN("comm_mean", COMBINE_MAX),
                                 SECONDS_COLUMN("span_s", COMBINE_MAX),
                                 REAL_COLUMN("load_balance", UNIT_PERCENT),
                                 REAL_COLUMN("comm_eff", UNIT_PERCENT),
                                 REAL_COLUMN("parallel_eff", UNIT_PERCENT),
                                 TEXT_COLUMN("name"),
                                 TIME_COLUMN("gain_max_s")};

static const Column region_balance[] = {TEXT_COLUMN("run"),
                                        INDEX_COLUMN("role"),
                                        TEXT_COLUMN("class"),
                                        SECONDS_COLUMN("mean", COMBINE_SUM),
                                        SECONDS_COLUMN("stdev", COMBINE_MAX),
                                        SECONDS_COLUMN("gain_s", COMBINE_MAX),
                                        TEXT_COLUMN("against"),
                                        REAL_COLUMN("against_r", UNIT_NONE),
                                        TEXT_COLUMN("name"),
                                        TEXT_COLUMN("path"),
                                        TIME_COLUMN("gain_max_s")};

static const Column outlier[] = {TEXT_COLUMN("run"),
                                 INDEX_COLUMN("role"),
                                 INDEX_COLUMN("rank"),
                                 TEXT_COLUMN("finding"),
                                 REAL_COLUMN("ratio", UNIT_NONE),
                                 SECONDS_COLUMN("extra_s", COMBINE_SUM),
                                 TEXT_COLUMN("name"),
                                 TEXT_COLUMN("path")};

static const Column map[] = {TEXT_COLUMN("run"), INDEX_COLUMN("rank"), INDEX_COLUMN("x"),
                             INDEX_COLUMN("y"), SECONDS_COLUMN("value", COMBINE_SUM)};

static const Column blame[] = {TEXT_COLUMN("run"),
                               INDEX_COLUMN("step"),
                               INDEX_COLUMN("src"),
                               INDEX_COLUMN("dst"),
                               COLUMN("wait", TYPE_REAL, UNIT_OF_LOG, COMBINE_SUM),
                               TEXT_COLUMN("unit")};

static const Column budget[] = {TEXT_COLUMN("run"),
                                TEXT_COLUMN("code"),
                                COUNT_COLUMN("ranks", COMBINE_MAX),
                                COUNT_COLUMN("steps", COMBINE_SUM),
                                TIME_COLUMN("run_s"),
                                TIME_COLUMN("start_s"),
                                TIME_COLUMN("loop_s"),
                                TIME_COLUMN("end_s"),
                                TIME_COLUMN("step_s"),
                                TIME_COLUMN("work_s"),
                                TIME_COLUMN("comm_s"),
                                TIME_COLUMN("io_s"),
                                TIME_COLUMN("diag_s"),
                                TIME_COLUMN("untimed_s"),
                                TEXT_COLUMN("name")};

static const Column budget_region[] = {TEXT_COLUMN("run"),     TEXT_COLUMN("phase"),
                                       TEXT_COLUMN("class"),   TEXT_COLUMN("meaning"),
                                       TIME_COLUMN("seconds"), REAL_COLUMN("pct", UNIT_PERCENT),
                                       TEXT_COLUMN("name"),    TEXT_COLUMN("path")};

static const Column finding[] = {TEXT_COLUMN("run"),
                                 INDEX_COLUMN("order"),
                                 TEXT_COLUMN("topic"),
                                 TIME_COLUMN("seconds"),
                                 REAL_COLUMN("pct", UNIT_PERCENT),
                                 TIME_COLUMN("gain_min_s"),
                                 TIME_COLUMN("gain_max_s"),
                                 TEXT_COLUMN("name")};

static const Column step_cause[] = {TEXT_COLUMN("run"),
                                    TEXT_COLUMN("cause"),
                                    COUNT_COLUMN("steps", COMBINE_SUM),
                                    TIME_COLUMN("seconds"),
                                    REAL_COLUMN("pct", UNIT_PERCENT),
                                    TIME_COLUMN("usual_s"),
                                    INDEX_COLUMN("every_steps"),
                                    TIME_COLUMN("every_s"),
                                    INDEX_COLUMN("first"),
                                    INDEX_COLUMN("last"),
                                    TEXT_COLUMN("name")};

static const Column pace[] = {TEXT_COLUMN("run"),
                              COUNT_COLUMN("steps", COMBINE_SUM),
                              REAL_COLUMN("model_time", UNIT_NONE),
                              TIME_COLUMN("elapsed_s"),
                              TIME_COLUMN("step_s"),
                              REAL_COLUMN("speed", UNIT_NONE),
                              TIME_COLUMN("left_s"),
                              TIME_COLUMN("recent_left_s")};

#define COLUMNS(list) list, COUNT_OF(list)

/* clang-format off */
static const Schema schemas[KINDS] = {
    [KIND_OTHER] = {"other records", NULL, 0, NULL, NULL},
    [KIND_TIMER] = {"timers", COLUMNS(timer), "rank name|path !metric !finding", extras},
    [KIND_SUMMARY] = {"summaries", COLUMNS(summary), "metric mean name|path ranks|run_s|!n|!stdev", extras},
    [KIND_REQUEST] = {"requests", COLUMNS(request), "op posted !metric", NULL},
    [KIND_MESSAGE] = {"messages", COLUMNS(message), "src latency !metric", NULL},
    [KIND_STATISTICS] = {"statistics", COLUMNS(statistics), "metric mean|min|max|stdev|sum", NULL},
    [KIND_CHANGE] = {"changes", COLUMNS(change), "before after", NULL},
    [KIND_SCALING] = {"scaling records", COLUMNS(scaling), "ranks speedup|efficiency", scaling_fit},
    [KIND_GATE] = {"verdicts", COLUMNS(gate), "verdict value", NULL},
    [KIND_LAYOUT] = {"layouts", COLUMNS(layout), "name busy_s", NULL},
    [KIND_BALANCE] = {"balance records", COLUMNS(balance), "role work_mean", NULL},
    [KIND_REGION_BALANCE] = {"balance records", COLUMNS(region_balance), "role gain_s", NULL},
    [KIND_OUTLIER] = {"outliers", COLUMNS(outlier), "rank finding", NULL},
    [KIND_MAP] = {"maps", COLUMNS(map), "rank x y value", NULL},
    [KIND_BLAME] = {"blame records", COLUMNS(blame), "src dst wait", NULL},
    [KIND_BUDGET] = {"budgets", COLUMNS(budget), "code work_s", NULL},
    [KIND_BUDGET_REGION] = {"budgets", COLUMNS(budget_region), "phase class meaning", NULL},
    [KIND_FINDING] = {"findings", COLUMNS(finding), "order topic", NULL},
    [KIND_STEP_CAUSE] = {"causes of steps' times", COLUMNS(step_cause), "cause seconds", NULL},
    [KIND_PACE] = {"rates", COLUMNS(pace), "elapsed_s step_s", NULL},
};
/* clang-format on */

static const Column undeclared = COLUMN("", TYPE_REAL, UNIT_UNDECLARED, COMBINE_SUM);

static ColumnFinder *find_format_column;

void schema_learn_columns(ColumnFinder *finder) {
    find_format_column = finder;
}

const Column *find_declared(const Column *list, Text name) {
    for (; list && list->name; list++)
        if (list->unit != UNIT_UNDECLARED && text_is(name, list->name))
            return list;
    return NULL;
}

const Schema *schema_of(Kind kind) {
    return &schemas[kind];
}

size_t schema_find(Kind kind, Text name) {
    for (size_t i = 0; i < schemas[kind].width; i++)
        if (text_is(name, schemas[kind].columns[i].name))
            return i;
    return NOT_FOUND;
}

const Column *schema_column(Kind kind, Text name) {
    static const Column percentile = REAL_COLUMN("p", UNIT_OF_METRIC);
    size_t index = schema_find(kind, name);
    if (index != NOT_FOUND)
        return &schemas[kind].columns[index];
    const Column *column = find_declared(schemas[kind].optional, name);
    if (!column && schemas[kind].optional == extras && find_format_column)
        column = find_format_column(name);
    if (column)
        return column;
    if (kind != KIND_SUMMARY && kind != KIND_STATISTICS)
        return &undeclared;
    /* These two share their columns, and --percentiles adds the family p50, p95 and so on. */
    index = schema_find(KIND_SUMMARY, name);
    if (index != NOT_FOUND)
        return &summary[index];
    return text_skip(&name, TEXT("p")) && is_number(name) ? &percentile : &undeclared;
}

const Column *metric_column(Text metric) {
    static const Kind measured[] = {KIND_TIMER, KIND_MESSAGE, KIND_REQUEST, KIND_BLAME};
    const Column *column = &undeclared;
    for (size_t i = 0; i < COUNT_OF(measured) && column == &undeclared; i++)
        column = schema_column(measured[i], metric);
    return column;
}

bool metric_is_not_seconds(Text metric) {
    Unit unit = metric_column(metric)->unit;
    return unit != UNIT_SECONDS && unit != UNIT_UNDECLARED;
}

Text metric_unit(Text metric) {
    return metric_column(metric)->unit == UNIT_SECONDS ? TEXT("s") : TEXT("");
}

bool is_timer_time(Text metric) {
    size_t column = schema_find(KIND_TIMER, metric);
    return column == TIMER_INCL || column == TIMER_SELF;
}

static bool has_mark(const Dict *names, Text mark) {
    Parts choices = parts_of(mark, '|');
    for (Text name; parts_next(&choices, &name);) {
        bool absent = text_skip(&name, TEXT("!"));
        if ((dict_find(names, name) == NOT_FOUND) == absent)
            return true;
    }
    return false;
}

Kind schema_recognise(const Dict *names) {
    for (size_t kind = KIND_TIMER; kind < KINDS; kind++) {
        Text marks = text_of(schemas[kind].marks);
        Text mark = text_take_word(&marks);
        while (mark.len && has_mark(names, mark))
            mark = text_take_word(&marks);
        if (mark.len == 0)
            return (Kind)kind;
    }
    return KIND_OTHER;
}

Kind schema_with_width(size_t width) {
    for (size_t kind = KIND_TIMER; kind_is_checked((Kind)kind); kind++)
        if (schemas[kind].width == width)
            return (Kind)kind;
    return KIND_OTHER;
}

void schema_add_header(Buffer *buffer, Kind kind) {
    for (size_t i = 0; i < schemas[kind].width; i++)
        buffer_format(buffer, "%s%s", i ? "\t" : "", schemas[kind].columns[i].name);
}
