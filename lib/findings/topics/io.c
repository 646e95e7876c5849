/* Input, output and diagnostics, which a run can often do less of. */
#include "findings/topics/topics.h"

static const double least_share = 0.1;

static void bound_gain(Finding *finding, const Budget *budget) {
    if (budget->profile->shape != SHAPE_OVERLAPPING)
        set_gain(finding, "Doing less of it gains", 0, finding->seconds);
}

void find_io(Document *document, const Diagnosis *diagnosis) {
    const Budget *budget = &diagnosis->budget;
    const Terms *terms = &budget->terms[PART_IO];
    if (reaches(diagnosis, budget->seconds[PART_IO], least_share) && terms->count &&
        !is_of_servers(diagnosis, terms->items[0].region)) {
        Finding *finding = add_class(document, "io", PART_IO, "Input and output take");
        bound_gain(finding, budget);
        advise(finding, "Read and write less, or less often; or use parallel I/O or I/O servers.");
    }
    if (reaches(diagnosis, budget->seconds[PART_DIAG], least_share)) {
        Finding *finding = add_class(document, "diag", PART_DIAG, "Diagnostics take");
        bound_gain(finding, budget);
        advise(finding, "Turn off those that nobody reads.");
    }
}
