#include "base/display.h"
#include "base/print.h"
#include "render/gnuplot/gnuplot.h"
#include "render/write/wording.h"

enum { CELLS_MAX = 512, FEW_POINTS = 500, FEW_RUNS = 60 };
enum { PLOT_WIDTH = 960, PANEL_WIDTH = 620, PLOT_HEIGHT = 580 };

/* A figure of regions is smaller, so that its text can be read in a paper's column. */
enum { FIGURE_WIDTH = 760, FIGURE_HEIGHT = 440 };

enum { KEY_MARGIN = 60, KEY_SAMPLE_WIDTH = 60 };

/* How something is drawn. */
typedef struct {
    const char *line;  /* its style, or NULL for points */
    const char *color; /* six hexadecimal digits */
    int shape;         /* gnuplot's pointtype */
    char letter;       /* for a plot in text */
} Symbol;

typedef struct {
    Symbol symbol;
    Buffer text;
} KeyEntry;

typedef struct {
    Script script;
    const Plot *plot;
    ARRAY(KeyEntry) key;
} Drawing;

/* Styles */

static const Symbol ideal_symbol = {"dashtype 2", "707070", 0, '.'};
static const Symbol predicted_symbol = {NULL, "404040", 6, '?'};
static const Symbol limit_symbol = {"linewidth 9", "d5e3ee", 0, '-'};
static const Symbol slower_symbol = {NULL, "b2182b", 8, '^'};
static const Symbol faster_symbol = {NULL, "000000", 10, 'v'};

/* The colours stay distinct for colour-blind readers, and the shapes in black and white. */
static Symbol series_symbol(const Panel *panel, uint32_t series) {
    static const char *const colors[] = {"0072b2", "d55e00", "009e73", "cc79a7",
                                         "e69f00", "56b4e9", "000000"};
    static const int shapes[] = {7, 5, 13, 9};
    return (Symbol){NULL, has_color(panel) ? "666666" : colors[series % COUNT_OF(colors)],
                    shapes[series % COUNT_OF(shapes)], "*o#x+=%&$sABCDEFGHJK"[series % LEGEND_MAX]};
}

static bool is_crowded(const Plot *plot, const Panel *panel) {
    if (is_of_regions(plot))
        return panel->points.count > FEW_RUNS * plot->series.keys.count;
    return panel->points.count > FEW_POINTS;
}

/* Ranks against ranks, with a colour, make a matrix. */
static bool is_matrix(const Plot *plot, const Panel *panel) {
    const Axis *x = &panel->axes[AXIS_X];
    const Axis *y = &panel->axes[AXIS_Y];
    return has_color(panel) && !plot->has_lines && !x->is_log && !y->is_log && x->is_whole &&
           y->is_whole && x->high - x->low < CELLS_MAX && y->high - y->low < CELLS_MAX;
}

/* The legend */

/* Returns the entry's text. */
static Buffer *add_entry(Drawing *drawing, Symbol symbol) {
    ARRAY_PUSH(drawing->key, (KeyEntry){.symbol = symbol});
    return &ARRAY_LAST(drawing->key).text;
}

/* A region is shown by its name, with as many callers as tell it from the others drawn. */
static void add_region(Buffer *shown, const Drawing *drawing, Text path) {
    size_t shared = 0;
    for (size_t i = 0; i < drawing->plot->series.keys.count; i++) {
        Text other = drawing->plot->series.keys.items[i];
        Text own = path;
        size_t same = 0;
        while (other.at != path.at && own.len && text_equal(path_pop(&own), path_pop(&other)))
            same++;
        shared = LARGER(same, shared);
    }
    for (size_t i = 0; i <= shared && path.len; i++) {
        buffer_add(shown, i ? TEXT(" < ") : TEXT(""));
        name_display(shown, path_pop(&path));
    }
}

