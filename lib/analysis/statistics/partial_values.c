#include "analysis/statistics/partial.h"
#include "base/print.h"

/* Reads a word, or starts one. A dash is an unknown value; true if there is a known one. */
static bool next_word(Values *values, bool known, Text *word) {
    if (!values->written) {
        *word = text_take_word(&values->unread);
        return !text_is(*word, "-");
    }
    if (values->written->count)
        buffer_add_byte(values->written, ' ');
    if (!known)
        buffer_add_byte(values->written, '-');
    return known;
}

static void values_maybe_count(Values *values, Count *count) {
    Text word = {0};
    count->unknown = !next_word(values, !count->unknown, &word);
    if (count->unknown)
        return;
    if (values->written)
        print_count(values->written, count->value);
    else
        values->malformed |= !number_parse_count(word, &count->value);
}

void values_count(Values *values, uint64_t *count) {
    Count known = {*count, false};
    values_maybe_count(values, &known);
    values->malformed |= known.unknown;
    *count = known.value;
}

void values_index(Values *values, Index *index) {
    Count count = *index == NO_INDEX ? UNKNOWN_COUNT : (Count){(uint64_t)*index, false};
    values_maybe_count(values, &count);
    values->malformed |= count.value > INT32_MAX;
    *index = count.unknown || count.value > INT32_MAX ? NO_INDEX : (Index)count.value;
}

/* Seventeen digits bring back the same double. Squares can pass the stream's limit on numbers, so
 * this is strtod's job. */
static void values_real(Values *values, double *real) {
    Text word = {0};
    if (!next_word(values, isfinite(*real), &word)) {
        *real = UNKNOWN;
    } else if (values->written) {
        buffer_format(values->written, "%.17g", *real);
    } else {
        char digits[32] = "";
        char *end = NULL;
        put_text(digits, text_head(word, sizeof digits - 1));
        *real = strtod(digits, &end);
        values->malformed |=
            word.len == 0 || (size_t)(end - digits) != word.len || !isfinite(*real);
    }
}

static void values_sum(Values *values, Sum *sum) {
    values_real(values, &sum->rounded);
    values_real(values, &sum->error);
}

static void values_sample(Values *values, Sample *sample) {
    values_real(values, &sample->value);
    values_index(values, &sample->rank);
    values_index(values, &sample->thread);
}

static void values_moments(Values *values, Moments *moments) {
    values_count(values, &moments->n);
    values_sum(values, &moments->sum);
    values_sum(values, &moments->squares);
    values_sample(values, &moments->min);
    values_sample(values, &moments->max);
}

void values_run(Values *values, Run *run) {
    values_moments(values, &run->wall);
    values_sum(values, &run->self);
    values_real(values, &run->largest_incl);
    values_index(values, &run->last_thread);
}

void values_facts(Values *values, double facts[RUN_FACTS]) {
    for (size_t i = 0; i < RUN_FACTS; i++)
        values_real(values, &facts[i]);
}

void values_group(Values *values, Group *group, Index *lowest_absent_rank) {
    uint64_t ranks = group->ranks;
    uint64_t threads = group->threads;
    values_moments(values, &group->samples);
    values_sum(values, &group->incl);
    values_sum(values, &group->self);
    values_sum(values, &group->all_threads);
    values_maybe_count(values, &group->calls);
    values_count(values, &ranks);
    values_count(values, &threads);
    values_index(values, lowest_absent_rank);
    values->malformed |= ranks > UINT32_MAX;
    group->ranks = (uint32_t)ranks;
    group->threads = (uint32_t)threads;
}
