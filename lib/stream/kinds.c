#include "stream/kinds.h"

static const Column timer[TIMER_COLUMNS] = {
    {"run", TYPE_TEXT, false},    {"rank", TYPE_INDEX, true},   {"thread", TYPE_INDEX, false},
    {"calls", TYPE_COUNT, false}, {"incl_s", TYPE_REAL, false}, {"self_s", TYPE_REAL, false},
    {"wall_s", TYPE_REAL, false}, {"name", TYPE_TEXT, true},    {"path", TYPE_TEXT, true},
};

static const Column summary[SUMMARY_COLUMNS] = {
    {"run", TYPE_TEXT, false},         {"metric", TYPE_TEXT, true},
    {"pct", TYPE_REAL, false},         {"mean", TYPE_REAL, false},
    {"min", TYPE_REAL, false},         {"max", TYPE_REAL, false},
    {"stdev", TYPE_REAL, false},       {"excess", TYPE_REAL, false},
    {"imbal_pct", TYPE_REAL, false},   {"sum", TYPE_REAL, false},
    {"n", TYPE_COUNT, false},          {"ranks", TYPE_COUNT, false},
    {"threads", TYPE_COUNT, false},    {"calls", TYPE_COUNT, false},
    {"per_call", TYPE_REAL, false},    {"min_rank", TYPE_INDEX, false},
    {"min_thread", TYPE_INDEX, false}, {"max_rank", TYPE_INDEX, false},
    {"max_thread", TYPE_INDEX, false}, {"incl_s", TYPE_REAL, false},
    {"self_s", TYPE_REAL, false},      {"run_ranks", TYPE_COUNT, false},
    {"run_s", TYPE_REAL, false},       {"name", TYPE_TEXT, true},
    {"path", TYPE_TEXT, true},
};

static const Column request[REQUEST_COLUMNS] = {
    {"run", TYPE_TEXT, false},  {"step", TYPE_INDEX, true},  {"rank", TYPE_INDEX, true},
    {"peer", TYPE_INDEX, true}, {"op", TYPE_TEXT, true},     {"subtype", TYPE_TEXT, false},
    {"tag", TYPE_INDEX, true},  {"bytes", TYPE_COUNT, true}, {"posted", TYPE_REAL, true},
    {"done", TYPE_REAL, false}, {"unit", TYPE_TEXT, false},
};

static const Column message[] = {
    {"run", TYPE_TEXT, false},       {"step", TYPE_INDEX, false},
    {"src", TYPE_INDEX, false},      {"dst", TYPE_INDEX, false},
    {"subtype", TYPE_TEXT, false},   {"tag", TYPE_INDEX, false},
    {"bytes", TYPE_COUNT, false},    {"send_posted", TYPE_REAL, false},
    {"send_done", TYPE_REAL, false}, {"recv_posted", TYPE_REAL, false},
    {"recv_done", TYPE_REAL, false}, {"latency", TYPE_REAL, false},
    {"lateness", TYPE_REAL, false},  {"unit", TYPE_TEXT, false},
};

static const Schema schemas[] = {
    [KIND_OTHER] = {"other records", NULL, 0},
    [KIND_TIMER] = {"timers", timer, COUNT_OF(timer)},
    [KIND_SUMMARY] = {"summaries", summary, COUNT_OF(summary)},
    [KIND_REQUEST] = {"requests", request, COUNT_OF(request)},
    [KIND_MESSAGE] = {"messages", message, COUNT_OF(message)},
};

const Schema *schema_of(Kind kind) {
    return &schemas[kind];
}

size_t schema_find(Kind kind, Text name) {
    for (size_t i = 0; i < schemas[kind].width; i++)
        if (text_is(name, schemas[kind].columns[i].name))
            return i;
    return NOT_FOUND;
}

static bool has(const Dict *names, const char *name) {
    return dict_find(names, text_of(name)) != NOT_FOUND;
}

/* As in the statistics of records that are not timers. */
static bool has_brief_columns(const Dict *names) {
    return has(names, "n") && has(names, "stdev") && !has(names, "ranks") && !has(names, "run_s");
}

Kind schema_recognise(const Dict *names) {
    bool has_region = has(names, "name") || has(names, "path");
    if (has(names, "metric"))
        return has_region && has(names, "mean") && !has_brief_columns(names) ? KIND_SUMMARY
                                                                             : KIND_OTHER;
    if (has_region && has(names, "rank"))
        return KIND_TIMER;
    if (has(names, "op") && has(names, "posted"))
        return KIND_REQUEST;
    return has(names, "src") && has(names, "latency") ? KIND_MESSAGE : KIND_OTHER;
}

Kind schema_with_width(size_t width) {
    for (size_t kind = KIND_TIMER; kind < COUNT_OF(schemas); kind++)
        if (schemas[kind].width == width)
            return (Kind)kind;
    return KIND_OTHER;
}

void schema_add_header(Buffer *buffer, Kind kind) {
    for (size_t i = 0; i < schemas[kind].width; i++)
        buffer_format(buffer, "%s%s", i ? "\t" : "", schemas[kind].columns[i].name);
}

bool is_timer_time(Text column) {
    return text_is(column, "incl_s") || text_is(column, "self_s");
}

bool is_never_time(Text column) {
    return text_is_among(column, TEXT("calls size mips mflops"));
}

bool is_message_time(Text column) {
    if (!text_skip(&column, TEXT("send_")))
        text_skip(&column, TEXT("recv_"));
    return text_is(column, "posted") || text_is(column, "done") || text_is(column, "latency") ||
           text_is(column, "lateness");
}
