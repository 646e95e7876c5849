/*  ---------------- TIMING PROFILE ---------------------
 *    atm = cam        96          0        48     x 2       1      (1     )
 *      Init Time   :      12.000 seconds
 *      ATM Run Time:      80.000 seconds       16.000 seconds/mday        14.79 myears/wday
 *
 * The digest that CIME makes of a run of CESM, E3SM or NorESM. Nothing marks its end, but the
 * layout says how many times are to come. */
#include <strings.h>

#include "base/words.h"
#include "convert/damage.h"
#include "convert/derive.h"
#include "convert/table.h"
#include "formats/formats.h"

enum { CLASSES_MAX = 32, TIMES_OF_NO_CLASS = 4 /* Init, Final, TOT and CPL COMM */ };

typedef struct {
    Text class, model, root_pe, tasks, threads, instances, stride;
} Component;

/* A digest that does not name its driver is of CMEPS, unless it has a line that CMEPS lacks. */
typedef enum { DRIVER_UNSTATED, DRIVER_CMEPS, DRIVER_OTHER } Driver;

typedef struct {
    ReportTable table;
    Component components[CLASSES_MAX];
    size_t classes, times;
    Arena texts;
    bool has_run_time; /* a run of no days has only Init and Final */
    Driver driver;
} Digest;

/* The name of the time on this line, or the empty text. */
static Text time_name(Text line) {
    Text name = text_trim(text_part(line, ':', 0));
    bool is_time = text_drop_suffix(&name, TEXT(" Time")) &&
                   (text_is(name, "Init") || text_is(name, "Final") || text_is(name, "CPL COMM") ||
                    (text_drop_suffix(&name, TEXT(" Run")) && !text_has(name, TEXT(" "))));
    return is_time ? name : TEXT("");
}

static bool split_time(Text line, size_t fields, TableRow *row) {
    static const char *const units[] = {"seconds", "seconds/mday", "myears/wday"};
    row->name = time_name(line);
    if (text_is_among(row->name, TEXT("Init Final")))
        fields = 1;
    text_skip_past(&line, TEXT(":"));
    for (size_t i = 0; i < fields; i++) {
        row->cells[i] = text_take_word(&line);
        if (!text_is(text_take_word(&line), units[i]))
            return false;
    }
    return true;
}

