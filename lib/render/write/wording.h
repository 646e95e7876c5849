/* Words and numbers for people. A sentence is written whole, as in
 *
 *     say(out, "%s takes %s.", NAME(path), SECONDS(mean));
 *
 * Each macro gives a string that lasts to the end of the statement. */
#ifndef RENDER_WRITE_WORDING_H
#define RENDER_WRITE_WORDING_H

#include "analysis/compare/runs.h"
#include "analysis/coupled/run.h"

#define say(out, ...) buffer_format(out, __VA_ARGS__)

typedef struct {
    char text[400];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);

/* "0.663 s" or "8404.2 s": three digits or more. */
#define SECONDS(seconds) (seconds_phrase(seconds).text)
Phrase seconds_phrase(double seconds);

/* "0.187 to 0.201 s", or one time if the two look alike. */
#define RANGE(least, most) (range_phrase(least, most).text)
Phrase range_phrase(double least, double most);

/* "90.0 s", "10 minutes", "2.5 hours" or "30 days". */
#define DURATION(seconds) (duration_phrase(seconds).text)
Phrase duration_phrase(double seconds);

/* The time of one call: three digits, and a unit from s to ns. */
#define CALL_TIME(seconds) (call_time_phrase(seconds).text)
Phrase call_time_phrase(double seconds);

/* A value in the unit of a stream: s, tick, any other, or none. */
#define IN_UNIT(value, unit) (unit_phrase(value, unit).text)
Phrase unit_phrase(double value, Text unit);

/* A value of what several runs are compared by. */
#define VALUE(measure, value) IN_UNIT(value, metric_unit((measure).metric))

/* The name at the end of a path, cut short if it is huge. */
#define NAME(path) (name_phrase(path).text)
Phrase name_phrase(Text path);

/* "1 rank" or "12 ranks". */
#define COUNTED(count, noun) (counted_phrase((double)(count), noun).text)
Phrase counted_phrase(double count, const char *noun);

/* A list of ranks, cut short after a few ranges. */
#define RANK_LIST(list) (ranks_phrase("", list).text)

/* "rank 3" or "ranks 0-7,12". The word is "rank" or "Rank". */
#define RANKS(word, list) (ranks_phrase(word, list).text)
Phrase ranks_phrase(const char *word, Text list);

/* The same for all the ranks from a first to a last. */
#define SPAN(word, span) (span_phrase(word, span).text)
Phrase span_phrase(const char *word, RankBounds span);

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* ", in seconds", ", in ticks", or nothing for any other unit. */
const char *in_units(Text unit);

/* What comes before this item of a list: nothing, ", " or " and ". */
const char *list_separator(size_t item, size_t count);

/* The decimals for a column whose largest magnitude is this. */
int places_for(double largest, bool seconds);

/* The same for seconds, with fewer digits. */
int time_places(double largest);

/* The decimals that give the value about four digits. */
int places_of_four_digits(double value);

/* A number with its sign, also where that is a plus. */
void say_signed(Buffer *out, double value, int places);

/* "+12.3%", or nothing if it is unknown. */
void say_change(Buffer *out, double pct);

/* "self seconds", or a column's own name. */
void say_metric(Buffer *out, Text metric);

/* "mean of self seconds", and with --per "... per call of STEP". */
void say_measure(Buffer *out, Measure measure);

/* "LABEL: " */
void say_run(Buffer *out, Text label);

/* "LABEL: 12 ranks x 3 threads" */
void say_run_size(Buffer *out, Text label, double ranks, double threads);

/* "LABEL: 12 ranks, 0.663 s" */
void say_run_facts(Buffer *out, RunFacts run);

/* Text of at most this width. Long names differ at either end, so the middle goes. */
void say_shortened(Buffer *out, Text text, size_t width);

/* Takes a line of at most this width off the text. It ends at a blank if it can. */
Text take_line(Text *text, size_t width);

#endif
