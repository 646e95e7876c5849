#include "findings/page/figures.h"
#include "findings/page/html.h"

enum { KEYS_MAX = 10 };

/* A range is named beside the picture if it has this percentage of the ranks. */
enum { LEAST_NAMED_PCT = 6 };

const char *component_style(Text name) {
    static const char *const styles[] = {"c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7"};
    static const char *const usual[] = {"OCN",     "ATM", "CPL MED", "LND",
                                        "CHM ROF", "WAV", "GLC",     "ICE"};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        if (text_is_among(name, text_of(usual[i])))
            return styles[i];
    for (size_t i = 0; i < name.len; i++)
        hash = hash_add(hash, (unsigned char)name.at[i]);
    return styles[hash_finish(hash) % COUNT_OF(styles)];
}

static double span_ranks(RankBounds span) {
    return (double)span.last - span.first + 1;
}

static bool spans_overlap(RankBounds a, RankBounds b) {
    return a.first <= b.last && b.first <= a.last;
}

/* Sets the time at which each component is drawn to start, and returns the end of the last. Those
 * with most ranks go first, and each follows all that share its ranks. */
static double stack_components(const Layout *layout, double starts[]) {
    const Component *components = layout->components.items;
    size_t count = layout->components.count;
    double end = layout->loop.busy_s;
    for (size_t i = 0; i < count; i++)
        starts[i] = UNKNOWN;
    for (size_t placed = 0; placed < count; placed++) {
        size_t next = NOT_FOUND;
        for (size_t i = 0; i < count; i++)
            if (!is_known(starts[i]) &&
                (next == NOT_FOUND || components[i].busy_ranks > components[next].busy_ranks))
                next = i;
        double start = 0;
        for (size_t i = 0; i < count; i++)
            if (spans_overlap(components[i].busy_span, components[next].busy_span))
                start = fmax(start, starts[i] + components[i].busy_s);
        starts[next] = start;
        end = fmax(end, start + components[next].busy_s);
    }
    return end;
}

/* The box of these ranks over all the time. */
static Box box_of(const Layout *layout, RankBounds span) {
    RankBounds all = {layout->ranges.items[0].span.first, ARRAY_LAST(layout->ranges).span.last};
    return (Box){0, 100 * (span.first - all.first) / span_ranks(all), 100,
                 100 * span_ranks(span) / span_ranks(all)};
}

static void draw_ranges(Buffer *out, const Layout *layout) {
    say(out, "<div class=\"ranges\">");
    for (size_t i = 0; i < layout->ranges.count; i++) {
        RankBounds span = layout->ranges.items[i].span;
        Box box = box_of(layout, span);
        if (box.height >= LEAST_NAMED_PCT)
            say(out, "<span style=\"top:%.2f%%\">%d-%d</span>", box.y + box.height / 2, span.first,
                span.last);
    }
    say(out, "</div>");
}

void figure_layout(Buffer *out, const Diagnosis *diagnosis) {
    const Layout *layout = &diagnosis->layout;
    double starts[RANGE_USERS_MAX];
    double end = stack_components(layout, starts);
    bool has_waiters = false;
    say(out, "<figure class=\"plot layout\">");
    draw_ranges(out, layout);
    say(out, "<svg role=\"img\" class=\"frames\">\n");
    for (size_t i = 0; i < layout->ranges.count; i++) {
        const RankRange *range = &layout->ranges.items[i];
        has_waiters |= range->waiters != 0;
        Phrase idle = is_known(range->idle_pct) ? phrase("%.1f%% idle", range->idle_pct)
                                                : phrase("not known");
        svg_add_rect(out, range->waiters ? "other" : "idle", box_of(layout, range->span),
                     "ranks %d-%d: %s", range->span.first, range->span.last, idle.text);
    }
    for (size_t i = 0; i < layout->components.count; i++) {
        const Component *component = &layout->components.items[i];

        Box box = box_of(layout, component->busy_span);
        box.x = 100 * starts[i] / end;
        box.width = 100 * component->busy_s / end;
        svg_add_rect(out, component_style(component->name), box, "%s: %s on ranks %d-%d",
                     HTML_NAME(component->name), SECONDS(component->busy_s),
                     component->busy_span.first, component->busy_span.last);
        if (box.height >= LEAST_NAMED_PCT)
            svg_add_label(out, box, component->name);
    }
    say(out,
        "</svg><div class=\"across\"><span>0</span><span>%s</span></div></figure>\n<p "
        "class=\"legend\">",
        SECONDS(end));
    for (size_t i = 0; i < layout->components.count && i < KEYS_MAX; i++) {
        Text name = layout->components.items[i].name;
        html_add_key(out, component_style(name), HTML_NAME(name));
    }
    html_add_key(out, "idle", "idle");
    if (has_waiters)
        html_add_key(out, "other", "not known");
    say(out, "<span>Ranks run down, and time across. Each block is a total over all "
             "steps.</span></p>\n");
}
