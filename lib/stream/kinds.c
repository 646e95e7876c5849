#include "stream/kinds.h"

#include "base/number.h"

/* clang-format off */
static const Column timer[TIMER_COLUMNS] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"rank", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, true},
    {"thread", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"calls", TYPE_COUNT, UNIT_NONE, COMBINE_SUM, false},
    {"incl_s", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"self_s", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"wall_s", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, true},
    {"path", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, true},
};

/* What converters append to timers with --column. */
static const Column timer_extras[] = {
    {"call_mean", TYPE_REAL, UNIT_SECONDS, COMBINE_BY_CALLS, false},
    {"call_min", TYPE_REAL, UNIT_SECONDS, COMBINE_MIN, false},
    {"call_max", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"rss_mb", TYPE_REAL, UNIT_MEGABYTES, COMBINE_MAX, false},
    {"heap_mb", TYPE_REAL, UNIT_MEGABYTES, COMBINE_MAX, false},
    {"overhead_pct", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {"size", TYPE_COUNT, UNIT_NONE, COMBINE_SUM, false},
    {"mips", TYPE_REAL, UNIT_NONE, COMBINE_BY_TIME, false},
    {"mflops", TYPE_REAL, UNIT_NONE, COMBINE_BY_TIME, false},
    {"shared", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"Called", TYPE_COUNT, UNIT_NONE, COMBINE_SUM, false},
    {"Recurse", TYPE_COUNT, UNIT_NONE, COMBINE_SUM, false},
    {"Wall", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"Wallclock", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"max", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"min", TYPE_REAL, UNIT_SECONDS, COMBINE_MIN, false},
    {"usr", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"Usr", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"sys", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"usr+sys", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"selfOH", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"self_OH", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"parentOH", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"parent_OH", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"AVG_MPI_BYTES", TYPE_COUNT, UNIT_BYTES, COMBINE_BY_CALLS, false},
    {"user", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"system", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"cpu_s", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"subrs", TYPE_COUNT, UNIT_NONE, COMBINE_SUM, false},
    {"throttled", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"domain", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"step", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"steps", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"dt", TYPE_REAL, UNIT_SECONDS, COMBINE_BY_CALLS, false},
    {"tasks", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"num", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {0},
};

static const Column summary[SUMMARY_COLUMNS] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"metric", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, true},
    {"pct", TYPE_REAL, UNIT_PERCENT, COMBINE_SUM, false},
    {"mean", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"min", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MIN, false},
    {"max", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"stdev", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"excess", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"imbal_pct", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {"sum", TYPE_REAL, UNIT_OF_METRIC, COMBINE_SUM, false},
    {"n", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"ranks", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"threads", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"calls", TYPE_COUNT, UNIT_NONE, COMBINE_SUM, false},
    {"per_call", TYPE_REAL, UNIT_OF_METRIC, COMBINE_BY_CALLS, false},
    {"min_rank", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"min_thread", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"max_rank", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"max_thread", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"incl_s", TYPE_REAL, UNIT_SECONDS, COMBINE_OUTERMOST, false},
    {"self_s", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"run_ranks", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"run_s", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, true},
    {"path", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, true},
};

/* What converters append to summaries with --column. */
static const Column summary_extras[] = {
    {"call_mean", TYPE_REAL, UNIT_SECONDS, COMBINE_BY_CALLS, false},
    {"call_min", TYPE_REAL, UNIT_SECONDS, COMBINE_MIN, false},
    {"call_max", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"incl_mean", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"incl_min", TYPE_REAL, UNIT_SECONDS, COMBINE_MIN, false},
    {"incl_max", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"median", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"rank0_s", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"s_per_day", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"time_pct", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {0},
};

static const Column request[REQUEST_COLUMNS] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"step", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, true},
    {"rank", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, true},
    {"peer", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, true},
    {"op", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, true},
    {"subtype", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"tag", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, true},
    {"bytes", TYPE_COUNT, UNIT_BYTES, COMBINE_SUM, true},
    {"posted", TYPE_REAL, UNIT_OF_LOG, COMBINE_MAX, true},
    {"done", TYPE_REAL, UNIT_OF_LOG, COMBINE_MAX, false},
    {"unit", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

static const Column message[MESSAGE_COLUMNS] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"step", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"src", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"dst", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"subtype", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"tag", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"bytes", TYPE_COUNT, UNIT_BYTES, COMBINE_SUM, false},
    {"send_posted", TYPE_REAL, UNIT_OF_LOG, COMBINE_MAX, false},
    {"send_done", TYPE_REAL, UNIT_OF_LOG, COMBINE_MAX, false},
    {"recv_posted", TYPE_REAL, UNIT_OF_LOG, COMBINE_MAX, false},
    {"recv_done", TYPE_REAL, UNIT_OF_LOG, COMBINE_MAX, false},
    {"latency", TYPE_REAL, UNIT_OF_LOG, COMBINE_SUM, false},
    {"lateness", TYPE_REAL, UNIT_OF_LOG, COMBINE_SUM, false},
    {"unit", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

/* What statsum makes of records that are not timers, or of timers with --by. */
static const Column statistics[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"metric", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"pct", TYPE_REAL, UNIT_PERCENT, COMBINE_SUM, false},
    {"mean", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"min", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MIN, false},
    {"max", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"stdev", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"sum", TYPE_REAL, UNIT_OF_METRIC, COMBINE_SUM, false},
    {"n", TYPE_COUNT, UNIT_NONE, COMBINE_SUM, false},
};

static const Column change[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"base", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"metric", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"before", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"after", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"delta", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"delta_pct", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {"status", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"path", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

static const Column scaling[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"metric", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"ranks", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"value", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"speedup", TYPE_REAL, UNIT_NONE, COMBINE_MAX, false},
    {"efficiency", TYPE_REAL, UNIT_NONE, COMBINE_MAX, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"path", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

static const Column scaling_fit[] = {
    {"lost_s", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"fit_s", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"holdout_pct", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {0},
};

static const Column gate[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"metric", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"verdict", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"gated", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"base", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"noise", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"limit", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"value", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"delta", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false},
    {"delta_pct", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"path", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

static const Column layout[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"first_rank", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"ranks", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"threads", TYPE_COUNT, UNIT_NONE, COMBINE_MAX, false},
    {"busy_s", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"busy_pct", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {"years_per_day", TYPE_REAL, UNIT_NONE, COMBINE_MAX, false},
    {"loop_s", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"cost", TYPE_REAL, UNIT_NONE, COMBINE_MAX, false},
};

static const Column balance[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"role", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"ranks", TYPE_COUNT, UNIT_NONE, COMBINE_SUM, false},
    {"rank_list", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"work_mean", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"work_max", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"max_rank", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"comm_mean", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"span_s", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"load_balance", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {"comm_eff", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {"parallel_eff", TYPE_REAL, UNIT_PERCENT, COMBINE_MAX, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

static const Column region_balance[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"role", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"class", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"mean", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"stdev", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"gain_s", TYPE_REAL, UNIT_SECONDS, COMBINE_MAX, false},
    {"against", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"against_r", TYPE_REAL, UNIT_NONE, COMBINE_MAX, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"path", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

static const Column outlier[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"role", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"rank", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"finding", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"ratio", TYPE_REAL, UNIT_NONE, COMBINE_MAX, false},
    {"extra_s", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
    {"name", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"path", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

static const Column map[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"rank", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"x", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"y", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"value", TYPE_REAL, UNIT_SECONDS, COMBINE_SUM, false},
};

static const Column blame[] = {
    {"run", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
    {"step", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"src", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"dst", TYPE_INDEX, UNIT_NONE, COMBINE_MAX, false},
    {"wait", TYPE_REAL, UNIT_OF_LOG, COMBINE_SUM, false},
    {"unit", TYPE_TEXT, UNIT_NONE, COMBINE_MAX, false},
};

#define COLUMNS(list) list, COUNT_OF(list)

static const Schema schemas[KINDS] = {
    [KIND_OTHER] = {"other records", NULL, 0, NULL, NULL},
    [KIND_TIMER] = {"timers", COLUMNS(timer), "rank name|path !metric !finding", timer_extras},
    [KIND_SUMMARY] = {"summaries", COLUMNS(summary), "metric mean name|path ranks|run_s|!n|!stdev", summary_extras},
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
};
/* clang-format on */

static const Column undeclared = {"", TYPE_REAL, UNIT_UNDECLARED, COMBINE_SUM, false};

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
    static const Column percentile = {"p", TYPE_REAL, UNIT_OF_METRIC, COMBINE_MAX, false};
    size_t index = schema_find(kind, name);
    if (index != NOT_FOUND)
        return &schemas[kind].columns[index];
    for (const Column *column = schemas[kind].optional; column && column->name; column++)
        if (text_is(name, column->name))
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