static void add_series_entries(Drawing *drawing) {
    const Plot *plot = drawing->plot;
    for (uint32_t series = 0; series < plot->series.keys.count; series++) {
        Buffer *text = add_entry(drawing, series_symbol(&plot->panels[0], series));
        if (is_of_regions(plot) && text_is(plot->series_name, "path"))
            add_region(text, drawing, plot->series.keys.items[series]);
        else
            name_display(text, plot->series.keys.items[series]);
    }
}

static void add_reference_entries(Drawing *drawing) {
    const Panel *panel = &drawing->plot->panels[0];
    bool any_above = false;
    bool any_other = false;
    for (size_t i = 0; i < panel->references.count; i++) {
        const Reference *reference = &panel->references.items[i];
        bool above = reference->marked > reference->expected;
        if (is_known(reference->marked))
            *(above ? &any_above : &any_other) = true;
    }
    bool is_trend = drawing->plot->kind == PLOT_TREND;
    say(add_entry(drawing, is_trend ? limit_symbol : ideal_symbol), "%s",
        is_trend ? "within the limit" : "ideal scaling");
    if (any_above)
        say(add_entry(drawing, slower_symbol), "slower");
    if (any_other)
        say(add_entry(drawing, is_trend ? faster_symbol : predicted_symbol), "%s",
            is_trend ? "faster" : "predicted");
}

static size_t key_room(const Script *script) {
    return (size_t)(script->width - KEY_MARGIN - KEY_SAMPLE_WIDTH) / CHARACTER_WIDTH;
}

/* The key lies below the plot, and the picture grows by its rows. */
static size_t key_rows(const Drawing *drawing) {
    double widest = 0;
    for (size_t i = 0; i < drawing->key.count; i++)
        widest = fmax(widest, (double)display_width(buffer_text(&drawing->key.items[i].text)));
    double columns =
        (drawing->script.width - KEY_MARGIN) / (KEY_SAMPLE_WIDTH + CHARACTER_WIDTH * widest);
    return (size_t)ceil((double)drawing->key.count / fmax(1, floor(columns)));
}

/* Data */

static void write_reference(Output *out, const Reference *reference) {
    const double values[] = {reference->x, reference->expected, reference->margin,
                             reference->marked};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        buffer_repeat(&out->text, '\t', i > 0);
        if (is_known(values[i]))
            print_real(&out->text, values[i]);
        else
            say(&out->text, "NaN");
    }
    output_end_line(out);
}

/* What the references of a series hold. gnuplot warns of a curve that has no points. */
typedef struct {
    bool has_expected, has_above, has_below, has_prediction;
    const Point *last; /* the series' last point, from which a prediction is drawn */
} Marks;

/* Writes the block $refN of x, expected, margin and marked, and widens the axes to hold it. */
static Marks write_references(Output *out, const Panel *panel, const Point *last, Axis axes[]) {
    Marks marks = {.last = last};
    say(&out->text, "$ref%u << END\n", (unsigned)last->series);
    for (size_t i = 0; i < panel->references.count; i++) {
        const Reference *reference = &panel->references.items[i];
        if (reference->series != last->series)
            continue;
        write_reference(out, reference);
        marks.has_expected |= is_known(reference->expected);
        marks.has_above |= reference->marked > reference->expected;
        marks.has_below |= reference->marked < reference->expected;
        marks.has_prediction |= is_known(reference->marked) && !is_known(reference->expected);
        axis_cover(&axes[AXIS_X], reference->x);
        axis_cover(&axes[AXIS_Y], reference->marked);
        axis_cover(&axes[AXIS_Y], reference->expected);
        axis_cover(&axes[AXIS_Y], reference->expected + reference->margin);
        axis_cover(&axes[AXIS_Y], reference->expected - reference->margin);
    }
    output_line(out, TEXT("END"));
    return marks;
}

