#include "formats/drhook/row.h"

#include "formats/drhook/usual_row.h"

enum { NUMBERS_MAX = 9, BLANKS_BEFORE_MARK = 3 };

/* Vernier starts with a banner. Version 0.3 has none, and starts with the number of threads or, in
 * its own style, with a key to the table. */
static size_t find_vernier_start(Text line) {
    line = text_trim_end(line);
    if (text_ends(line, TEXT(" thread(s).")))
        return text_find_last(line, TEXT("Profiling on "));
    if (text_drop_suffix(&line, TEXT("region_name@thread_id")))
        return line.len;
    if (!text_ends(line, TEXT("########")))
        return NOT_FOUND;
    while (text_ends(line, TEXT("#")))
        line.len--;
    return line.len;
}

size_t drhook_find_file_start(Text line, bool after_vernier) {
    size_t start = text_find(line, TEXT(DRHOOK_TIME_START));
    if (start == NOT_FOUND)
        start = text_find(line, TEXT(DRHOOK_MEMORY_START));
    if (start == NOT_FOUND)
        start = text_find(line, TEXT(DRHOOK_CSV_START));
    return start == NOT_FOUND && after_vernier ? find_vernier_start(line) : start;
}

/* Cycle 27 has its title in lower case. */
bool drhook_parse_title(Text line, DrhookColumns *columns) {
    line = text_trim(line);
    bool numbered = text_skip(&line, TEXT("#"));
    Text lower = line;
    if (!(text_skip_words(&line, TEXT("% Time Cumul Self")) && text_has(line, TEXT(" Routine")))) {
        line = lower;
        if (!text_skip_words(&line, TEXT("% time cumul self")) ||
            !text_has(line, TEXT(" routine@")))
            return false;
    }

    bool has_total = text_is_among(text_take_word(&line), TEXT("Total total"));
    bool has_counters = text_has(line, TEXT("MFlops"));
    columns->is_numbered = numbered;
    columns->is_vernier = text_ends(line, TEXT("Routine@"));
    columns->first_thread = columns->is_vernier ? 0 : 1;
    columns->self = numbered ? 3 : 2;
    columns->total = has_total ? columns->self + 1 : NOT_FOUND;
    columns->calls = columns->self + (has_total ? 2 : 1);
    columns->mips = has_counters ? columns->calls + 1 : NOT_FOUND;
    columns->numbers = columns->calls + (has_counters ? 4 : 3);
    return true;
}

/* A name may hold '@' too, so the thread is the last "@digits" before the end, ':' or " [". */
bool drhook_split_label(Text label, DrhookRow *row) {
    for (size_t end = label.len; end > 1; end--) {
        row->suffix = text_from(label, end);
        if (end < label.len && label.at[end] != ':' && !text_starts(row->suffix, TEXT(" [")))
            continue;
        size_t start = end;
        while (start > 1 && is_digit(label.at[start - 1]))
            start--;
        if (start == end || label.at[start - 1] != '@')
            continue;
        row->name = (Text){label.at, start - 1};
        return number_parse_index((Text){label.at + start, end - start}, &row->thread);
    }
    return false;
}

/* Only its place tells the star that marks a name's slowest row from one that begins a name. */
static bool parse_label(Text rest, DrhookRow *row) {
    rest = text_trim_end(rest);
    if (rest.len <= BLANKS_BEFORE_MARK + 1 || memcmp(rest.at, "   ", BLANKS_BEFORE_MARK) != 0) {
        rest = text_trim(rest);
        row->is_starred = false;
        return !text_starts(rest, TEXT("*")) && drhook_split_label(rest, row);
    }
    char mark = rest.at[BLANKS_BEFORE_MARK];
    row->is_starred = mark == '*';
    Text label = text_from(rest, BLANKS_BEFORE_MARK + ((mark == '*') | (mark == ' ')));
    const char *end = text_end(label);
    if (end[-2] != '@' || !is_digit(end[-1]))
        return drhook_split_label(label, row);
    row->name = text_between(label.at, end - 2);
    row->thread = end[-1] - '0';
    row->suffix = TEXT("");
    return true;
}

static bool are_numbers(Padded line, const Text words[], const DrhookColumns *columns) {
    for (size_t i = 0; i < columns->numbers; i++) {
        bool ratio = i == columns->self - 2 || i > columns->calls;
        if (!padded_is_number(padded_part(line, words[i])) && !(ratio && is_no_number(words[i])))
            return false;
    }
    uint64_t calls = 0;
    return padded_parse_count(padded_part(line, words[columns->calls]), &calls);
}

static bool parse_usual_row(Text line, DrhookRow *row) {
    DrhookNumbers numbers;
    if (line.len <= DRHOOK_NAME_COLUMN || !drhook_parse_usual_numbers(line.at, &numbers))
        return false;
    row->number = numbers.number;
    row->self = numbers.self;
    row->total = numbers.total;
    row->calls = numbers.calls;
    row->mips = row->mflops = TEXT("");
    return parse_label(text_from(line, DRHOOK_NUMBERS_END + 1), row);
}

static Text take_three_decimals(Text *rest) {
    *rest = text_from(*rest, text_indent(*rest));
    size_t point = text_find(*rest, TEXT("."));
    Text number = text_head(*rest, point == NOT_FOUND ? 0 : point + TEXT(".000").len);
    *rest = text_from(*rest, number.len);
    return number;
}

