#include "render/stacks.h"

#include "base/print.h"

typedef struct {
    Text stack;
    double whole, fraction; /* of a microsecond */
} Line;

static int compare_stacks(const void *left, const void *right) {
    return text_compare(((const Line *)left)->stack, ((const Line *)right)->stack);
}

static int compare_fractions(const void *left, const void *right) {
    int order = falling_order(((const Line *)left)->fraction, ((const Line *)right)->fraction);
    return order ? order : compare_stacks(left, right);
}

/* The largest fractions are rounded up, as many as it takes for the counts to add up. */
void stacks_write(Output *out, const Stacks *folded) {
    ARRAY(Line) lines = {0};
    double fractions = 0;
    for (size_t i = 0; i < folded->seconds.count; i++) {
        double microseconds = as_printed(1e6 * sum_value(folded->seconds.items[i]));
        if (microseconds < 0)
            diag_note(NOWHERE, "a negative self time is written as 0");
        microseconds = fmax(microseconds, 0);
        ARRAY_PUSH(lines, (Line){folded->paths.keys.items[i], floor(microseconds),
                                 microseconds - floor(microseconds)});
        fractions += ARRAY_LAST(lines).fraction;
    }
    ARRAY_SORT(lines, compare_fractions);
    for (size_t i = 0; i < lines.count && (double)i + 0.5 <= fractions; i++)
        lines.items[i].whole++;
    ARRAY_SORT(lines, compare_stacks);
    for (size_t i = 0; i < lines.count; i++) {
        buffer_add(&out->text, lines.items[i].stack);
        buffer_add_byte(&out->text, ' ');
        print_fixed(&out->text, lines.items[i].whole, 0);
        output_end_line(out);
    }
    ARRAY_FREE(lines);
}