/* Writes a block $plotP_S for each series, and its references. */
static void write_data(const Drawing *drawing, const Panel *panel, Axis axes[], Marks marks[]) {
    Output *out = drawing->script.out;
    const Point *points = panel->points.items;
    for (size_t next = 0; next < panel->points.count;) {
        uint32_t series = points[next].series;
        say(&out->text, "$plot%td_%u << END\n", panel - drawing->plot->panels, (unsigned)series);
        for (size_t end = series_end(panel, next); next < end; next++) {
            point_write(out, panel, &points[next]);
            output_end_line(out);
        }
        output_line(out, TEXT("END"));
        if (panel->references.count)
            marks[series] = write_references(out, panel, &points[next - 1], axes);
    }
}

/* Curves. A separator follows each, and write_curves takes the last one back. */

#define SEPARATOR TEXT(", \\\n")

static void end_curve(const Script *script) {
    buffer_add(&script->out->text, SEPARATOR);
}

static void add_points_style(const Script *script, Symbol symbol, const char *size) {
    if (script->file)
        say(&script->out->text, "with points pointtype %d pointsize %s linecolor rgb '#%s'",
            symbol.shape, size, symbol.color);
    else
        say(&script->out->text, "with points pointtype '%c'", symbol.letter);
    end_curve(script);
}

/* What lies behind the points: the ideal line, or the band between the limits. */
static void add_expected(const Drawing *drawing, unsigned series, const char *color) {
    const Script *script = &drawing->script;
    Buffer *text = &script->out->text;
    if (drawing->plot->kind == PLOT_TREND && script->file)
        say(text,
            "$ref%u using 1:2:(0.5):3 with boxxyerror "
            "fillstyle transparent solid 0.16 noborder linecolor rgb '#%s'",
            series, color);
    else if (drawing->plot->kind == PLOT_TREND)
        say(text, "for [side=-1:1:2] $ref%u using 1:($2 + side * $3) with points pointtype '-'",
            series);
    else if (script->file)
        say(text, "$ref%u using 1:2 with lines dashtype 2 linecolor rgb '#%s'", series, color);
    else
        say(text, "$ref%u using 1:2 with dots", series);
    end_curve(script);
}

static void add_marks(const Script *script, unsigned series, const Marks *marks,
                      const char *color) {
    Buffer *text = &script->out->text;
    if (marks->has_above) {
        say(text, "$ref%u using 1:($4 > $2 ? $4 : NaN) ", series);
        add_points_style(script, slower_symbol, "2.6 linewidth 1.5");
    }
    if (marks->has_below) {
        say(text, "$ref%u using 1:($4 < $2 ? $4 : NaN) ", series);
        add_points_style(script, faster_symbol, "2.6 linewidth 1.5");
    }
    if (!marks->has_prediction)
        return;
    double x = marks->last->value[AXIS_X];
    double y = marks->last->value[AXIS_Y];
    if (script->file) {
        say(text,
            "$ref%u using (%.17g):(%.17g):($1 > %.17g ? $1 - %.17g : 0):"
            "($1 > %.17g ? $4 - %.17g : 0) with vectors nohead dashtype '.' linewidth 1.5 "
            "linecolor rgb '#%s'",
            series, x, y, x, x, x, y, color);
        end_curve(script);
    }
    Symbol symbol = predicted_symbol;
    symbol.color = color;
    say(text, "$ref%u using 1:4 ", series);
    add_points_style(script, symbol, "1.3 linewidth 1.5");
}