static const TableLayout layout = {
    .metric = "incl_s",
    .fields = (const TableField[]){{"", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                   {"", FIELD_DECIMAL, NO_ROLE, "s_per_day"},
                                   {"", FIELD_DECIMAL, NO_ROLE, "years_per_day"},
                                   {0}},
    .split = split_time,
};

/* The oldest digests have no instances. */
static void take_component(Digest *digest, Text line) {
    Text rest = arena_copy(&digest->texts, line);
    Text words[9] = {0};
    size_t count = words_from_left(text_part(rest, '(', 0), words, COUNT_OF(words));
    Component component = {words[0], words[2], words[4], words[5], words[7], words[8], TEXT("")};
    if (text_skip_past(&rest, TEXT("(")) && text_has(rest, TEXT(")")))
        component.stride = text_trim(text_part(rest, ')', 0));
    if (!is_digits(component.root_pe) || !is_digits(component.tasks) ||
        !is_digits(component.threads) || !is_digits(component.stride) ||
        (count == COUNT_OF(words) && !is_digits(component.instances))) {
        report_bad_row(digest->table.report, "a component with its ranks and threads", line);
        component = (Component){.class = component.class};
    }
    double last_rank =
        number_or_unknown(component.root_pe) +
        (number_or_unknown(component.tasks) - 1) * number_or_unknown(component.stride);
    digest->table.summary.run_ranks = fmax(digest->table.summary.run_ranks, last_rank + 1);
    digest->components[digest->classes++] = component;
}

static Component find_component(const Digest *digest, Text name) {
    for (size_t i = 0; i < digest->classes; i++) {
        Text class = digest->components[i].class;
        if (class.len == name.len && strncasecmp(class.at, name.at, name.len) == 0)
            return digest->components[i];
    }
    return (Component){0};
}

static void add_time(Digest *digest, TableRow *row) {
    Report *report = digest->table.report;
    Component component = find_component(digest, row->name);
    report_set(report, TEXT("model"), report_text(report, component.model));
    report_set(report, TEXT("root_pe"), report_count(report, component.root_pe));
    report_set(report, TEXT("stride"), report_count(report, component.stride));
    report_set(report, TEXT("instances"), report_count(report, component.instances));

    double *value = row->summary.value;
    value[SUMMARY_THREADS] = number_or_unknown(component.threads);
    value[SUMMARY_N] = value[SUMMARY_RANKS] = text_is_among(row->name, TEXT("Init Final TOT"))
                                                  ? digest->table.summary.run_ranks
                                                  : number_or_unknown(component.tasks);
    if (text_is(row->name, "TOT"))
        digest->table.summary.run_s = value[SUMMARY_MAX];
    if (value[SUMMARY_N] == 1) {
        derive_single_sample(&row->summary, SUMMARY_MAX);
        value[SUMMARY_STDEV] = 0;
    } else if (digest->driver != DRIVER_OTHER && text_starts(row->name, TEXT("CPL"))) {
        /* For the mediator and the connectors, the script adds up means. */
        summary_copy(&row->summary, SUMMARY_MEAN, &row->summary, SUMMARY_MAX);
        value[SUMMARY_MAX] = UNKNOWN;
    }
    table_add(&digest->table, row);
}

static void set_number(Report *report, Text column, Text value) {
    Text number = report_number(report, text_part(value, ' ', 0));
    if (number.len == 0)
        report_bad_row(report, "a number", value);
    report_set(report, column, number);
}

static void take_fact(Digest *digest, Text key, Text value) {
    Report *report = digest->table.report;
    if (text_is(key, "Case"))
        report_set(report, TEXT("case"), report_text(report, value));
    else if (text_is(key, "Machine"))
        report_set(report, TEXT("machine"), report_text(report, value));
    else if (text_is(key, "run length") || text_is(key, "run_length"))
        set_number(report, TEXT("days"), value);
    else if (text_is(key, "Model Cost"))
        set_number(report, TEXT("cost"), value);
    else if (text_is(key, "Run Time"))
        digest->has_run_time = true;
    else if (text_is(key, "Driver"))
        digest->driver = text_is(value, "CMEPS") ? DRIVER_CMEPS : DRIVER_OTHER;
    else if (text_is(key, "Actual Ocn Init Wait Time") && digest->driver == DRIVER_UNSTATED)
        digest->driver = DRIVER_OTHER;
}

static void end_digest(Digest *digest) {
    Report *report = digest->table.report;
    bool has_days = digest->has_run_time || digest->times != 2;
    if (digest->table.layout && has_days && digest->times != digest->classes + TIMES_OF_NO_CLASS)
        report_error(report,
                     "expected the times of Init, Final, TOT, CPL COMM and %zu components in the "
                     "digest from line %llu, found %zu times; it was cut, or has lost a line",
                     digest->classes, (unsigned long long)digest->table.place.line, digest->times);
    digest->table.lacks_run_s = !is_known(digest->table.summary.run_s);
    table_finish(&digest->table);
    arena_free(&digest->texts);
    for (size_t i = 0; i < report_column_count(report); i++)
        report_clear(report, i);
    *digest = (Digest){.table.report = report};
}

static void take_line(Digest *digest, Text line) {
    Text name = time_name(line);
    Text words[2];
    TableRow row;
    if (name.len) {
        digest->times++;
        if (!table_parse(&layout, line, &row))
            report_bad_row(digest->table.report, "a time with its units", line);
        else if (table_row(&digest->table, line, &row))
            add_time(digest, &row);
        if (text_is(name, "CPL COMM"))
            end_digest(digest);
    } else if (words_from_left(line, words, 2) == 2 && text_is(words[1], "=") &&
               text_has(line, TEXT(" x ")) && !digest->times && digest->classes < CLASSES_MAX) {
        take_component(digest, line);
    } else {
        Text key = text_part(line, ':', 0);
        take_fact(digest, text_trim(key), text_trim(text_from(line, key.len + 1)));
    }
}

static bool is_title(Text line) {
    line = text_trim(line);
    if (!text_starts(line, TEXT("----")) || !text_ends(line, TEXT("----")))
        return false;
    while (text_skip(&line, TEXT("-")) || text_drop_suffix(&line, TEXT("-")))
        continue;
    return text_is(line, " TIMING PROFILE ") || text_is(line, " CCSM TIMING PROFILE ");
}

static void read_cime(Report *report) {
    Digest digest = {.table.report = report};
    for (Text line; report_line(report, &line);) {
        if (is_title(line)) {
            end_digest(&digest);
            table_begin(&digest.table, &layout, line);
        } else if (digest.table.layout) {
            take_line(&digest, line);
        }
    }
    end_digest(&digest);
}

const Signature cime_signature = {
    .name = "cime",
    .title = "a CIME timing digest",
    .marks = " TIMING PROFILE ",
    .identifies = is_title,
};

/* A case and a job follow the model's name. With only a number there, it is a GPTL report. */
static const FileName file_names[] = {
    {"cesm_timing.*.*", FILE_RUN, 0, 0},
    {"e3sm_timing.*.*", FILE_RUN, 0, 0},
    {"acme_timing.*.*", FILE_RUN, 0, 0},
    {"ccsm_timing.*.*", FILE_RUN, 0, 0},
    {"cesm_timing_?.*.*", FILE_RUN, 0, 0},
    {"e3sm_timing_?.*.*", FILE_RUN, 0, 0},
    {0},
};

const Format cime_format = {
    .signature = &cime_signature,
    .read = read_cime,
    .kind = KIND_SUMMARY,
    .file_names = file_names,
    .columns = "model root_pe stride instances s_per_day years_per_day days cost case machine",
};
