#include "render/gnuplot/gnuplot.h"
#include "render/write/wording.h"

enum { PICTURE_WIDTH = 960, BAR_HEIGHT = 28, MARGIN = 110, NAME_ROOM = 32 };

static void write_names(const Script *script, const Plot *plot) {
    const Panel *panel = &plot->panels[0];
    Buffer *text = &script->out->text;
    Buffer name = {0};
    Buffer shown = {0};
    for (size_t i = 0; i < panel->points.count; i++, name.count = shown.count = 0) {
        say_shortened(&shown,
                      name_display(&name, plot->series.keys.items[panel->points.items[i].series]),
                      NAME_ROOM);
        say(text, "%s\"", i ? ", " : "set ytics scale 0 (");
        script_add_tic(script, buffer_text(&shown));
        say(text, "\" %zu", i + 1);
    }
    output_line(script->out, TEXT(")"));
    ARRAY_FREE(name);
    ARRAY_FREE(shown);
}

void gnuplot_write_bars(Output *out, const Plot *plot, const char *file) {
    const Panel *panel = &plot->panels[0];
    const Axis *axis = &panel->axes[AXIS_Y];
    size_t count = panel->points.count;
    Script script = {out, file, PICTURE_WIDTH, MARGIN + BAR_HEIGHT * (double)count};
    script_begin(&script);
    say(&out->text, "$bars << END\n");
    for (size_t i = 0; i < count; i++) {
        point_write(out, panel, &panel->points.items[i]);
        output_end_line(out);
    }
    say(&out->text, "END\nunset key\nset yrange [%zu:0]\nset xrange [%.17g:%.17g]\nset title \"",
        count + 1, fmin(0, axis->low), fmax(1e-9, 1.03 * axis->high));
    script_add_lines(&script, plot->title, TEXT_COLUMNS);
    say(&out->text, "\"\nset xlabel \"");
    script_add_axis_name(&script, axis);
    say(&out->text, "\"\n");
    write_names(&script, plot);
    if (file)
        output_line(out, TEXT("plot $bars using ($2 / 2):1:(abs($2) / 2):(0.38) with boxxyerror "
                              "fillstyle solid noborder linecolor rgb '#0072b2'"));
    else
        output_line(out, TEXT("plot $bars using (0):1:2:(0) with vectors nohead\nprint ''"));
}