/* From 10,000 s a call, Vernier's times per call touch the number before them. The calls still end
 * where their column does, and each time has three decimals. */
static bool split_vernier_row(Text line, const DrhookColumns *columns, Text words[]) {
    enum { CALLS_WIDTH = 15 };
    size_t calls = columns->calls;
    if (columns->numbers != calls + 3 || words_from_left(line, words, calls) < calls)
        return false;
    Text rest = text_between(text_end(words[calls - 1]), text_end(line));
    words[calls] = text_from(text_head(rest, CALLS_WIDTH), text_indent(rest));
    rest = text_from(rest, CALLS_WIDTH);
    words[calls + 1] = take_three_decimals(&rest);
    words[calls + 2] = take_three_decimals(&rest);
    return is_digits(words[calls]) && number_places(words[calls + 1]) == 3 &&
           number_places(words[calls + 2]) == 3 && text_indent(rest) > 0;
}

bool drhook_parse_row(Padded padded, const DrhookColumns *columns, DrhookRow *row) {
    row->plain = columns->numbers == 8 && columns->calls == 5 && parse_usual_row(padded.text, row);
    if (row->plain)
        return true;
    Text line = padded.text;
    Text words[NUMBERS_MAX];
    row->number = 0;
    bool is_split = (columns->is_vernier && split_vernier_row(line, columns, words)) ||
                    words_from_left(line, words, columns->numbers) == columns->numbers;
    if (!is_split ||
        (columns->is_numbered &&
         !padded_parse_count(padded_part(padded, words[0]), &row->number)) ||
        !are_numbers(padded, words, columns))
        return false;
    row->self = words[columns->self];
    row->total = columns->total == NOT_FOUND ? TEXT("") : words[columns->total];
    row->calls = words[columns->calls];
    row->mips = columns->mips == NOT_FOUND ? TEXT("") : words[columns->mips];
    row->mflops = columns->mips == NOT_FOUND ? TEXT("") : words[columns->mips + 1];
    return parse_label(text_between(text_end(words[columns->numbers - 1]), text_end(line)), row);
}

bool drhook_starts_like_row(Text line, uint64_t next_number) {
    Text words[3];
    size_t count = words_from_left(line, words, COUNT_OF(words));
    if (count == 0 || !is_digits(words[0]))
        return false;
    bool next = number_or_unknown(words[0]) == (double)next_number;
    if (count == 1)
        return next;
    return (next && is_number(words[1])) ||
           (count == 3 && number_places(words[1]) == 2 && number_places(words[2]) == 3);
}

bool drhook_ends_like_row(Text line) {
    Text words[NUMBERS_MAX];
    size_t count = words_from_left(line, words, NUMBERS_MAX);
    size_t numbers = 0;
    for (size_t i = 0; i < count; i++)
        numbers += is_number(words[i]);
    DrhookRow row;
    return numbers >= 3 && drhook_split_label(text_trim_end(line), &row);
}

bool drhook_parse_sizes(Text line, Buffer *sum) {
    line = text_trim(line);
    if (sum->count || !text_skip(&line, TEXT("(")) || !text_ends(line, TEXT(")")))
        return false;
    size_t values = 0;
    line.len--;
    for (Text word; (word = text_take_word(&line)).len > 0; values++) {
        word.len -= text_ends(word, TEXT(";"));
        for (size_t i = 0; values == 0 && i < word.len; i++)
            if (word.at[i] != ',')
                buffer_add_byte(sum, word.at[i]);
    }
    bool sizes = (values == 3 || values == 5) && is_number(buffer_text(sum));
    if (!sizes)
        sum->count = 0;
    return sizes;
}

void drhook_parse_suffix_sizes(Text suffix, Buffer *sum) {
    if (text_skip_past(&suffix, TEXT("] (")) && text_count(suffix, ',') == 2)
        buffer_set(sum, text_part(suffix, ',', 0));
}

/* A name may hold slashes too, but only as paths do all the first thread's names share their start.
 */
bool drhook_names_are_paths(Text rows) {
    enum { FEWEST_WITHOUT_ROOT = 8, LINES_SEEN = 200 };
    Parts lines = parts_of(rows, '\n');
    Text root = {0};
    size_t paths = 0;
    bool has_root = false;
    size_t seen = 0;
    for (Text line; seen++ < LINES_SEEN && parts_next(&lines, &line) && !lines.done &&
                    !text_has(line, TEXT(DRHOOK_TIME_START));) {
        DrhookRow row;
        text_drop_suffix(&line, TEXT("\r"));
        size_t gap = text_find_last(text_head(line, text_find(line, TEXT("/"))), TEXT("   "));
        if (!drhook_split_label(text_trim(text_from(line, gap)), &row) || row.thread != 1)
            continue;
        text_skip(&row.name, TEXT("*"));
        Text first = text_trim(text_part(row.name, '/', 0));
        if (root.at && !text_equal(first, root))
            return false;
        root = first;
        has_root |= first.len == row.name.len;
        paths += first.len < row.name.len;
    }
    return paths >= (has_root ? 1 : FEWEST_WITHOUT_ROOT);
}
