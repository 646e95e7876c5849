#include "render/write/wording.h"

#include "analysis/steps/steps.h"
#include "base/display.h"
#include "base/print.h"

enum { NAME_ROOM = 90, RANK_LIST_ROOM = 20 };

int places_for(double largest, bool seconds) {
    int places = 3;
    for (; largest > 0 && largest < 0.1 && places < COMPUTED_PLACES; largest *= 10)
        places++;
    for (; largest >= (seconds ? 1e4 : 10) && places > 0; largest /= 10)
        places--;
    return places;
}

int time_places(double largest) {
    return largest >= 100 ? 1 : largest >= 10 ? 2 : places_for(largest, true);
}

int places_of_four_digits(double value) {
    return places_for(fabs(value), false);
}

Phrase phrase(const char *format, ...) {
    Phrase made;
    WITH_ARGUMENTS(format, vsnprintf(made.text, sizeof made.text, format, arguments));
    return made;
}

/* Numbers */

Phrase seconds_phrase(double seconds) {
    seconds = as_printed(seconds);
    int places = seconds == 0 ? 0 : places_for(seconds, true);
    if (seconds >= 1)
        places = seconds >= 10 ? 1 : 2;
    return phrase("%.*f s", places, seconds);
}

Phrase range_phrase(double least, double most) {
    Phrase low = seconds_phrase(least);
    Phrase high = seconds_phrase(most);
    if (strcmp(low.text, high.text) == 0)
        return high;
    return least == 0 ? phrase("up to %s", high.text)
                      : phrase("%.*s to %s", (int)strlen(low.text) - 2, low.text, high.text);
}

Phrase duration_phrase(double seconds) {
    if (seconds < 2 * 60)
        return seconds_phrase(seconds);
    if (seconds < 2 * 3600)
        return phrase("%.3g minutes", seconds / 60);
    if (seconds < 2 * SECONDS_A_DAY)
        return phrase("%.3g hours", seconds / 3600);
    return phrase(seconds < 100 * SECONDS_A_DAY ? "%.3g days" : "%.0f days",
                  seconds / SECONDS_A_DAY);
}

Phrase call_time_phrase(double seconds) {
    static const char *const units[] = {" s", "ms", "us", "ns"};
    size_t unit = 0;
    for (; seconds != 0 && fabs(seconds) < 0.9995 && unit + 1 < COUNT_OF(units); unit++)
        seconds *= 1000;
    int places = (fabs(seconds) < 9.995) + (fabs(seconds) < 99.95);
    return phrase("%.*f %s", places, fabs(seconds) < 0.005 ? 0 : seconds, units[unit]);
}

Phrase unit_phrase(double value, Text unit) {
    if (text_is(unit, "s"))
        return seconds_phrase(value);
    if (text_is(unit, "tick"))
        return phrase("%.0f ticks", value);
    int places = places_of_four_digits(value);
    return unit.len ? phrase("%.*f %s", places, value, NAME(unit)) : phrase("%.*f", places, value);
}

const char *in_units(Text unit) {
    if (text_is(unit, "s"))
        return ", in seconds";
    return text_is(unit, "tick") ? ", in ticks" : "";
}

Phrase counted_phrase(double count, const char *noun) {
    return phrase("%.0f %s%s", count, noun, count == 1 ? "" : "s");
}

void say_signed(Buffer *out, double value, int places) {
    if (is_known(value) && value != 0)
        buffer_add_byte(out, value > 0 ? '+' : '-');
    print_fixed(out, fabs(value), places);
}

void say_change(Buffer *out, double pct) {
    say_signed(out, pct, 1);
    buffer_repeat(out, '%', is_known(pct));
}

/* Names and lists */