static void add_series(const Drawing *drawing, const Panel *panel, uint32_t series) {
    const Script *script = &drawing->script;
    const Axis *color = &panel->axes[AXIS_COLOR];
    Buffer *text = &script->out->text;
    Symbol symbol = series_symbol(panel, series);
    const char *size = is_crowded(drawing->plot, panel) ? "0.45" : "1.1";
    ptrdiff_t index = panel - drawing->plot->panels;
    if (drawing->plot->has_lines) {
        say(text, "$plot%td_%u using 1:2 with lines ", index, (unsigned)series);
        if (script->file)
            say(text, "linewidth 1.8 linecolor rgb '#%s'", symbol.color);
        else
            say(text, "linetype 0");
        end_curve(script);
    }
    say(text, "$plot%td_%u using 1:2", index, (unsigned)series);
    if (!has_color(panel)) {
        buffer_add_byte(text, ' ');
        add_points_style(script, symbol, size);
        return;
    }
    if (!script->file)
        say(text, ":(sprintf('%%.0f', 9 * ($3 - (%.17g)) / %.17g)) with labels", color->low,
            color->high > color->low ? color->high - color->low : 1);
    else if (is_matrix(drawing->plot, panel))
        say(text, ":(0.5):(0.5):3 with boxxyerror fillstyle solid noborder linecolor palette");
    else
        say(text, ":3 with points pointtype %d pointsize %s linecolor palette", symbol.shape, size);
    end_curve(script);
}

/* A curve without points has only its entry in the key. */
static void add_key_curve(const Script *script, const KeyEntry *entry) {
    Buffer *text = &script->out->text;
    Buffer title = {0};
    say_shortened(&title, buffer_text(&entry->text), key_room(script));
    say(text, "NaN title \"");
    script_add_string(script, buffer_text(&title));
    say(text, "\" ");
    ARRAY_FREE(title);
    if (!entry->symbol.line) {
        add_points_style(script, entry->symbol, "1.1");
        return;
    }
    say(text, "with lines %s linecolor rgb '#%s'", entry->symbol.line, entry->symbol.color);
    end_curve(script);
}

static void write_curves(const Drawing *drawing, const Panel *panel, const Marks marks[]) {
    const Script *script = &drawing->script;
    say(&script->out->text, "plot ");
    if (panel->axes[AXIS_X].is_time && panel->axes[AXIS_Y].is_time) {
        buffer_add(&script->out->text, script->file ? TEXT("x with lines linecolor rgb 'gray50'")
                                                    : TEXT("x with dots"));
        end_curve(script);
    }
    size_t marked = panel->references.count ? drawing->plot->series.keys.count : 0;
    for (uint32_t series = 0; series < marked; series++)
        if (marks[series].has_expected)
            add_expected(drawing, series, series_symbol(panel, series).color);
    for (size_t start = 0; start < panel->points.count; start = series_end(panel, start))
        add_series(drawing, panel, panel->points.items[start].series);
    for (uint32_t series = 0; series < marked; series++)
        add_marks(script, series, &marks[series], series_symbol(panel, series).color);
    for (size_t i = 0; script->file && i < drawing->key.count; i++)
        add_key_curve(script, &drawing->key.items[i]);
    script->out->text.count -= SEPARATOR.len;
    output_end_line(script->out);
}

/* Panels */

static size_t title_columns(const Script *script) {
    return script->file ? (size_t)script->width / CHARACTER_WIDTH : TEXT_COLUMNS;
}

/* In text there is no room to the left of the y axis, and no colour, so the title names both. */
static void write_title(const Drawing *drawing, const Panel *panel) {
    const Script *script = &drawing->script;
    const Plot *plot = drawing->plot;
    Buffer *text = &script->out->text;
    buffer_add(text, TEXT("set title \""));
    if (plot->title.len && (!script->file || plot->panel_count == 1)) {
        script_add_lines(script, plot->title, title_columns(script));
        buffer_add(text, panel->title || !script->file ? TEXT("\\n") : TEXT(""));
    }
    buffer_add(text, text_of(panel->title ? panel->title : ""));
    if (!script->file && !panel->title) {
        script_add_axis_name(script, &panel->axes[AXIS_Y]);
        script_add_string(script, TEXT(" against "));
        script_add_string(script, text_of(NAME(panel->axes[AXIS_X].name)));
    }
    if (!script->file && has_color(panel)) {
        const Axis *color = &panel->axes[AXIS_COLOR];
        script_add_string(script, TEXT(", 0 to 9: "));
        script_add_axis_name(script, color);
        say(text, " from %g to %g", color->low, color->high);
    }
    output_line(script->out, script->file || panel->title ? TEXT("\"") : TEXT("\"\nunset ylabel"));
}

