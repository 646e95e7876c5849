#include "render/run_phrases.h"

#include "stream/kinds.h"
#include "stream/name.h"

void phrase_run_facts(Buffer *out, RunFacts run) {
    phrase_run_size(out, run.label, run.ranks, UNKNOWN);
    phrase_seconds(out, run.is_largest_region ? ", largest region " : ", ", run.seconds);
}

void phrase_measure(Buffer *out, Measure measure) {
    buffer_format(out, "%s of ", measure.statistic);
    phrase_metric(out, measure.metric);
    if (measure.per.len) {
        buffer_add(out, TEXT(" per call of "));
        name_display(out, measure.per);
    }
}

int places_of_four_digits(double value) {
    return places_for(fabs(value), false);
}

void phrase_value(Buffer *out, Measure measure, double value) {
    print_fixed(out, value, places_of_four_digits(value));
    if (metric_column(measure.metric)->unit == UNIT_SECONDS)
        buffer_add(out, TEXT(" s"));
}

void phrase_change(Buffer *out, double pct) {
    phrase_signed(out, pct, 1);
    buffer_repeat(out, '%', is_known(pct));
}
