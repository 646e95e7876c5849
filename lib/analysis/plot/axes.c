#include "analysis/plot/plot.h"
#include "analysis/steps/steps.h"

const char *const message_plot_names[PANELS_MAX + 1] = {"sends", "recvs", "completions", NULL};

static Text unit_of_log(const Reader *reader) {
    if (text_is(reader->unit->text, "s"))
        return TEXT("s");
    return text_is(reader->unit->text, "tick") ? TEXT("ticks") : TEXT("the log's unit");
}

/* A statistic has the unit of its metric. A metric without a unit is shown by its name. */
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
    bool is_usual = plot->kind != PLOT_SCATTER && text_is(axis->name, "value");
    axis->label = is_usual && axis->is_time ? TEXT("time") : axis->name;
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
    plot->kind = PLOT_MESSAGES;
    for (size_t i = 0; i < PANELS_MAX; i++)
        if (options->message_plot == NOT_FOUND || options->message_plot == i)
            add_panel(plot, reader, panels[i][0],
                      (const char *[]){panels[i][1], panels[i][2], options->columns[AXIS_COLOR]});
    if (!options->series)
        plot->series_name = TEXT("subtype");
}

static void choose_for_timers(Plot *plot, const Reader *reader, const char *columns[]) {
    if (!columns[AXIS_X] && has_steps(reader)) {
        columns[AXIS_X] = "step";
        plot->series_name = plot->series_name.len ? plot->series_name : TEXT("name");
    }
    if (!plot->series_name.len && reader_has(reader, reader->run))
        plot->series_name = TEXT("run");
    if (!columns[AXIS_X])
        columns[AXIS_X] = "rank";
    if (columns[AXIS_Y])
        return;
    bool has_self = reader->known[TIMER_SELF]->text.len > 0;
    columns[AXIS_Y] = has_self ? "self_s" : "incl_s";
    if (!has_self)
        reader_note(reader, "the first record has no self time, so y is incl_s");
}

/* The plots of filters' results, for when no x axis is named. */
typedef struct {
    Kind records;
    PlotKind kind;
    const char *columns[AXES];
    const char *series; /* the columns that can part the series, in order of preference */
} UsualPlot;

static const UsualPlot usual_plots[] = {
    {KIND_MAP, PLOT_MAP, {"x", "y", "value"}, "run"},
    {KIND_SCALING, PLOT_SCALING, {"ranks", "value", NULL}, "path name"},
    {KIND_GATE, PLOT_TREND, {"run", "value", NULL}, "path name"},
};

static void choose_usual_plot(Plot *plot, const Reader *reader, const UsualPlot *usual,
                              const char *columns[]) {
    if (columns[AXIS_X] || (columns[AXIS_Y] && usual->kind == PLOT_MAP))
        return;
    plot->kind = usual->kind;
    plot->has_lines = usual->kind != PLOT_MAP;
    for (size_t i = 0; i < AXES; i++)
        if (!columns[i])
            columns[i] = usual->columns[i];
    Text choices = text_of(usual->series);
    for (Text name; !plot->series_name.len && (name = text_take_word(&choices)).len;)
        if (reader_find(reader, name) != NOT_FOUND)
            plot->series_name = name;
}

static bool choose_panels(Plot *plot, const Reader *reader, const PlotOptions *options) {
    const char *columns[AXES];
    memcpy(columns, options->columns, sizeof columns);
    if (reader->kind == KIND_MESSAGE && !columns[AXIS_X] && !columns[AXIS_Y]) {
        add_message_panels(plot, reader, options);
        return true;
    }
    if (options->message_plot != NOT_FOUND)
        return refuse_option(reader->remarks,
                             "--plot applies only to messages, and without -x and -y");
    if (reader->kind == KIND_TIMER)
        choose_for_timers(plot, reader, columns);
    for (size_t i = 0; i < COUNT_OF(usual_plots); i++)
        if (usual_plots[i].records == reader->kind)
            choose_usual_plot(plot, reader, &usual_plots[i], columns);
    if (!columns[AXIS_X] || !columns[AXIS_Y])
        return refuse_option(reader->remarks, "give both -x and -y for %s",
                             schema_of(reader->kind)->records);
    if (text_is_among(text_of(columns[AXIS_X]), TEXT("name path"))) {
        plot->kind = PLOT_BARS;
        plot->series_name = TEXT("region");
        columns[AXIS_COLOR] = NULL;
    }
    add_panel(plot, reader, NULL, columns);
    return true;
}

bool plot_choose_axes(Plot *plot, const Reader *reader, const PlotOptions *options) {
    plot->title = text_of(options->title ? options->title : "");
    plot->has_lines = options->has_lines;
    if (options->series)
        plot->series_name = text_of(options->series);
    if (!choose_panels(plot, reader, options))
        return false;
    if (plot->kind == PLOT_MAP &&
        (options->is_log[AXIS_X] || options->is_log[AXIS_Y] || options->has_lines || options->bins))
        return refuse_option(reader->remarks,
                             "--logx, --logy, --lines and --bins cannot apply to a map; name the "
                             "axes with -x and -y to get points");
    for (size_t i = 0; i < plot->panel_count; i++)
        for (size_t axis = AXIS_X; axis <= AXIS_Y; axis++)
            plot->panels[i].axes[axis].is_log = options->is_log[axis];
    if (plot->kind == PLOT_SCALING) {
        Axis *y = &plot->panels[0].axes[AXIS_Y];
        plot->panels[0].axes[AXIS_X].is_log = true;
        y->is_log |= !text_is(y->name, "efficiency") && !text_is(y->name, "lost_s") &&
                     !text_is(y->name, "holdout_pct");
    }
    return true;
}
