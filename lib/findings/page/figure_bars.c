#include "findings/page/figures.h"
#include "findings/page/html.h"
#include "render/tables/tables.h"

enum { BARS_MAX = 20 };

typedef struct {
    Buffer label; /* as HTML */
    const char *style;
    double value, min, max; /* the last two may be unknown */
    const char *mark;       /* what min and max show, if not the spread over the ranks */
    bool is_share;          /* the value is a percentage, and not seconds */
} Bar;

typedef ARRAY(Bar) Bars;

/* Returns the label. */
static Buffer *add_bar(Bars *bars, const char *style, double value) {
    ARRAY_PUSH(*bars, (Bar){.style = style, .value = value, .min = UNKNOWN, .max = UNKNOWN});
    return &ARRAY_LAST(*bars).label;
}

static Phrase value_phrase(double value, bool is_share) {
    if (is_share)
        return phrase("%.1f%%", value);
    return phrase("%s", is_known(value) ? SECONDS(value) : "");
}

static void add_without_tags(Buffer *out, Text html) {
    for (bool more = true; more; more = text_skip_past(&html, TEXT(">")))
        buffer_add(out, text_part(html, '<', 0));
}

static void draw_bar(Buffer *out, Bar *bar, double scale) {
    Phrase value = value_phrase(bar->value, bar->is_share);
    say(out, "<div class=\"label\">%s</div><svg role=\"img\"><title>", buffer_string(&bar->label));
    add_without_tags(out, buffer_text(&bar->label));
    say(out, ": %s", value.text);
    bool has_spread = bar->min < bar->max || bar->mark;
    if (bar->mark)
        say(out, "; %s: %s", bar->mark, RANGE(bar->min, bar->max));
    else if (has_spread)
        say(out, " on average, from %s to %s", SECONDS(bar->min), SECONDS(bar->max));
    say(out, "</title><rect class=\"%s\" %s/>", bar->style,
        svg_box((Box){0, 0, scale * bar->value, 100}).text);
    if (has_spread) {
        double from = scale * fmax(0, bar->min);
        double to = scale * fmax(0, bar->max);
        say(out, "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"50%%\" y2=\"50%%\"/>", from, to);
        for (size_t end = 0; end < 2; end++)
            say(out, "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"20%%\" y2=\"80%%\"/>", end ? to : from,
                end ? to : from);
    }
    say(out, "</svg><div class=\"value\">%s</div>\n", value.text);
}

/* Frees the bars. */
static void draw_bars(Buffer *out, Bars *bars) {
    double longest = 0;
    for (size_t i = 0; i < bars->count; i++)
        longest = fmax(longest, fmax(bars->items[i].value, bars->items[i].max));
    say(out, "%s", longest > 0 ? "<figure class=\"rows\">\n" : "");
    for (size_t i = 0; i < bars->count; i++) {
        if (longest > 0)
            draw_bar(out, &bars->items[i], 100 / longest);
        ARRAY_FREE(bars->items[i].label);
    }
    if (bars->count && longest > 0)
        say(out, "<div class=\"across\"><span>0</span><span>%s</span></div></figure>\n",
            value_phrase(longest, bars->items[0].is_share).text);
    ARRAY_FREE(*bars);
}

/* A name on several paths is drawn as the largest of them is. */
static const Region *region_of_row(const Diagnosis *diagnosis, const Summary *row) {
    if (!diagnosis->has_self)
        return region_at(diagnosis, row->path);
    Terms found = {0};
    for (size_t i = 0; i < diagnosis->profile.regions.count; i++) {
        const Region *region = &diagnosis->profile.regions.items[i];
        if (text_equal(tree_name(&diagnosis->profile.tree, i), row->name))
            terms_rank(&found, (Term){region, region->times.self});
    }
    return found.items[0].region;
}

void figure_regions(Buffer *out, const Diagnosis *diagnosis) {
    bool has_part[PARTS] = {false};
    bool has_spread = false;
    Bars bars = {0};
    for (size_t i = 0; i < diagnosis->regions.rows.count && i < ROWS_SHOWN; i++) {
        const Summary *row = &diagnosis->regions.rows.items[i];
        BudgetPart part = part_of(diagnosis, region_of_row(diagnosis, row));
        Buffer *label = add_bar(&bars, part_styles[part], summary_time_per_rank(row));
        html_add_breaking_name(label, row->name);
        html_add_coverage(label, row->value[SUMMARY_RANKS],
                          summary_ranks_read(&diagnosis->regions));
        ARRAY_LAST(bars).min = row->value[SUMMARY_MIN];
        ARRAY_LAST(bars).max = row->value[SUMMARY_MAX];
        has_part[part] = true;
        has_spread |= row->value[SUMMARY_MIN] < row->value[SUMMARY_MAX];
    }
    draw_bars(out, &bars);
    say(out, "<p class=\"legend\">");
    draw_part_keys(out, has_part);
    if (has_spread)
        html_add_key(out, "spread", "from the fastest rank to the slowest");
    say(out, "<span>%s callees.</span></p>\n", diagnosis->has_self ? "Without" : "With");
}

