#include "formats/omegah/functions.h"

#include "base/words.h"

enum { AVE, MIN, MAX, RATIO, VALUES };

bool omegah_take_percent(Text *number) {
    bool percent = text_ends(*number, TEXT("%"));
    number->len -= percent;
    return percent;
}

void omegah_functions_end(OmegahFunctions *functions) {
    Converter *converter = functions->converter;
    if (!functions->open)
        return;
    functions->open = false;
    if (functions->has_lone_value && !functions->has_spread) {
        converter_skips(converter);
        diag_note(functions->place, "skipping TOP FUNCTIONS of ranks other than 0");
    } else if (functions->summary.rows.count == 0) {
        /* Any rank can print an empty block, so it decides nothing. */
        converter_skips(converter);
        if (converter->kind == KIND_SUMMARY)
            converter_accepts(converter, KIND_SUMMARY);
    } else if (converter_accepts(converter, KIND_SUMMARY)) {
        if (functions->percent)
            diag_note(functions->place, "percentages are scaled to seconds by total_runtime");
        if (functions->percent && functions->total == 0)
            diag_error(functions->place, OMEGAH_NO_SCALE);
        else if (functions->mixed_place.file)
            diag_error(functions->mixed_place, "the rows of several ranks are mingled here; have "
                                               "the launcher tag the output, or keep it by rank");
        else
            converter_write_summary(converter, &functions->summary);
    }
    run_summary_free(&functions->summary);
}

static Text word_after(Text line, Text marker) {
    return text_skip_past(&line, marker) ? text_take_word(&line) : TEXT("");
}

static void begin_block(OmegahFunctions *functions, Text line) {
    omegah_functions_end(functions);
    Text total = word_after(line, TEXT("total_runtime="));
    Text unmonitored = word_after(line, TEXT(" unmonitored="));
    if (!is_number(total) || !omegah_take_percent(&unmonitored)) {
        converter_bad_row(functions->converter, "total_runtime and two more values", line);
        return;
    }
    functions->several_ranks |= functions->total_text.count > 0;
    buffer_set(&functions->total_text, total);
    functions->total = number_or_unknown(total);
    functions->monitored_share = 1 - number_or_unknown(unmonitored) / 100;
    functions->open = true;
    functions->place = converter_place(functions->converter);
    functions->has_spread = functions->has_lone_value = functions->percent = false;
    functions->mixed_place = NOWHERE;
    functions->summary = run_summary_blank(TEXT(""), TEXT("self_s"));
    dict_clear(&functions->names);
    converter_drop_doubt(functions->converter);
}

static void add_function(OmegahFunctions *functions, const Text values[], bool percent, Text name) {
    static const SummaryColumn columns[] = {SUMMARY_MEAN, SUMMARY_MIN, SUMMARY_MAX};
    Summary row = summary_blank();
    double *value = row.value;
    for (size_t i = AVE; i <= MAX; i++) {
        if (percent)
            value[columns[i]] = number_or_unknown(values[i]) * functions->total / 100;
        else
            summary_state(&row, columns[i], values[i]);
    }
    double min = number_or_unknown(values[MIN]);
    double max = number_or_unknown(values[MAX]);
    functions->several_ranks |= min != max;
    size_t names = functions->names.keys.count;
    if (dict_intern(&functions->names, name) < names && !functions->mixed_place.file)
        functions->mixed_place = converter_place(functions->converter);
    if (text_is(name, "unmonitored functions"))
        return;

    functions->has_spread |= min != max || (max > 0 && max <= number_or_unknown(values[AVE]));
    functions->has_lone_value |= min == max && max > number_or_unknown(values[AVE]);
    functions->percent |= percent;
    summary_state(&row, SUMMARY_RUN_S, buffer_text(&functions->total_text));
    value[SUMMARY_PCT] =
        100 * quotient(value[SUMMARY_MEAN], functions->total * functions->monitored_share);
    converter_add_summary(functions->converter, &functions->summary, row,
                          name_from_report(&functions->name, name));
}

static bool take_row(OmegahFunctions *functions, Text line) {
    Text values[VALUES];
    if (words_from_left(line, values, VALUES) < VALUES)
        return false;
    bool percent = false;
    for (size_t i = AVE; i <= MAX; i++) {
        percent = omegah_take_percent(&values[i]);
        if (!is_number(values[i]) || !is_blank(text_end(values[i])[1]))
            return false;
    }
    if (number_or_unknown(values[MIN]) > number_or_unknown(values[MAX]))
        return false;
    Text ratio = values[RATIO];
    if (!is_number(ratio) && !text_ends(ratio, TEXT("nan")) && !text_ends(ratio, TEXT("inf")))
        return false;
    /* The name may be empty, and an editor may have trimmed the blanks before it. */
    Text name = text_between(text_end(ratio), text_end(line));
    if (!text_skip(&name, TEXT("   ")) && (name.len || functions->converter->input.unfinished))
        return false;
    if (functions->open) {
        converter_confirm_doubt(functions->converter);
        add_function(functions, values, percent, text_trim_end(name));
    }
    return true;
}

bool omegah_functions_take_line(OmegahFunctions *functions, Text line) {
    Text text = text_trim(line);
    if (text_starts(text, TEXT("total_runtime="))) {
        begin_block(functions, line);
        return true;
    }
    return (text_starts(text, TEXT("Ave")) && text_has(text, TEXT("Max/Min"))) ||
           (text_starts(text, TEXT("---")) && text_has(text, TEXT(" -------  "))) ||
           take_row(functions, line);
}

void omegah_functions_free(OmegahFunctions *functions) {
    dict_free(&functions->names);
    ARRAY_FREE(functions->total_text);
    ARRAY_FREE(functions->name);
}
