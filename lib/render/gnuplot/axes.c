#include "base/display.h"
#include "render/gnuplot/gnuplot.h"
#include "render/write/wording.h"

enum { AXIS_HEIGHT = 66, RUN_TICS_MAX = 24, RUN_LABEL_ROOM = 16, RUN_LABEL_MAX = 32 };

static void write_linear_axis(const Script *script, const char *name, const Axis *axis,
                              bool from_zero) {
    double span = axis->high - axis->low;
    /* In text, the border would overwrite a point in its row. */
    double margin = span > 0 ? span / (script->file ? 40 : 16) : fmax(fabs(axis->low) / 10, 1e-9);
    if (axis->is_whole && margin < 0.5)
        margin = 0.5;
    bool each_number = axis->is_whole && span <= 12 && margin < 1;
    say(&script->out->text, "set %srange [%.17g:%.17g]\nset %stics %s\n", name,
        from_zero ? 0 : axis->low - margin, axis->high + margin, name,
        each_number ? "1" : "autofreq");
}

/* gnuplot numbers only the powers of ten, which leaves a short axis bare. */
static void write_log_axis(const Script *script, const char *name, const Axis *axis) {
    Buffer *text = &script->out->text;
    double ratio = axis->high / axis->low;
    double margin = ratio > 1 ? pow(ratio, script->file ? 1.0 / 24 : 1.0 / 16) : 1.5;
    double low = axis->low / margin;
    double high = axis->high * margin;
    say(text, "set logscale %s\nset %srange [%.17g:%.17g]\n", name, name, low, high);
    if (high / low > 1e4)
        return;
    if (high / low < 2.5) {
        double step = pow(10, floor(log10((high - low) / 2)));
        step *= (high - low) / step > 10 ? 2 : 1;
        say(text, "set %stics %g nologscale\n", name, step);
        return;
    }
    const char *separator = "";
    say(text, "set %stics (", name);
    for (int power = (int)floor(log10(low)); power <= log10(high); power++) {
        for (const char *digit = high / low < 8 ? "123457" : "125"; *digit; digit++) {
            say(text, "%s%ce%d", separator, *digit, power);
            separator = ", ";
        }
    }
    say(text, ")\n");
}

/* Numbers the sizes that were run or predicted, as far as their numbers have room. */
static void write_size_tics(const Script *script, const Panel *panel, const Axis *x) {
    double least_ratio = pow(x->high / x->low, 1.0 / 9);
    const char *separator = "set xtics (";
    for (double size = x->low; size <= x->high;) {
        say(&script->out->text, "%s'%.0f' %.17g", separator, size, size);
        separator = ", ";
        double least = fmax(size * least_ratio, nextafter(size, INFINITY));
        size = x->high >= least ? x->high : INFINITY;
        for (size_t i = 0; i < panel->points.count; i++)
            if (panel->points.items[i].value[AXIS_X] >= least)
                size = fmin(size, panel->points.items[i].value[AXIS_X]);
    }
    output_line(script->out, TEXT(")"));
}

static SharedEnds run_ends(const Plot *plot) {
    return labels_shared_ends(plot->runs.keys.items, plot->runs.keys.count, RUN_LABEL_ROOM);
}

static Text run_label(Buffer *shown, Text label, SharedEnds ends) {
    shown->count = 0;
    label_display(shown, label, ends, RUN_LABEL_MAX);
    return buffer_text(shown);
}

/* The newest run always gets a tic. */
static void write_run_tics(const Script *script, const Plot *plot) {
    size_t count = plot->runs.keys.count;
    size_t most = script->file ? RUN_TICS_MAX : 3;
    size_t step = (count + most - 1) / most;
    SharedEnds ends = run_ends(plot);
    Buffer shown = {0};
    Buffer *text = &script->out->text;
    for (size_t run = (count - 1) % step; run < count; run += step) {
        buffer_add(text, run < step ? TEXT("set xtics (\"") : TEXT(", \""));
        script_add_tic(script, run_label(&shown, plot->runs.keys.items[run], ends));
        say(text, "\" %zu", run + 1);
    }
    output_line(script->out, script->file ? TEXT(") rotate by 45 right") : TEXT(")"));
    ARRAY_FREE(shown);
}

double x_axis_height(const Plot *plot) {
    SharedEnds ends = run_ends(plot);
    Buffer shown = {0};
    size_t longest = 0;
    for (size_t i = 0; i < plot->runs.keys.count; i++) {
        size_t width = display_width(run_label(&shown, plot->runs.keys.items[i], ends));
        longest = LARGER(width, longest);
    }
    ARRAY_FREE(shown);
    return AXIS_HEIGHT + ceil(0.65 * CHARACTER_WIDTH * (double)longest);
}

static void write_axis(const Script *script, const char *name, const Axis *axis, bool from_zero) {
    if (axis->is_log)
        write_log_axis(script, name, axis);
    else
        write_linear_axis(script, name, axis, from_zero);
    say(&script->out->text, "set %slabel \"", name);
    script_add_axis_name(script, axis);
    output_line(script->out, TEXT("\""));
}

void script_write_axes(const Script *script, const Plot *plot, const Panel *panel,
                       const Axis axes[AXES]) {
    write_axis(script, "x", &axes[AXIS_X], plot->kind == PLOT_MESSAGES);
    write_axis(script, "y", &axes[AXIS_Y],
               plot->kind == PLOT_MESSAGES ||
                   (plot->kind == PLOT_SCALING && axes[AXIS_Y].low >= 0));
    if (has_color(panel) && script->file)
        write_axis(script, "cb", &axes[AXIS_COLOR], false);
    if (plot->kind == PLOT_SCALING)
        write_size_tics(script, panel, &axes[AXIS_X]);
    if (plot->kind == PLOT_TREND)
        write_run_tics(script, plot);
}
