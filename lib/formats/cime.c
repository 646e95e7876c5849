/*  ---------------- TIMING PROFILE ---------------------
 *    atm = cam        96          0        48     x 2       1      (1     )
 *      Init Time   :      12.000 seconds
 *      ATM Run Time:      80.000 seconds       16.000 seconds/mday        14.79 myears/wday
 *
 * The digest that CIME makes of a run of CESM, E3SM or NorESM. Nothing marks its end, but the
 * layout says how many times are to come. */
#include <strings.h>

#include "convert/reader/described.h"
#include "formats/formats.h"

enum { CLASSES_MAX = 32, TIMES_OF_NO_CLASS = 4 /* Init, Final, TOT and CPL COMM */ };

typedef struct {
    Text class, model, root_pe, tasks, threads, instances, stride;
} Component;

/* A digest that does not name its driver is of CMEPS, unless it has a line that CMEPS lacks. */
typedef enum { DRIVER_UNSTATED, DRIVER_CMEPS, DRIVER_OTHER } Driver;

typedef struct {
    Component components[CLASSES_MAX];
    size_t classes, times;
    Arena texts;
    bool has_run_time; /* a run of no days has only Init and Final */
    bool has_days, has_comm, has_instances;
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

static bool split_time(Text line, size_t fields, PrintedRow *row) {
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

static const RowShape shape = {
    .metric = "incl_s",
    .fields = (const PrintedField[]){{"", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"", FIELD_DECIMAL, NO_ROLE, "s_per_day"},
                                     {"", FIELD_DECIMAL, NO_ROLE, "years_per_day"},
                                     {0}},
    .split = split_time,
    .may_be_empty = true,
};

/* The oldest digests have no instances. */
static void take_component(Reading *reading) {
    Digest *digest = reading->own;
    Text line = reading->line;
    if (!reading->table.shape || digest->times || digest->classes == CLASSES_MAX)
        return;
    Text rest = arena_copy(&digest->texts, line);
    Text words[9] = {0};
    size_t count = words_from_left(text_part(rest, '(', 0), words, COUNT_OF(words));
    Component component = {words[0], words[2], words[4], words[5], words[7], words[8], TEXT("")};
    if (text_skip_past(&rest, TEXT("(")) && text_has(rest, TEXT(")")))
        component.stride = text_trim(text_part(rest, ')', 0));
    if (!is_digits(component.root_pe) || !is_digits(component.tasks) ||
        !is_digits(component.threads) || !is_digits(component.stride) ||
        (count == COUNT_OF(words) && !is_digits(component.instances))) {
        report_bad_row(reading->report, "a component with its ranks and threads", line);
        component = (Component){.class = component.class};
    }
    double last_rank =
        number_or_unknown(component.root_pe) +
        (number_or_unknown(component.tasks) - 1) * number_or_unknown(component.stride);
    reading->table.summary.run_ranks = fmax(reading->table.summary.run_ranks, last_rank + 1);
    digest->has_instances |= component.instances.len > 0;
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

/* A digest that has lost its first lines still has the seconds of a day, to three decimals. */
static void derive_days(Reading *reading, const PrintedRow *total) {
    Report *report = reading->report;
    double per_day = number_or_unknown(total->cells[1]);
    double days = quotient(total->summary.value[SUMMARY_MAX], per_day);
    days = fabs(days - round(days)) <= days * 0.001 / per_day ? round(days) : days;
    Text field = report_number(report, report_computed(report, days));
    report_set(report, TEXT("days"), field);
    for (size_t i = 0; i < reading->table.summary.rows.count; i++)
        report_change_summary(report, &reading->table.summary, i, TEXT("days"), field);
}

static void add_time(Reading *reading, PrintedRow *row) {
    Digest *digest = reading->own;
    Report *report = reading->report;
    Component component = find_component(digest, row->name);
    report_set(report, TEXT("model"), report_text(report, component.model));
    report_set(report, TEXT("root_pe"), report_count(report, component.root_pe));
    report_set(report, TEXT("stride"), report_count(report, component.stride));
    report_set(report, TEXT("instances"), report_count(report, component.instances));

    double *value = row->summary.value;
    value[SUMMARY_THREADS] = number_or_unknown(component.threads);
    value[SUMMARY_N] = value[SUMMARY_RANKS] = text_is_among(row->name, TEXT("Init Final TOT"))
                                                  ? reading->table.summary.run_ranks
                                                  : number_or_unknown(component.tasks);
    if (text_is(row->name, "TOT"))
        reading->table.summary.run_s = value[SUMMARY_MAX];
    if (text_is(row->name, "TOT") && !digest->has_days)
        derive_days(reading, row);
    if (value[SUMMARY_N] == 1) {
        derive_single_sample(&row->summary, SUMMARY_MAX);
        value[SUMMARY_STDEV] = 0;
    } else if (digest->driver != DRIVER_OTHER && text_starts(row->name, TEXT("CPL"))) {
        /* For the mediator and the connectors, the script adds up means. */
        summary_copy(&row->summary, SUMMARY_MEAN, &row->summary, SUMMARY_MAX);
        value[SUMMARY_MAX] = UNKNOWN;
    }
    timings_add(&reading->table, row);
}

static void take_time(Reading *reading) {
    Text name = time_name(reading->line);
    PrintedRow row;
    if (!reading->table.shape || name.len == 0)
        return;
    /* Some versions print this line after every component. */
    Digest *digest = reading->own;
    if (text_is(name, "CPL COMM") && digest->has_comm)
        return;
    digest->has_comm |= text_is(name, "CPL COMM");
    digest->times++;
    if (!parse_printed_row(&shape, reading->line, &row))
        report_bad_row(reading->report, "a time with its units", reading->line);
    else if (timings_row(&reading->table, reading->line, &row))
        add_time(reading, &row);
    if (digest->has_comm && digest->classes && digest->times >= digest->classes + TIMES_OF_NO_CLASS)
        reading_end_table(reading);
}

static void check_number(Reading *reading) {
    ((Digest *)reading->own)->has_days |= text_is(reading->caught.names[0], "days");
    if (!is_number(reading->caught.words[0]))
        report_bad_row(reading->report, "a number", text_last_part(reading->line, ':'));
}

static void take_run_time(Reading *reading) {
    ((Digest *)reading->own)->has_run_time = true;
}

static void take_driver(Reading *reading) {
    Digest *digest = reading->own;
    if (reading->caught.count || digest->driver == DRIVER_UNSTATED)
        digest->driver =
            text_is(caught_word(reading, "driver"), "CMEPS") ? DRIVER_CMEPS : DRIVER_OTHER;
}

static void end_digest(Reading *reading) {
    Digest *digest = reading->own;
    Timings *table = &reading->table;
    bool has_days = digest->has_run_time || digest->times != 2;
    /* The digests that have no instances have no CPL COMM either. */
    size_t times = digest->times + (!digest->has_comm && !digest->has_instances);
    if (has_days && times != digest->classes + TIMES_OF_NO_CLASS &&
        !report_is_paste(reading->report))
        report_error(reading->report,
                     "expected the times of Init, Final, TOT, CPL COMM and %zu components in the "
                     "digest from line %llu, found %zu times; it was cut, or has lost a line",
                     digest->classes, table->place.line, digest->times);
    table->lacks_run_s = !is_known(table->summary.run_s);
    arena_free(&digest->texts);
}

static void begin_digest(Reading *reading) {
    reading_begin_table(reading, &shape);
    report_clear_all(reading->report);
    *(Digest *)reading->own = (Digest){0};
}

enum { BEGIN_DIGEST = 1, TAKE_DRIVER, CHECK_NUMBER, TAKE_RUN_TIME, TAKE_TIME, TAKE_COMPONENT };
static Action *const actions[] = {NULL,          begin_digest, take_driver,   check_number,
                                  take_run_time, take_time,    take_component};

static const LineRule rules[] = {
    {"----* TIMING PROFILE *----$", LINE_SIGN, .action = BEGIN_DIGEST},
    {"Case  :{case*}", .role = LINE_OTHER},
    {"Curr Date  :{date*}", .role = LINE_OTHER},
    {"Machine  :{machine*}", .role = LINE_OTHER},
    {"Driver  :{driver*}", LINE_OTHER, .action = TAKE_DRIVER},
    {"run length  :{days}", LINE_OTHER, .action = CHECK_NUMBER},
    {"run_length  :{days}", LINE_OTHER, .action = CHECK_NUMBER},
    {"Model Cost  :{cost}", LINE_OTHER, .action = CHECK_NUMBER},
    {"Actual Ocn Init Wait Time  :", LINE_OTHER, .action = TAKE_DRIVER},
    {"Run Time  :", LINE_OTHER, .action = TAKE_RUN_TIME},
    {"* Time  :", LINE_OTHER, .action = TAKE_TIME},
    {"* Time$", LINE_OTHER, .action = TAKE_TIME},
    {"{class}  = * x", LINE_OTHER, .action = TAKE_COMPONENT},
    {"*", .role = LINE_OTHER},
    {0},
};

/* A case and a job follow the model's name. With only a number there, it is a GPTL report. */
static const FileName file_names[] = {
    {"cesm_timing.*.*", .role = FILE_RUN},
    {"e3sm_timing.*.*", .role = FILE_RUN},
    {"acme_timing.*.*", .role = FILE_RUN},
    {"ccsm_timing.*.*", .role = FILE_RUN},
    {"cesm_timing_?.*.*", .role = FILE_RUN},
    {"e3sm_timing_?.*.*", .role = FILE_RUN},
    {0},
};

static const Paste pastes[] = {
    {"^ *component +comp_pes|^ *[a-z]+ = .*" AN_INTEGER AN_INTEGER AN_INTEGER " +x|Time:" A_DECIMAL
     " seconds" A_DECIMAL " seconds/mday",
     "---------------- TIMING PROFILE ----------------", ""},
    {0}};

const Signature cime_signature = {
    "cime",
    "a CIME timing digest",
    .rules = rules,
    .columns = (const Column[]){NAMED_COLUMN("model"),
                                NAMED_COLUMN("root_pe"),
                                NAMED_COLUMN("stride"),
                                COUNT_COLUMN("instances", COMBINE_MAX),
                                SECONDS_COLUMN("s_per_day", COMBINE_MAX),
                                REAL_COLUMN("years_per_day", UNIT_NONE),
                                NAMED_COLUMN("days"),
                                NAMED_COLUMN("cost"),
                                TEXT_COLUMN("case"),
                                TEXT_COLUMN("machine"),
                                {0}},
    .pastes = pastes,
};

const Format cime_format = {&cime_signature,
                            read_described,
                            &(const Description){add_time, .actions = actions,
                                                 .end_table = end_digest,
                                                 .own_size = sizeof(Digest)},
                            .kind = KIND_SUMMARY,
                            .states_layout = true,
                            .file_names = file_names,
                            .facts = "days cost model root_pe stride"};
