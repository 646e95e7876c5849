/* SWIFT's timesteps.txt, whose columns differ from version to version:
 *
 *     # Number of MPI ranks: 8
 *     #   Step     Time  Time-step Time-bins  Updates  Wall-clock time [ms]  Props  Dead time [ms]
 *            7  1.5e+01    2.0e+00   41   42    50000              1400.000      1         900.000
 */
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { SNAPSHOT_BIT = 16, RESTART_BIT = 32, PLACES = 3 };

/* What each word of a row is. */
typedef enum { OTHER, STEP, TIME, BIN, UPDATES, WALL, PROPS, DEAD, ROLES } WordRole;

typedef struct {
    WordRole roles[WORDS_MAX];
    size_t count;
    Place heading;
    bool has_rows;
} Columns;

static void bind_columns(Reading *reading) {
    static const char *const headings[ROLES] = {"",        "Step",       "Time",  "Time-bins",
                                                "Updates", "Wall-clock", "Props", "Dead"};
    Columns *columns = reading->own;
    Text line = text_from(text_trim(reading->line), 1);
    columns->count = 0;
    columns->heading = report_place(reading->report);
    for (Text word; (word = text_take_word(&line)).len && columns->count + 2 < WORDS_MAX;) {
        WordRole role = ROLES - 1;
        while (role > OTHER &&
               !text_is(text_ends(word, TEXT("-Updates")) ? TEXT("Updates") : word, headings[role]))
            role--;
        if (!text_is_among(word, TEXT("time [ms]")))
            columns->roles[columns->count++] = role;
        if (role == BIN)
            columns->roles[columns->count++] = role;
    }
}

static void write_row(Reading *reading, const double values[ROLES], Text wall) {
    Report *report = reading->report;
    char name[32] = "step";
    Step step;
    if (values[BIN] >= 0 && values[BIN] < INT32_MAX)
        snprintf(name, sizeof name, "bin %.0f", values[BIN]);
    reading->steps.number = values[STEP];
    reading->steps.time = values[TIME];
    if (!reading_step(reading, text_of(name), wall, &step))
        return;
    step.printed = TEXT("");
    step.seconds /= 1000;
    long props = (long)fmin(fmax(0, values[PROPS]), INT32_MAX);
    Text event = props & SNAPSHOT_BIT ? TEXT("snapshot") : TEXT("");
    report_set(report, TEXT("event"), props & RESTART_BIT ? TEXT("restart") : event);
    report_set(report, TEXT("idle_s"), report_computed(report, values[DEAD] / 1000));
    report_set_count(report, TEXT("updates"), values[UPDATES]);
    reading_write_step(reading, &step);
}

/* On standard output the rows lie among messages, and a sub-cycle's has dashes. */
static void take_line(Reading *reading) {
    Columns *columns = reading->own;
    Text words[WORDS_MAX];
    size_t count = words_from_left(reading->line, words, WORDS_MAX);
    size_t numbers = 0;
    for (size_t i = 0; i < count; i++)
        numbers += is_number(words[i]);
    bool starts_row = count && is_digits(words[0]) && (count == 1 || is_number(words[1]));
    bool fills_row = count == columns->count && numbers + 1 >= count;
    if (columns->count == 0 || !(starts_row || fills_row) || text_is(words[count - 1], "-"))
        return;
    columns->has_rows = true;
    if (report_line_is_unfinished(reading->report) &&
        !(fills_row && number_places(words[count - 1]) == PLACES)) {
        diag_note(report_place(reading->report), HALF_LINE_NOTE);
        return;
    }
    double values[ROLES] = {UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN};
    Text wall = TEXT("");
    bool is_sound = starts_row && count == columns->count && words[0].len <= INDEX_DIGITS;
    for (size_t i = 0; is_sound && i < count; i++) {
        WordRole role = columns->roles[i];
        values[role] = role == OTHER ? 0 : fmax(values[role], number_or_unknown(words[i]));
        wall = role == WALL ? words[i] : wall;
        is_sound = role == WALL || is_known(values[role]);
    }
    if (is_sound)
        write_row(reading, values, wall);
    else if (!text_has(reading->line, TEXT(" - ")))
        report_bad_row(reading->report, "a number under each heading", reading->line);
}

static void end_file(Reading *reading) {
    const Columns *columns = reading->own;
    if (columns->count && !columns->has_rows)
        report_error_at(reading->report, columns->heading,
                        "expected rows after this heading, found none; the run never stepped");
}

enum { BIND_COLUMNS = 1 };
static Action *const actions[] = {NULL, bind_columns};

static const LineRule rules[] = {
    {"#  Step*Time-step*Wall-clock time [ms]", LINE_SIGN, .action = BIND_COLUMNS},
    {"# Number of MPI ranks:{ranks}", .role = LINE_FACT},
    {"# Number of threads:{threads}", .role = LINE_FACT},
    {0},
};

static const FileName file_names[] = {
    {"timesteps.txt", .role = FILE_SUMMARY}, {"timesteps_?.txt", .role = FILE_RUN}, {0}};

static const Paste pastes[] = {{"^ *[0-9]+ +[0-9]\\.[0-9]{6}e[-+][0-9]{2} .* "
                                "[0-9]\\.[0-9]{6}e[-+][0-9]{2}( +[0-9]+){2,} +[0-9]+\\.[0-9]{3}",
                                "#   Step   Time ... Wall-clock time [ms]", NULL},
                               {0}};

const Signature swiftsteps_signature = {"swiftsteps", "SWIFT's table of steps", .rules = rules,
                                        .columns = (const Column[]){NAMED_COLUMN("updates"), {0}},
                                        .pastes = pastes};

const Format swiftsteps_format = {&swiftsteps_signature,
                                  read_described,
                                  &(const Description){.actions = actions,
                                                       .other_line = take_line,
                                                       .end_file = end_file,
                                                       .own_size = sizeof(Columns),
                                                       .step_places = PLACES},
                                  GIVES_STEPS,
                                  .precedence = PRECEDENCE_SECOND,
                                  .file_names = file_names};
