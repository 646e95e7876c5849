/* Users' text enters the script only through add_string, and the data blocks hold only numbers. */
#include "render/gnuplot.h"

#include "base/print.h"
#include "render/plot_data.h"
#include "stream/name.h"

#include <ctype.h>
#include <strings.h>

enum { LEGEND_MAX = 20, LABEL_MAX = 60, CELLS_MAX = 512, FEW_POINTS = 500 };

typedef struct {
    const char *extension, *terminal;
    double panel_width, width, height; /* the width is that of a plot alone */
    int font_size;
} Picture;

static const Picture pictures[] = {
    {".png", "pngcairo", 620, 960, 640, 11},
    {".svg", "svg background 'white'", 620, 960, 640, 14},
    {".pdf", "pdfcairo", 5, 7.5, 5, 12},
};

static const Picture *picture_for(const char *file) {
    const char *extension = strrchr(file, '.');
    for (size_t i = 0; extension && i < COUNT_OF(pictures); i++)
        if (strcasecmp(extension, pictures[i].extension) == 0)
            return &pictures[i];
    return NULL;
}

bool gnuplot_can_make(const char *file) {
    return picture_for(file) != NULL;
}

/* Text */

/* gnuplot runs backquotes inside double quotes, and its rule for single ones fails on a leading
 * quote. An octal escape is only ever a character; with its fourth digit, it cannot swallow one. */
static void add_string(Output *out, Text text) {
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.at[i];
        if (byte >= 0x80 || isalnum(byte) || (byte && strchr(" _-+.,:/()[]%", byte)))
            buffer_add_byte(&out->text, text.at[i]);
        else
            buffer_format(&out->text, "\\%04o", byte);
    }
}

static void add_name(Output *out, Text name) {
    Buffer shown = {0};
    Text text = name_display(&shown, name);
    size_t len = text.len < LABEL_MAX ? text.len : LABEL_MAX;
    while (len < text.len && ((unsigned char)text.at[len] & 0xc0) == 0x80)
        len++;
    add_string(out, text_head(text, len));
    add_string(out, len < text.len ? TEXT("...") : TEXT(""));
    ARRAY_FREE(shown);
}

static void add_axis_name(Output *out, const Axis *axis) {
    add_name(out, axis->name);
    if (axis->unit.len) {
        add_string(out, TEXT(" ("));
        add_name(out, axis->unit);
        add_string(out, TEXT(")"));
    }
}

/* Settings */

static void write_terminal(Output *out, const Plot *plot, const char *file) {
    if (!file) {
        output_line(out, TEXT("set terminal dumb noenhanced nofeed size 79,26\nset tics scale 0"));
        return;
    }
    const Picture *picture = picture_for(file);
    double panels = (double)plot->panel_count;
    buffer_format(&out->text, "set terminal %s noenhanced size %g,%g font 'sans,%d'\n",
                  picture->terminal, panels > 1 ? panels * picture->panel_width : picture->width,
                  picture->height, picture->font_size);
    /* A name that starts with '|' would be a command. */
    buffer_format(&out->text, "set output \"%s", file[0] == '/' ? "" : "./");
    add_string(out, text_of(file));
    output_line(out,
                TEXT("\"\nset grid linetype 1 linecolor rgb '#e4e4e4'\n"
                     "set palette defined (0 '#440154', 1 '#31688e', 2 '#35b779', 3 '#fde725')"));
    if (panels > 1)
        buffer_format(&out->text, "set multiplot layout 1,%g\n", panels);
}

/* Ranks against ranks, with a colour, make a matrix. */
static bool is_matrix(const Panel *panel) {
    const Axis *x = &panel->axes[AXIS_X];
    const Axis *y = &panel->axes[AXIS_Y];
    return has_color(panel) && x->is_whole && y->is_whole && x->high - x->low < CELLS_MAX &&
           y->high - y->low < CELLS_MAX;
}

static void write_axis(Output *out, const char *name, const Axis *axis, bool from_zero,
                       bool as_text) {
    double span = axis->high - axis->low;
    /* In text, the border would overwrite a point in its row. */
    double margin = span > 0 ? span / (as_text ? 16 : 40) : fmax(fabs(axis->low) / 10, 1e-9);
    if (axis->is_whole && margin < 0.5)
        margin = 0.5;
    buffer_format(&out->text, "set %srange [%.17g:%.17g]\n", name,
                  from_zero ? 0 : axis->low - margin, axis->high + margin);
    bool each_number = axis->is_whole && span <= 12 && margin < 1;
    buffer_format(&out->text, "set %stics %s\nset %slabel \"", name, each_number ? "1" : "autofreq",
                  name);
    add_axis_name(out, axis);
    output_line(out, TEXT("\""));
}

