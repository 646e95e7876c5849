/* Steps are drawn in columns. Each shows every cause's least and most, so no extreme is lost. */
#include "findings/page/figures.h"
#include "findings/page/html.h"

enum { COLUMNS_MAX = 150, SERIES_MAX = 2 };

/* The scale is logarithmic if the dearest step takes so many times the usual one. */
static const double widest_linear = 20;

static const char *const cause_styles[CAUSE_OTHER] = {"work", "start", "end", "io",
                                                      "diag", "comm",  "c5"};

/* A `low` of 0 makes it linear. */
typedef struct {
    double low, high;
} Scale;

static double height_of(Scale scale, double seconds) {
    return 100 * (scale.low > 0 ? log(fmax(1, seconds / scale.low)) / log(scale.high / scale.low)
                                : seconds / scale.high);
}

static void draw_column(Buffer *out, const TimedStep steps[], size_t count, Box box, Scale scale,
                        bool has_cause[]) {
    for (Cause cause = 0; cause < CAUSE_OTHER; cause++) {
        double least = UNKNOWN;
        double most = UNKNOWN;
        for (size_t i = 0; i < count; i++) {
            least = steps[i].cause == cause ? fmin(least, steps[i].seconds) : least;
            most = steps[i].cause == cause ? fmax(most, steps[i].seconds) : most;
        }
        if (!is_known(most))
            continue;
        has_cause[cause] = true;
        box.height = fmax(2, height_of(scale, most) - height_of(scale, least));
        box.y = fmin(100 - box.height, 100 - height_of(scale, most));
        svg_add_rect(out, cause_styles[cause], box, "%s: %s, from step %d", cause_names[cause],
                     RANGE(least, most), steps[0].number);
    }
}

static void draw_series(Buffer *out, const CauseRow *row, bool has_cause[]) {
    const TimedStep *steps = row->series->steps.items;
    size_t count = row->series->steps.count;
    size_t columns = SMALLER(count, COLUMNS_MAX);
    Scale scale = {INFINITY, 0};
    for (size_t i = 0; i < count; i++)
        scale = (Scale){steps[i].seconds > 0 ? fmin(scale.low, steps[i].seconds) : scale.low,
                        fmax(scale.high, steps[i].seconds)};
    scale.low = scale.high > widest_linear * fmax(scale.low, row->usual_s) ? scale.low : 0;

    say(out,
        "<figure class=\"plot\"><div class=\"up\"><span>%s</span><span>%s</span></div><svg "
        "role=\"img\">",
        SECONDS(scale.high), scale.low > 0 ? SECONDS(scale.low) : "0");
    for (size_t column = 0; column < columns; column++) {
        size_t first = column * count / columns;
        Box box = {.x = 100 * (double)column / (double)columns, .width = 100 / (double)columns};
        draw_column(out, &steps[first], (column + 1) * count / columns - first, box, scale,
                    has_cause);
    }
    say(out, "</svg><div class=\"across\"><span>step %d</span><span>%s", steps[0].number,
        HTML_NAME(row->series->name));
    say(out, "%s</span><span>%d</span></div></figure>\n",
        scale.low > 0 ? ", with time on a log scale" : "", steps[count - 1].number);
}

void figure_steps(Buffer *out, const Diagnosis *diagnosis) {
    const StepSum *sum = &diagnosis->step_sum;
    bool has_cause[CAUSES] = {false};
    for (size_t i = 0, drawn = 0; i < sum->rows.count && drawn < SERIES_MAX; i++) {
        const CauseRow *row = &sum->rows.items[i];
        if (row->cause == CAUSE_ORDINARY && row->seconds > (drawn ? sum->total_s / 10 : 0)) {
            draw_series(out, row, has_cause);
            drawn++;
        }
    }
    say(out, "<p class=\"legend\">");
    for (Cause cause = 0; cause < CAUSE_OTHER; cause++)
        if (has_cause[cause])
            html_add_key(out, cause_styles[cause], cause_names[cause]);
    say(out, "</p>\n");
}
