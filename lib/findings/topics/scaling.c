#include "findings/topics/topics.h"
#include "render/tables/tables.h"

/* What loses the most in runs of several sizes. It comes before all other findings. */
/* A test of scaling is short, so its start-up loses more than it would in production. The time loop
 * is therefore named first. */
static void say_loss(Finding *finding, const Scaling *scaling) {
    bool is_loop = scaling->losing_loop != NOT_FOUND;
    const ScaledRegion *region =
        &scaling->regions.items[is_loop ? scaling->losing_loop : scaling->most_lost];
    const ScalePoint *first = region->points;
    const ScalePoint *last = &region->points[region->largest];
    if (is_loop)
        say(&finding->claim, "The time loop scales with an efficiency of %.0f%%.",
            100 * point_efficiency(region, last, false));
    else if (ARRAY_LAST(scaling->runs).seconds > scaling->runs.items[0].seconds)
        say(&finding->claim, "The run on most ranks takes longer than that on fewest.");
    else
        say(&finding->claim, "%s loses the most as ranks are added.", NAME(region->path));
    say(&finding->detail,
        "%s takes %s on %s and %s on %s, which is %s more than perfect scaling would give.",
        NAME(region->path), SECONDS(first->value), COUNTED(first->ranks, "rank"),
        SECONDS(last->value), COUNTED(last->ranks, "rank"), SECONDS(point_lost(region, last)));
    if (scaling->has_repeats)
        say(&finding->detail, " Of runs of one size, the fastest counts.");
}

void find_scaling(Document *document, const Diagnosis *diagnosis) {
    const Scaling *scaling = &diagnosis->comparison.scaling;
    if (diagnosis->comparison.kind != COMPARED_BY_SIZE)
        return;
    Finding *finding = add_finding(document, "scaling", UNKNOWN, "Scaling");
    finding->stake = INFINITY;
    if (scaling->most_lost == NOT_FOUND)
        say(&finding->claim, "No region is known to scale less than perfectly.");
    else
        say_loss(finding, scaling);
    say(&finding->advice, "This holds if all runs solve one problem for the same number of steps; "
                          "if not, give statscale --weak or --per.");
    pipeline_comparison(&finding->pipeline, diagnosis, "statscale --fit --sort lost");

    Section *section = add_section(document, "Scaling", loss_table(scaling), ROWS_SHOWN);
    say(&section->caption, "What each region loses against perfect scaling, as the ");
    say_measure(&section->caption, scaling->measure);
    say(&section->caption, ".");
}
