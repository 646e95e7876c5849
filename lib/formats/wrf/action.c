#include "base/print.h"
#include "formats/wrf/wrf.h"

#define OPENING TEXT("Timing for ")
#define ENDING TEXT(" elapsed seconds")
#define WRITING TEXT("Writing ")
#define INITIAL_STATE TEXT("processing wrfinput file")

/* WRF before 3.5 ends the line with a full stop. */
static inline bool drop_ending(Text *line) {
    *line = text_trim_end(*line);
    text_drop_suffix(line, TEXT("."));
    return text_drop_suffix(line, ENDING);
}

/* Takes " on domain N" or " for domain N" off the label. Returns N, or 0 if there are no such
 * words. */
static Index take_domain(Text *label) {
    Text rest = *label;
    Index domain = 0;
    for (Index unit = 1; rest.len && is_digit(text_end(rest)[-1]) && unit <= 1000; unit *= 10)
        domain += unit * (rest.at[--rest.len] - '0');
    rest = text_trim_end(rest);
    if (!text_drop_suffix(&rest, TEXT(" on domain")) &&
        !text_drop_suffix(&rest, TEXT(" for domain")))
        return 0;
    *label = rest;
    return domain;
}

static WrfClass class_of(Text label, Index domain) {
    if (text_starts(label, TEXT("wrf_")))
        return WRF_FIELD_IO;
    if (text_starts(label, TEXT("main: ")) || text_starts(label, TEXT("main (dt=")))
        return WRF_STEP;
    if (domain == 0)
        return WRF_LOOSE;
    if (text_starts(label, WRITING))
        return text_is(label, "Writing restart") ? WRF_HEAD : WRF_WRITE;
    bool is_input = text_starts(label, INITIAL_STATE) || text_is(label, "processing restart file");
    return is_input ? WRF_INPUT : WRF_HEAD;
}

/* The seconds nearly always fill ten columns. */
static Text after_last_colon(Text text) {
    uint64_t colons = text.len < SCAN_STEP ? 0 : scan_byte(text_end(text) - SCAN_STEP, ':');
    return colons ? text_from(text, text.len - SCAN_STEP + scan_last(colons) + 1)
                  : text_last_part(text, ':');
}

/* A cut line runs into the next one. The usual step is too short for that, and is not searched. */
static bool has_joined_line(const WrfAction *action) {
    size_t usual = TEXT("main: time YYYY-MM-DD_hh:mm:ss").len;
    return (action->class != WRF_STEP || action->label.len != usual) &&
           text_has(action->label, OPENING);
}

bool wrf_parse_action(Text line, WrfAction *action) {
    line = text_from(line, text_indent(line));
    if (!text_skip(&line, OPENING) || !drop_ending(&line))
        return false;
    Text seconds = after_last_colon(line);
    if (seconds.len + 1 >= line.len)
        return false;
    action->seconds = text_trim(seconds);
    action->label = text_head(line, line.len - seconds.len - 1);
    action->domain = take_domain(&action->label);
    action->class = class_of(action->label, action->domain);
    if (has_joined_line(action))
        return false;
    if (action->class == WRF_LOOSE)
        return !text_has(line, TEXT(" for domain"));
    return action->class == WRF_FIELD_IO ||
           (action->domain > 0 && action->domain <= WRF_DOMAIN_MAX);
}

/* The lines of real.exe start alike, and end in "s.". */
bool wrf_is_damaged_action(Text line) {
    line = text_trim(line);
    if (!text_skip(&line, OPENING) || text_ends(line, TEXT(" s.")))
        return false;
    return text_is_among(text_part(text_part(line, ' ', 0), ':', 0),
                         TEXT("main Writing processing")) ||
           drop_ending(&line);
}

static bool starts_with_date(Text text) {
    return text_take_digits(&text).len == 4 && text_skip(&text, TEXT("-")) &&
           text_take_digits(&text).len == 2 && text_skip(&text, TEXT("-")) &&
           text_take_digits(&text).len >= 2;
}

static bool starts_with_domain(Text text) {
    return (text_skip(&text, TEXT("_d")) || text_skip(&text, TEXT(".d"))) &&
           text_take_digits(&text).len;
}

/* What all the files of one stream have in common. */
static Text stem_of(Text file) {
    file = text_last_part(file, '/');
    size_t len = 0;
    while (len < file.len && !starts_with_domain(text_from(file, len)) &&
           !starts_with_date(text_head(text_from(file, len), sizeof "YYYY-MM-DD")))
        len++;
    while (len && (file.at[len - 1] == '_' || file.at[len - 1] == '.' || file.at[len - 1] == '-'))
        len--;
    return text_head(file, len);
}

char *wrf_put_name(char *out, const WrfAction *action) {
    if (action->class == WRF_STEP) {
        out = put_text(out, TEXT("main"));
    } else if (action->class == WRF_WRITE) {
        Text stem = stem_of(text_from(action->label, WRITING.len));
        out = put_text(put_text(out, stem.len ? WRITING : text_trim(WRITING)), stem);
    } else {
        out = put_text(out,
                       text_starts(action->label, INITIAL_STATE) ? INITIAL_STATE : action->label);
    }
    if (action->domain == 0)
        return out;
    return put_count(put_text(out, action->domain < 10 ? TEXT(" d0") : TEXT(" d")),
                     (uint64_t)action->domain);
}

void wrf_set_columns(Report *report, WrfClass class, Index domain, Text label) {
    report_set_count(report, TEXT("domain"), domain ? domain : UNKNOWN);

    Text time = label;
    bool has_time = class == WRF_STEP && text_skip_past(&time, TEXT(": time "));
    report_set(report, TEXT("time"), has_time ? report_text(report, text_trim(time)) : TEXT(""));

    Text dt = text_part(label, ')', 0);
    bool has_dt = text_skip(&dt, TEXT("main (dt="));
    report_set(report, TEXT("dt"), has_dt ? report_real(report, text_trim(dt)) : TEXT(""));

    Text file = text_from(label, WRITING.len);
    bool has_file = class == WRF_WRITE && !text_is(label, "Writing filter output");
    report_set(report, TEXT("file"), has_file ? report_text(report, file) : TEXT(""));
}
