#include "render/phrases.h"

#include "stream/name.h"

int places_for(double largest, bool seconds) {
    int places = 3;
    for (; largest > 0 && largest < 0.1 && places < COMPUTED_PLACES; largest *= 10)
        places++;
    for (; largest >= (seconds ? 1e4 : 10) && places > 0; largest /= 10)
        places--;
    return places;
}

void phrase_metric(Buffer *out, Text metric) {
    if (text_is(metric, "self_s"))
        buffer_add(out, TEXT("self seconds"));
    else if (text_is(metric, "incl_s"))
        buffer_add(out, TEXT("inclusive seconds"));
    else
        name_display(out, metric);
}

void phrase_run_size(Buffer *out, Text label, double ranks, double threads) {
    name_display(out, label);
    if (is_known(ranks))
        buffer_format(out, ": %.0f rank%s", ranks, ranks == 1 ? "" : "s");
    if (is_known(ranks) && threads > 1)
        buffer_format(out, " x %.0f threads", threads);
}

void phrase_seconds(Buffer *out, const char *before, double seconds) {
    if (is_known(seconds))
        buffer_format(out, "%s%.*f s", before, places_for(seconds, true), seconds);
}

void phrase_duration(Buffer *out, double seconds) {
    static const char *const units[] = {" s", "ms", "us", "ns"};
    size_t unit = 0;
    for (; seconds != 0 && fabs(seconds) < 0.9995 && unit + 1 < COUNT_OF(units); unit++)
        seconds *= 1000;
    print_fixed(out, seconds, fabs(seconds) < 9.995 ? 2 : fabs(seconds) < 99.95);
    buffer_format(out, " %s", units[unit]);
}

void phrase_signed(Buffer *out, double value, int places) {
    if (is_known(value) && value != 0)
        buffer_add_byte(out, value > 0 ? '+' : '-');
    print_fixed(out, fabs(value), places);
}