static void write_settings(Output *out, const Plot *plot, const Panel *panel, bool as_text) {
    write_axis(out, "x", &panel->axes[AXIS_X], plot->of_messages, as_text);
    write_axis(out, "y", &panel->axes[AXIS_Y], plot->of_messages, as_text);
    const Axis *color = &panel->axes[AXIS_COLOR];
    if (has_color(panel) && !as_text)
        write_axis(out, "cb", color, false, false);
    buffer_format(&out->text, "set title \"%s", panel->title ? panel->title : "");
    /* In text there is no room left of the y axis. */
    if (as_text && !panel->title) {
        add_axis_name(out, &panel->axes[AXIS_Y]);
        add_string(out, TEXT(" against "));
        add_name(out, panel->axes[AXIS_X].name);
    }
    if (as_text && has_color(panel)) {
        add_string(out, TEXT(", 0 to 9: "));
        add_axis_name(out, color);
        buffer_format(&out->text, " from %g to %g", color->low, color->high);
    }
    output_line(out, TEXT("\""));
    if (as_text)
        output_line(out,
                    panel->title ? TEXT("set key below") : TEXT("set key below\nunset ylabel"));
    else if (plot->of_messages)
        output_line(out, TEXT("set key bottom right reverse Left opaque box samplen 1"));
    else
        output_line(out, TEXT("set key outside right top reverse Left samplen 1 width 3"));
}

/* Data */

static void add_style(Output *out, const Panel *panel, uint32_t series, bool as_text,
                      bool in_legend) {
    static const char *const colors[] = {"0072b2", "d55e00", "009e73", "cc79a7",
                                         "e69f00", "56b4e9", "000000"};
    static const int shapes[] = {7, 5, 9};
    if (as_text) {
        buffer_format(&out->text, "with points pointtype '%c'", "*o#x+=%&$s"[series % 10]);
        return;
    }
    buffer_format(&out->text, "with points pointtype %d pointsize %s linecolor ",
                  shapes[series / (has_color(panel) ? 1 : COUNT_OF(colors)) % COUNT_OF(shapes)],
                  in_legend || panel->points.count <= FEW_POINTS ? "1.1" : "0.45");
    if (has_color(panel))
        buffer_add(&out->text, in_legend ? TEXT("rgb 'gray40'") : TEXT("palette"));
    else
        buffer_format(&out->text, "rgb '#%s'", colors[series % COUNT_OF(colors)]);
}

static void add_series(Output *out, const Plot *plot, const Panel *panel, uint32_t series,
                       bool as_text) {
    const Axis *color = &panel->axes[AXIS_COLOR];
    buffer_format(&out->text, "$plot%td_%u using 1:2", panel - plot->panels, (unsigned)series);
    if (has_color(panel) && as_text) {
        buffer_format(&out->text, ":(sprintf('%%.0f', 9 * ($3 - (%.17g)) / %.17g)) with labels",
                      color->low, color->high > color->low ? color->high - color->low : 1);
    } else if (is_matrix(panel)) {
        buffer_add(
            &out->text,
            TEXT(":(0.5):(0.5):3 with boxxyerror fillstyle solid noborder linecolor palette"));
    } else {
        buffer_add(&out->text, has_color(panel) ? TEXT(":3 ") : TEXT(" "));
        add_style(out, panel, series, as_text, false);
    }
    buffer_add(&out->text, TEXT(" notitle"));
    /* The legend gets points of its own, which can be large enough to tell apart. */
    if (plot->series_name.len && plot->series.keys.count <= LEGEND_MAX) {
        buffer_add(&out->text, TEXT(", NaN "));
        add_style(out, panel, series, as_text, true);
        buffer_add(&out->text, TEXT(" title \""));
        add_name(out, plot->series.keys.items[series]);
        buffer_add_byte(&out->text, '"');
    }
}

static void write_panel(Output *out, const Plot *plot, const Panel *panel, bool as_text) {
    const Point *points = panel->points.items;
    for (size_t start = 0; start < panel->points.count;) {
        buffer_format(&out->text, "$plot%td_%u << END\n", panel - plot->panels,
                      (unsigned)points[start].series);
        for (size_t end = series_end(panel, start); start < end; start++) {
            point_write(out, panel, &points[start]);
            output_end_line(out);
        }
        output_line(out, TEXT("END"));
    }
    write_settings(out, plot, panel, as_text);
    bool diagonal = panel->axes[AXIS_X].is_time && panel->axes[AXIS_Y].is_time;
    buffer_add(&out->text, TEXT("plot "));
    if (diagonal)
        buffer_add(&out->text, as_text ? TEXT("x with dots notitle")
                                       : TEXT("x with lines linecolor rgb 'gray50' notitle"));
    for (size_t start = 0; start < panel->points.count; start = series_end(panel, start)) {
        if (diagonal || start > 0)
            output_line(out, TEXT(", \\"));
        add_series(out, plot, panel, points[start].series, as_text);
    }
    output_end_line(out);
}

void gnuplot_write(Output *out, const Plot *plot, const char *file) {
    if (plot->series.keys.count > LEGEND_MAX)
        diag_note(NOWHERE, "%zu series are too many for a legend; select at most %d to get one",
                  plot->series.keys.count, LEGEND_MAX);
    write_terminal(out, plot, file);
    for (size_t i = 0; i < plot->panel_count; i++)
        if (plot->panels[i].points.count)
            write_panel(out, plot, &plot->panels[i], file == NULL);
    if (file && plot->panel_count > 1)
        output_line(out, TEXT("unset multiplot"));
    /* A text plot ends without a newline. */
    if (!file)
        output_line(out, TEXT("set print '-'\nprint ''"));
}