static void write_panel(const Drawing *drawing, const Panel *panel) {
    Axis axes[AXES];
    Marks marks[LEGEND_MAX] = {{0}};
    memcpy(axes, panel->axes, sizeof axes);
    write_data(drawing, panel, axes, marks);
    script_write_axes(&drawing->script, drawing->plot, panel, axes);
    write_title(drawing, panel);
    write_curves(drawing, panel, marks);
}

static void begin_picture(Drawing *drawing) {
    Script *script = &drawing->script;
    const Plot *plot = drawing->plot;
    Buffer *text = &script->out->text;
    script->width = is_of_regions(plot) ? FIGURE_WIDTH : PLOT_WIDTH;
    if (plot->panel_count > 1)
        script->width = PANEL_WIDTH * (double)plot->panel_count;
    size_t rows = key_rows(drawing);
    double key_height = LINE_HEIGHT * ((double)rows + 0.5);
    double below = key_height + x_axis_height(plot);
    script->height = below + (is_of_regions(plot) ? FIGURE_HEIGHT : PLOT_HEIGHT) +
                     LINE_HEIGHT * (double)script_count_lines(plot->title, title_columns(script));
    script_begin(script);
    say(text, "set grid linetype 1 linecolor rgb '#e4e4e4'\nset bmargin at screen %.5f\n",
        below / script->height);
    say(text,
        "set key at screen %.5f,%.5f left top Left reverse samplen 2 noautotitle maxrows %zu\n",
        KEY_MARGIN / script->width, key_height / script->height, rows);
    if (plot->panel_count > 1) {
        say(text, "set multiplot layout 1,%zu title \"", plot->panel_count);
        script_add_lines(script, plot->title, title_columns(script));
        output_line(script->out, TEXT("\""));
    }
}

static void fill_legend(Drawing *drawing, Remarks *remarks) {
    const Plot *plot = drawing->plot;
    size_t count = plot->series.keys.count;
    if (count > LEGEND_MAX) {
        add_note(remarks, NOWHERE,
                 "%zu series are too many for a legend; select at most %d to get one", count,
                 LEGEND_MAX);
        return;
    }
    if (plot->series_name.len)
        add_series_entries(drawing);
    if (plot->panels[0].references.count)
        add_reference_entries(drawing);
    if (plot->omitted)
        say(add_entry(drawing, (Symbol){NULL, "ffffff", 0, ' '}), STEP_0_NOTE, plot->omitted);
}

/* In text, gnuplot's key would cover the plot, which also ends without a newline. */
static void print_key(const Drawing *drawing) {
    Buffer line = {0};
    script_print(&drawing->script, &line);
    for (size_t i = 0; i < drawing->key.count; i++) {
        say(&line, "  %c  ", drawing->key.items[i].symbol.letter);
        buffer_add(&line, buffer_text(&drawing->key.items[i].text));
        script_print(&drawing->script, &line);
    }
}

void gnuplot_write_points(Output *out, const Plot *plot, const char *file, Remarks *remarks) {
    Drawing drawing = {.script = {.out = out, .file = file}, .plot = plot};
    fill_legend(&drawing, remarks);
    if (file) {
        begin_picture(&drawing);
    } else {
        script_begin(&drawing.script);
        output_line(out, TEXT("unset key"));
    }
    for (size_t i = 0; i < plot->panel_count; i++) {
        if (plot->panels[i].points.count == 0)
            continue;
        write_panel(&drawing, &plot->panels[i]);
        /* Each further panel would draw the key again. */
        output_line(out, TEXT("unset key"));
    }
    if (!file)
        print_key(&drawing);
    else if (plot->panel_count > 1)
        output_line(out, TEXT("unset multiplot"));
    for (size_t i = 0; i < drawing.key.count; i++)
        ARRAY_FREE(drawing.key.items[i].text);
    ARRAY_FREE(drawing.key);
}
