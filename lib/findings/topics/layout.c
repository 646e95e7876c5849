#include "findings/page/figures.h"
#include "findings/topics/topics.h"
#include "render/tables/tables.h"

/* What limits a coupled run. */
/* At stake is the time for which the mean rank is idle or, where that is not known, the time of the
 * component that limits the run. */
static double stake_of(const Layout *layout) {
    double stake = layout->ranges.count ? 0 : layout->components.items[0].busy_s;
    for (size_t i = 0; i < layout->ranges.count; i++) {
        const RankRange *range = &layout->ranges.items[i];
        double ranks = (double)range->span.last - range->span.first + 1;
        if (is_known(range->idle_pct))
            stake +=
                layout->loop.busy_s * range->idle_pct / 100 * quotient(ranks, layout->loop.ranks);
    }
    return stake;
}

static void say_limit(Finding *finding, const Layout *layout) {
    const Component *busiest = &layout->components.items[0];
    if (layout->limit == LIMIT_RANGE || layout->limit == LIMIT_BUSIEST_SHARED) {
        const RankRange *range = &layout->ranges.items[layout->busiest_range];
        say(&finding->claim, "The components on %s limit the run.", SPAN("rank", range->span));
        say_users(&finding->detail, layout, range);
        say(&finding->detail, " take turns there, and leave idle %.1f%%", range->idle_pct);
    } else {
        say(&finding->claim, "%s %s.", NAME(busiest->name),
            layout->ranges.count ? "limits the run" : "is the busiest component");
        say(&finding->detail, "It is busy for %s", SECONDS(busiest->busy_s));
    }
    say(&finding->detail, " of the time loop's %s.", SECONDS(layout->loop.busy_s));
}

static void say_idlest(Buffer *out, const Layout *layout) {
    const RankRange *idlest = &layout->ranges.items[layout->idlest_range];
    say(out, " %s", SPAN("Rank", idlest->span));
    if (idlest->users) {
        say(out, " (");
        say_users(out, layout, idlest);
        say(out, ")");
    }
    say(out, " %s idle for %.1f%% of the loop.",
        idlest->span.first == idlest->span.last ? "is" : "are", idlest->idle_pct);
}

static void show_layout(Document *document, const Layout *layout) {
    if (layout->ranges.count > 1) {
        Section *section = add_section(document, "Layout", ranges_table(layout), TABLE_ROWS_MAX);
        say(&section->caption,
            "Components that share ranks run in turn. Idle time includes the exchange of fields.");
        add_figure(document, figure_layout);
    }
    Section *section =
        add_section(document, "Components", components_table(layout), TABLE_ROWS_MAX);
    say(&section->caption, "%s is the time loop.", NAME(layout->loop.name));
    section->folds_table = true;
    add_figure(document, figure_components);
}

void find_layout(Document *document, const Diagnosis *diagnosis) {
    const Layout *layout = &diagnosis->layout;
    if (!diagnosis->has_layout)
        return;
    bool is_first = !finding_of(document, "startup");
    Finding *finding = add_finding(document, "layout", stake_of(layout), "Components");
    finding->stake = is_first ? 1e99 : 0;
    ARRAY_PUSH(finding->names, layout->components.items[0].name);
    say_limit(finding, layout);
    if (finding_of(document, "roles")) {
        say(&finding->advice, "The time loop gets faster only if this does.");
    } else if (layout->has_idle_range) {
        say_idlest(&finding->detail, layout);
        say(&finding->advice, "Move ranks from the idle components to the busy ones.");
    } else if (layout->ranges.count || layout->components.items[0].ranks == layout->loop.ranks) {
        say(&finding->advice,
            "Moving ranks would gain little: tune the busiest component, or add ranks.");
    } else {
        say(&finding->advice,
            "If less busy components have ranks of their own, give it some of those.");
    }

    pipeline_filter(&finding->pipeline, "statlayout --table");
    if (is_known(diagnosis->options->days))
        say(&finding->pipeline.filters, " --days %.15g", diagnosis->options->days);
    show_layout(document, layout);
}
