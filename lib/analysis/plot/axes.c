#include "analysis/plot/axes.h"

const char *const message_plot_names[PANELS_MAX + 1] = {"sends", "recvs", "completions", NULL};

static Text unit_of_log(const Reader *reader) {
    Text unit = reader->unit->text;
    return text_is(unit, "s")      ? TEXT("s")
           : text_is(unit, "tick") ? TEXT("ticks")
                                   : TEXT("the log's unit");
}

/* A statistic has the unit of its metric. Where that has none, the metric's name stands for it. */
static void describe_axis(Axis *axis, Plot *plot, const Reader *reader) {
    Unit unit = schema_column(reader->kind, axis->name)->unit;
    if (unit == UNIT_OF_METRIC) {
        axis->unit = arena_copy(&plot->texts, reader_cell(reader, TEXT("metric"))->text);
        unit = metric_column(axis->unit)->unit;
    }
    axis->is_time = unit == UNIT_SECONDS || unit == UNIT_OF_LOG;
    if (unit == UNIT_SECONDS)
        axis->unit = TEXT("s");
    else if (unit == UNIT_OF_LOG && reader_has(reader, reader->unit))
        axis->unit = unit_of_log(reader);
    else if (unit == UNIT_PERCENT)
        axis->unit = TEXT("%25");
}

static void add_panel(Plot *plot, const Reader *reader, const char *title,
                      const char *const columns[]) {
    Panel *panel = &plot->panels[plot->panel_count++];
    panel->title = title;
    for (size_t i = 0; i < AXES; i++) {
        Axis *axis = &panel->axes[i];
        *axis = (Axis){.column = NOT_FOUND, .is_whole = true, .low = INFINITY, .high = -INFINITY};
        if (!columns[i])
            continue;
        axis->column = reader_require(reader, text_of(columns[i]));
        axis->name = arena_copy(&plot->texts, reader->columns.keys.items[axis->column]);
        describe_axis(axis, plot, reader);
    }
}

static void add_message_panels(Plot *plot, const Reader *reader, const PlotOptions *options) {
    static const char *const panels[PANELS_MAX][3] = {
        {"sends: posted to done", "send_posted", "send_done"},
        {"receives: posted to done", "recv_posted", "recv_done"},
        {"completions: send posted to receive done", "send_posted", "recv_done"}};
    plot->of_messages = true;
    for (size_t i = 0; i < PANELS_MAX; i++)
        if (options->message_plot == NOT_FOUND || options->message_plot == i)
            add_panel(plot, reader, panels[i][0],
                      (const char *[]){panels[i][1], panels[i][2], options->columns[AXIS_COLOR]});
    if (!options->series)
        plot->series_name = TEXT("subtype");
}

bool plot_choose_axes(Plot *plot, const Reader *reader, const PlotOptions *options) {
    const char *columns[AXES];
    memcpy(columns, options->columns, sizeof columns);
    if (options->series)
        plot->series_name = text_of(options->series);
    if (reader->kind == KIND_MESSAGE && !columns[AXIS_X] && !columns[AXIS_Y]) {
        add_message_panels(plot, reader, options);
        return true;
    }
    if (options->message_plot != NOT_FOUND)
        return diag_misuse("--plot applies only to messages, and without -x and -y");
    if (reader->kind == KIND_TIMER && !options->series && reader_has(reader, reader->run))
        plot->series_name = TEXT("run");
    if (reader->kind == KIND_TIMER && !columns[AXIS_X])
        columns[AXIS_X] = "rank";
    if (reader->kind == KIND_TIMER && !columns[AXIS_Y]) {
        bool has_self = reader->known[TIMER_SELF]->text.len > 0;
        columns[AXIS_Y] = has_self ? "self_s" : "incl_s";
        if (!has_self)
            diag_note(reader_place(reader), "the first record has no self time, so y is incl_s");
    }
    if (!columns[AXIS_X] || !columns[AXIS_Y])
        return diag_misuse("give both -x and -y for %s", schema_of(reader->kind)->records);
    add_panel(plot, reader, NULL, columns);
    return true;
}