/* A long name can do without the place in the source that TAU appends. */
Phrase name_phrase(Text path) {
    Buffer room = {0};
    Text name = path_name(path);
    name = name.len > NAME_ROOM / 2 ? text_head(name, text_find(name, TEXT(" [{"))) : name;
    Text whole = name_display(&room, name.len && !text_is(name, "%00") ? name : TEXT("(empty)"));
    Text shown = display_head(whole, display_width(whole) > NAME_ROOM ? NAME_ROOM - 3 : NAME_ROOM);
    Phrase made = phrase("%.*s%s", (int)shown.len, shown.at, shown.len < whole.len ? "..." : "");
    ARRAY_FREE(room);
    return made;
}

Phrase ranks_phrase(const char *word, Text list) {
    size_t comma = text_find_last(text_head(list, RANK_LIST_ROOM), TEXT(","));
    bool is_cut = list.len > RANK_LIST_ROOM + 3 && comma != NOT_FOUND;
    const char *ending = is_digits(list) ? " " : "s ";
    return phrase("%s%s%.*s%s", word, *word ? ending : "", (int)(is_cut ? comma + 1 : list.len),
                  list.at, is_cut ? "..." : "");
}

Phrase span_phrase(const char *word, RankBounds span) {
    Phrase list =
        span.first == span.last ? phrase("%d", span.first) : phrase("%d-%d", span.first, span.last);
    return ranks_phrase(word, text_of(list.text));
}

const char *list_separator(size_t item, size_t count) {
    if (item == 0)
        return "";
    return item + 1 == count ? " and " : ", ";
}

/* Runs */

void say_metric(Buffer *out, Text metric) {
    if (text_is(metric, "self_s"))
        say(out, "self seconds");
    else if (text_is(metric, "incl_s"))
        say(out, "inclusive seconds");
    else
        name_display(out, metric);
}

void say_measure(Buffer *out, Measure measure) {
    say(out, "%s of ", measure.statistic);
    say_metric(out, measure.metric);
    if (measure.per.len) {
        say(out, " per call of ");
        name_display(out, measure.per);
    }
}

void say_run(Buffer *out, Text label) {
    if (name_display(out, label).len)
        say(out, ": ");
}

void say_run_size(Buffer *out, Text label, double ranks, double threads) {
    name_display(out, label);
    if (is_known(ranks))
        say(out, ": %s", COUNTED(ranks, "rank"));
    if (is_known(ranks) && threads > 1)
        say(out, " x %.0f threads", threads);
}

void say_run_facts(Buffer *out, RunFacts run) {
    say_run_size(out, run.label, run.ranks, UNKNOWN);
    if (is_known(run.seconds))
        say(out, ", %s%s", run.is_largest_region ? "largest region " : "", SECONDS(run.seconds));
}

/* Fitting */

/* Callers after a name go before any of it. */
void say_shortened(Buffer *out, Text text, size_t width) {
    size_t excess = display_width(text) > width ? display_width(text) - width + 3 : 0;
    size_t callers = text_find(text, TEXT("  < "));
    if (excess && callers != NOT_FOUND && display_width(text_head(text, callers)) + 7 > width) {
        say_shortened(out, text_head(text, callers), width);
    } else if (excess) {
        size_t kept = callers == NOT_FOUND ? (width - 3) / 2 : width - 3;
        buffer_add(out, display_head(text, kept));
        say(out, "...");
        buffer_add(out, text_from(text, display_head(text, kept + excess).len));
    } else {
        buffer_add(out, text);
    }
}

/* A line should not break between a number and its unit. */
static bool starts_with_unit(Text text) {
    Text word = text_take_word(&text);
    word.len -= word.len && strchr(".,;", word.at[word.len - 1]);
    return text_is_among(word, TEXT("s ms us ns MB"));
}

Text take_line(Text *text, size_t width) {
    size_t end = text_find_last(display_head(*text, width + 1), TEXT(" "));
    if (display_width(*text) <= width || end == NOT_FOUND || end == 0)
        end = display_head(*text, width).len;
    size_t before = text_find_last(text_head(*text, end), TEXT(" "));
    if (before != NOT_FOUND && starts_with_unit(text_from(*text, end)))
        end = before;
    Text line = text_trim_end(text_head(*text, end));
    *text = text_trim(text_from(*text, end));
    return line;
}