void figure_terms(Buffer *out, const Diagnosis *diagnosis) {
    const Budget *budget = &diagnosis->budget;
    bool has_part[PARTS] = {false};
    Bars bars = {0};
    for (size_t i = 0; i < PARTS; i++) {
        BudgetPart part = parts_in_order[i];
        const Terms *terms = &budget->terms[part];
        for (size_t k = 0; k < terms->count && budget_pct(budget, terms->items[k].seconds) >= 1;
             k++) {
            Buffer *label = add_bar(&bars, part_styles[part], terms->items[k].seconds);
            say(label, "%s", k && is_way_down(part) ? "<small>of which</small> " : "");
            html_add_breaking_name(label, terms->items[k].region->times.path);
            has_part[part] = true;
        }
    }
    if (bars.count == 0)
        return;
    draw_bars(out, &bars);
    say(out, "<p class=\"legend\">");
    draw_part_keys(out, has_part);
    say(out, "<span>The largest regions of each part.</span></p>\n");
}

void figure_runs(Buffer *out, const Diagnosis *diagnosis) {
    const Comparison *comparison = &diagnosis->comparison;
    const Compared *compared = &comparison->compared;
    const char *mark = comparison->kind == COMPARED_BY_SIZE        ? "perfect scaling"
                       : comparison->kind == COMPARED_WITH_HISTORY ? "as fast as before"
                                                                   : NULL;
    const RunFacts *runs = comparison->runs.items;
    size_t count = comparison->runs.count;
    bool is_scaled = false;
    Bars bars = {0};
    Buffer label = {0};
    for (size_t i = count > BARS_MAX ? count - BARS_MAX : 0; i < count; i++) {
        label.count = 0;
        label_display(&label, runs[i].label, compared->label_ends, RUN_LABEL_ROOM);
        Buffer *html = add_bar(&bars, i == comparison->subject ? "work" : "other",
                               mark ? loop_or_run(compared, &runs[i]) : runs[i].seconds);
        html_add_text(html, buffer_text(&label));
        html_add_coverage(html, runs[i].ranks,
                          comparison->kind == COMPARED_WITH_HISTORY ? 0 : INFINITY);
        is_scaled |= runs[i].lengths.is_scaled;

        Bar *bar = &ARRAY_LAST(bars);
        if (comparison->kind == COMPARED_BY_SIZE && comparison->scaling.whole.count) {
            bar->min = bar->max =
                comparison->scaling.whole.points[0].value * runs[0].size / runs[i].size;
        } else if (comparison->kind == COMPARED_WITH_HISTORY && i == comparison->subject) {
            const Judged *total = &comparison->verdicts.rows.items[0];
            bar->min = total->base - total->limit;
            bar->max = total->base + total->limit;
        }
        bar->mark = is_known(bar->min) ? mark : NULL;
    }
    ARRAY_FREE(label);
    draw_bars(out, &bars);
    if (!mark)
        return;
    say(out, "<p class=\"legend\">");
    html_add_key(out, comparison->kind == COMPARED_BY_SIZE ? "tick" : "spread", mark);
    say(out, "<span>The %s%s.</span></p>\n", compared->has_loops ? "time loop" : "whole run",
        is_scaled ? ", scaled to one length" : "");
}

void figure_components(Buffer *out, const Diagnosis *diagnosis) {
    const Layout *layout = &diagnosis->layout;
    if (layout->ranges.count > 1)
        return;
    Bars bars = {0};
    say(add_bar(&bars, "other", layout->loop.busy_s), "the time loop");
    for (size_t i = 0; i < layout->components.count && i < BARS_MAX; i++) {
        const Component *own = &layout->components.items[i];
        say(add_bar(&bars, component_style(own->name), own->busy_s), "%s", HTML_NAME(own->name));
    }
    draw_bars(out, &bars);
}

void figure_senders(Buffer *out, const Diagnosis *diagnosis) {
    Bars bars = {0};
    for (size_t i = 0; i < diagnosis->blame.senders.count && i < ROWS_SHOWN; i++) {
        const SenderBlame *sender = &diagnosis->blame.senders.items[i];
        say(add_bar(&bars, "comm", sender->pct), "rank %d", sender->src);
        ARRAY_LAST(bars).is_share = true;
    }
    draw_bars(out, &bars);
}
