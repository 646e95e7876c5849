#include "formats/petsc/row.h"

/* An event's row starts as "%-16s %7d%4.1f %5.4e%4.1f %3.2e", with a blank before each ratio only
 * from 3.19 on. Until then a wide ratio touches the number before it. */
enum { NAME_WIDTH = 16, COUNT_WIDTH = 7, FUSED_RATIO_MIN = 4, PCT_WIDTH = 3, MESSAGE_FIELDS = 3 };

/* Takes a number with these decimals and an exponent of two digits, or else nothing. */
static Text take_scientific(Text *text, size_t places) {
    Text start = text_from(*text, text_indent(*text));
    Text rest = start;
    text_skip(&rest, TEXT("-"));
    if (!text_skip(&rest, TEXT("n/a")) && !text_skip(&rest, TEXT("nan"))) {
        if (text_take_digits(&rest).len != 1 || !text_skip(&rest, TEXT(".")) ||
            text_take_digits(&rest).len != places ||
            !(text_skip(&rest, TEXT("e+")) || text_skip(&rest, TEXT("e-"))) || rest.len < 2 ||
            !is_digits(text_head(rest, 2)))
            return TEXT("");
        rest = text_from(rest, 2);
    }
    *text = rest;
    return text_head(start, start.len - rest.len);
}

static Text take_last_word(Text *text) {
    Text word = text_last_part(*text, ' ');
    *text = text_trim_end(text_head(*text, text->len - word.len));
    return word;
}

/* Where the count touches its ratio, only the count's column parts them. */
static bool split_name_and_count(Text text, PrintedRow *row) {
    row->name = text;
    Text last = take_last_word(&row->name);
    size_t start = text.len - last.len;
    size_t count_end = (row->name.len > NAME_WIDTH ? row->name.len : NAME_WIDTH) + 1 + COUNT_WIDTH;
    bool is_fused = start < count_end && count_end + FUSED_RATIO_MIN <= text.len;
    row->cells[PETSC_COUNT] =
        is_fused ? text_head(last, count_end - start) : take_last_word(&row->name);
    row->cells[PETSC_COUNT_RATIO] = is_fused ? text_from(last, count_end - start) : last;
    return is_digits(row->cells[PETSC_COUNT]) && number_places(row->cells[PETSC_COUNT_RATIO]) == 1;
}

/* The text follows the flops. Percentages of 100 touch their neighbours too. */
static Text time_pct(Text text) {
    text_take_word(&text);
    for (size_t i = 0; i < MESSAGE_FIELDS; i++)
        if (take_scientific(&text, 1).len == 0)
            return TEXT("");
    Text rest = text;
    Text word = text_take_word(&rest);
    if (word.len > PCT_WIDTH)
        return text_trim(text_head(text, PCT_WIDTH));
    return rest.len ? word : TEXT("");
}

/* A name may hold blanks and numbers, so the search is for the time, and goes outwards from it. */
static bool split_event(Text line, PrintedRow *row) {
    line = text_trim(line);
    for (Text rest = line; text_take_word(&rest).len;) {
        Text after = rest;
        row->cells[PETSC_TIME] = take_scientific(&after, 4);
        if (!row->cells[PETSC_TIME].len)
            continue;
        row->cells[PETSC_TIME_RATIO] = text_take_word(&after);
        if (take_scientific(&after, 2).len &&
            split_name_and_count(text_head(line, line.len - rest.len), row)) {
            row->cells[PETSC_PCT] = time_pct(after);
            return true;
        }
    }
    return false;
}

/* A stage's name may hold colons, and its numbers have none. */
static bool split_stage(Text line, PrintedRow *row) {
    line = text_trim(line);
    if (!text_take_digits(&line).len || !text_skip(&line, TEXT(":")))
        return false;
    Text numbers = text_last_part(line, ':');
    row->name = text_head(line, line.len - numbers.len);
    row->cells[PETSC_TIME] = take_scientific(&numbers, 4);
    row->cells[PETSC_PCT] = text_take_word(&numbers);
    return text_drop_suffix(&row->name, TEXT(":")) && row->cells[PETSC_TIME].len &&
           text_ends(row->cells[PETSC_PCT], TEXT("%"));
}

static bool split(Text line, size_t fields, PrintedRow *row) {
    (void)fields;
    return split_stage(line, row) || split_event(line, row);
}

static bool is_rule(Text line) {
    return text_starts(text_trim(line), TEXT("--------"));
}

const RowShape petsc_shape = {
    .metric = "incl_s",
    .fields = (const PrintedField[]){{"Count", FIELD_COUNT, NO_ROLE, "calls_max"},
                                     {"Ratio", FIELD_DECIMAL, NO_ROLE, "calls_ratio"},
                                     {"Time (sec)", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"Ratio", FIELD_DECIMAL, NO_ROLE, "time_ratio"},
                                     {"%T", FIELD_NUMBER, NO_ROLE, "time_pct"},
                                     {0}},
    .split = split,
    .closes = is_rule,
    .expected = "a stage or an event with its time",
};
