/* How far runs of several sizes are worth taking. It comes before all other findings. */
#include "findings/topics/topics.h"
#include "render/tables/tables.h"

/* The largest region of the subject's start-up, if that loses more than the loop does. */
static const Region *losing_start_up(const Diagnosis *diagnosis, double loop_loses) {
    const Terms *way = &diagnosis->budget.terms[PART_START];
    return start_up_growth(&diagnosis->comparison.scaling) > fmax(0, loop_loses) && way->count
               ? way->items[0].region
               : NULL;
}

static void claim_efficiency(Finding *finding, const Diagnosis *diagnosis,
                             const ScalePoint *largest) {
    const Scaling *scaling = &diagnosis->comparison.scaling;
    const Region *start = losing_start_up(diagnosis, finding->seconds);
    say(&finding->claim, "The %s is %.0f%% efficient on %s",
        scaling->is_of_loop ? "time loop" : "run",
        100 * point_efficiency(&scaling->whole, largest, false),
        COUNTED(largest->ranks, scaling->unit));
    if (start) {
        say(&finding->claim, ", and start-up loses more, in %s", NAME(start->times.path));
        ARRAY_PUSH(finding->names, path_name(start->times.path));
    }
    if (scaling->culprit.path.len)
        ARRAY_PUSH(finding->names, path_name(scaling->culprit.path));
    say(&finding->claim, ".");
}

void find_scaling(Document *document, const Diagnosis *diagnosis) {
    const Scaling *scaling = &diagnosis->comparison.scaling;
    const ScaledRegion *whole = &scaling->whole;
    if (diagnosis->comparison.kind != COMPARED_BY_SIZE || whole->count < 2 || !whole->has_base)
        return;

    const ScalePoint *largest = &whole->points[whole->largest];
    Finding *finding =
        add_finding(document, "scaling", fmax(0, point_lost(whole, largest)), RUNS_SECTION);
    finding->stake = INFINITY;
    if (seems_one_problem(scaling))
        claim_efficiency(finding, diagnosis, largest);
    else
        say(&finding->claim, "The runs do not seem to be of one problem, so name those that are.");
    say_scaling(&finding->detail, scaling);
    if (scaling->has_repeats)
        say(&finding->detail, " Of runs of one size, the fastest counts.");
    advise(finding, "%s If the problem grows with the ranks, give statscale --weak.",
           SCALING_CAUTION);
    pipeline_comparison(&finding->pipeline, diagnosis, "statscale --loop --sort lost --table");

    Section *section = add_section(document, "Scaling", loss_table(scaling), ROWS_SHOWN);
    say(&section->caption, "What each region loses against perfect scaling, as the ");
    say_measure(&section->caption, scaling->measure);
    say(&section->caption, ".");
}
