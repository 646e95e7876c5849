/* What limits a coupled run, and the layout to try. */
#include "findings/page/figures.h"
#include "findings/topics/topics.h"
#include "render/tables/tables.h"

/* These come first but for a verdict, in this order. */
static const double uneven_stake = 2e99, layout_stake = 1e99;

/* In a balanced layout, no rank is idle for so much of the loop. */
static const double balanced_idle_pct = 10;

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

/* Returns the component, or NULL. */
static const Component *find_uneven(Document *document, const Diagnosis *diagnosis) {
    double gain = 0;
    const Component *uneven = most_uneven_component(&diagnosis->layout, &gain);
    if (!uneven || !reaches(diagnosis, gain, 0.05))
        return NULL;
    Finding *finding =
        add_finding(document, "imbalance", uneven->main.max - uneven->main.mean, "Components");
    finding->stake = finding_of(document, "startup") ? gain : uneven_stake;
    ARRAY_PUSH(finding->names, uneven->name);
    say(&finding->claim, "%s is uneven across its ranks, and so holds up the run.",
        NAME(uneven->name));
    say(&finding->detail, "It takes %s on its slowest rank, against a mean of %s.",
        SECONDS(uneven->main.max), SECONDS(uneven->main.mean));
    set_gain(finding, "Until other components limit the run, balancing it gains", 0, gain);
    advise(finding, "Share its work more evenly, as by another decomposition.");
    pipeline_summary(&finding->pipeline, diagnosis, false);
    Buffer pattern = {0};
    say(&pattern, "*%.*s*", SHOWN(uneven->name));
    pipeline_pattern(&finding->pipeline, "--match", buffer_text(&pattern));
    ARRAY_FREE(pattern);
    return uneven;
}

static void advise_proposal(Document *document, Finding *finding, const Layout *present,
                            const Proposal *proposal) {
    const Layout *layout = &proposal->layout;
    finding->gain_min = 0;
    finding->gain_max = present->loop.busy_s - layout->loop.busy_s;
    say_proposal(&finding->gain, present, proposal);
    for (size_t i = 0; i < layout->components.count; i++) {
        const Component *own = &layout->components.items[i];
        say(&finding->advice, "%s%s on %s",
            i ? list_separator(i, layout->components.count) : "Try ", NAME(own->name),
            i ? SPAN("", own->span) : SPAN("rank", own->span));
    }
    say(&finding->advice, ". %s The command gives the settings, and with --block N whole nodes.",
        PROPOSAL_CAUTION);
    finding->section = "Layout to try";
    say(&add_section(document, finding->section, proposal_table(present, proposal), TABLE_ROWS_MAX)
             ->caption,
        "The present layout beside a model's estimate for another.");
}

void find_layout(Document *document, const Diagnosis *diagnosis) {
    const Layout *layout = &diagnosis->layout;
    if (!diagnosis->has_layout)
        return;
    show_layout(document, layout);
    const Component *uneven = find_uneven(document, diagnosis);
    Proposal proposal = propose_layout(layout, 1, 0, 1);
    bool proposes = !uneven && proposal.outcome == PROPOSED;
    bool is_balanced = proposal.outcome == NO_BETTER && layout->ranges.count;
    for (size_t i = 0; i < layout->ranges.count; i++)
        is_balanced &= layout->ranges.items[i].idle_pct < balanced_idle_pct;
    double seconds = layout->limit == LIMIT_UNMODELLED ? layout->components.items[0].busy_s
                                                       : fmin(layout->model_s, layout->loop.busy_s);
    if (layout->limit == LIMIT_WAITING)
        seconds = layout->loop.busy_s - seconds;

    Finding *finding = add_finding(document, "layout", seconds, "Components");
    finding->stake = finding_of(document, "startup") || is_balanced ? 0 : layout_stake;
    for (size_t i = 0; i < SMALLER(layout->components.count, RANGE_USERS_MAX); i++)
        if (layout->limit == LIMIT_CHAIN ? layout->chain >> i & 1
                                         : layout->limit == LIMIT_UNMODELLED && i == 0)
            ARRAY_PUSH(finding->names, layout->components.items[i].name);
    say_limit(&finding->claim, &finding->detail, layout);
    if (uneven)
        advise(finding, "Balance %s before you move ranks.", NAME(uneven->name));
    else if (proposes)
        advise_proposal(document, finding, layout, &proposal);
    else if (proposal.outcome == NO_BETTER)
        advise(finding,
               "No other layout on these ranks is estimated to gain 5%%: tune %s, or add ranks.",
               NAME(finding->names.items[0]));
    else if (layout->limit == LIMIT_UNMODELLED &&
             layout->components.items[0].ranks < layout->loop.ranks)
        advise(finding, "If less busy components have ranks of their own, give it some of those.");
    else if (layout->limit == LIMIT_WAITING)
        advise(finding, "Look at the coupling: how often fields are exchanged, in which order, and "
                        "what is not timed.");
    pipeline_filter(&finding->pipeline,
                    proposes ? "statlayout --propose --table" : "statlayout --table");
    if (is_known(diagnosis->options->days))
        say(&finding->pipeline.filters, " --days %.15g", diagnosis->options->days);
    layout_free(&proposal.layout);
}
