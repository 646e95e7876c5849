/*  # Starting performance log. MPI processes: 4
 *  Cycle_Number 12
 *  RebuildHierarchy 5.0e-01 1.0e-02 4.9e-01 5.2e-01
 *  Total 3.0e+00 1.0e-02 2.99e+00 3.01e+00 1.0e+05 4 8.3e+03
 *
 * A row has the mean, deviation, minimum and maximum of the time since the block before. */
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { NAME, MEAN, MAX = 4, UPDATES, ROW_WORDS };

typedef struct {
    Sum mean, max;
    double block_mean, block_max; /* not yet added, as a block counts only if it has its Total */
} Times;

typedef struct {
    Dict names;
    ARRAY(Times) times;
    double cycle, cycles, ranks;
    bool is_in_block, has_total;
} Enzo;

static const RowShape shape = {.metric = "incl_s", .fields = (const PrintedField[]){{0}}};

static void end_block(Reading *reading) {
    Enzo *enzo = reading->own;
    if (enzo->is_in_block && !enzo->has_total)
        diag_note(report_place(reading->report),
                  "skipping a block that lacks its Total; it was cut");
    for (size_t i = 0; i < enzo->times.count; i++) {
        Times *times = &enzo->times.items[i];
        sum_add(&times->mean, enzo->has_total * times->block_mean);
        sum_add(&times->max, enzo->has_total * times->block_max);
        times->block_mean = times->block_max = 0;
    }
    enzo->is_in_block = enzo->has_total = false;
}

static void end_run(Reading *reading) {
    Enzo *enzo = reading->own;
    Report *report = reading->report;
    Timings *table = &reading->table;
    end_block(reading);
    if (enzo->cycles > 0)
        timings_begin(table, &shape, TEXT(""));
    table->n = table->ranks = table->summary.run_ranks = enzo->ranks;
    for (size_t i = 0; enzo->cycles > 0 && i < enzo->times.count; i++) {
        PrintedRow row = {enzo->names.keys.items[i], NOT_FOUND, .summary = summary_blank()};
        row.summary.value[SUMMARY_MEAN] = sum_value(enzo->times.items[i].mean);
        if (text_is(row.name, "Total"))
            table->summary.run_s = row.summary.value[SUMMARY_MEAN];
        report_set_count(report, TEXT("steps"), enzo->cycles);
        report_set(report, TEXT("sum_of_max"),
                   report_computed(report, sum_value(enzo->times.items[i].max)));
        timings_add(table, &row);
    }
    timings_write(table);
    dict_free(&enzo->names);
    ARRAY_FREE(enzo->times);
    *enzo = (Enzo){0};
}

/* Cycle 1 again is another run, and one that merely falls is a restart. */
static void begin_block(Reading *reading) {
    Enzo *enzo = reading->own;
    end_block(reading);
    if (reading->steps.number == 1 && enzo->cycles > 0)
        end_run(reading);
    enzo->is_in_block = true;
    enzo->ranks = reading->ranks;
}

static void take_total(Reading *reading, const Text words[], size_t count) {
    Enzo *enzo = reading->own;
    double number = reading->steps.number;
    Step step;
    enzo->has_total = true;
    if (!report_format(reading->report)->gives_steps) {
        enzo->cycles += enzo->cycle > 0 ? fmax(1, number - enzo->cycle) : 1;
        enzo->cycle = number;
    } else if (reading_step(reading, TEXT("step"), words[MEAN], &step)) {
        report_set_count(reading->report, TEXT("updates"),
                         count > UPDATES ? number_or_unknown(words[UPDATES]) : UNKNOWN);
        reading_write_step(reading, &step);
    }
}

static void take_line(Reading *reading) {
    Enzo *enzo = reading->own;
    Text words[ROW_WORDS];
    size_t count = words_from_left(reading->line, words, ROW_WORDS);
    if (!enzo->is_in_block || count == 0 || words[NAME].at[0] == '#' ||
        text_starts(words[NAME], TEXT("Total_Cells")))
        return;
    double mean = count > MAX ? number_or_unknown(words[MEAN]) : UNKNOWN;
    double max = count > MAX ? number_or_unknown(words[MAX]) : UNKNOWN;
    if (report_line_is_unfinished(reading->report) &&
        !(count > MAX && words[MAX].len == words[MEAN].len)) {
        diag_note(report_place(reading->report), HALF_LINE_NOTE);
    } else if (is_known(mean + max)) {
        size_t name = dict_intern(&enzo->names, words[NAME]);
        ARRAY_REACH(enzo->times, name, (Times){0});
        enzo->times.items[name].block_mean += mean;
        enzo->times.items[name].block_max += max;
        if (text_is(words[NAME], "Total"))
            take_total(reading, words, count);
    } else if (!enzo->has_total) {
        report_bad_row(reading->report, "a name and four numbers", reading->line);
    }
}

static Action *const actions[] = {NULL, begin_block};

static const LineRule rules[] = {
    {"Cycle_Number{step}$", LINE_SIGN, .action = 1},
    {"# Starting performance log. MPI processes:{ranks}", .role = LINE_FACT},
    {0},
};

static const Description description = {
    .actions = actions, .other_line = take_line, .end_file = end_run, .own_size = sizeof(Enzo)};

static const FileName file_names[] = {{"performance.out", .role = FILE_SUMMARY}, {0}};

static const Paste pastes[] = {
    {"^ *[A-Za-z][A-Za-z_0-9]*( [0-9]\\.[0-9]{6}e[-+][0-9]{2}){4}", "Cycle_Number 1", NULL}, {0}};

const Signature enzo_signature = {
    "enzo", "Enzo's performance log", .rules = rules,
    .columns =
        (const Column[]){SECONDS_COLUMN("sum_of_max", COMBINE_SUM), NAMED_COLUMN("steps"), {0}},
    .pastes = pastes};

const Signature enzo_steps_signature = {"enzo", "Enzo's performance log", .rules = rules,
                                        .columns = (const Column[]){NAMED_COLUMN("updates"), {0}}};

const Format enzo_format = {&enzo_signature,
                            read_described,
                            &description,
                            .kind = KIND_SUMMARY,
                            .precedence = PRECEDENCE_SECOND,
                            .file_names = file_names,
                            .facts = "steps"};

const Format enzo_steps_format = {
    &enzo_steps_signature,          read_described,          &description, GIVES_STEPS,
    .precedence = PRECEDENCE_STEPS, .file_names = file_names};
