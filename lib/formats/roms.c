/*  Elapsed wall CPU time for each process (seconds):
 *   Node   #    0 CPU:     100.000
 *   Nonlinear model elapsed CPU time profile, Grid: 01
 *    Model 2D kernel ..........................       200.000  (49.7512 %)
 *                                        Total:       390.000   97.0149 %
 *   All percentages are with respect to total time =          402.000
 *
 * Each row is a sum over the ranks. The tables of all grids, and of messages, make one summary. */
#include "convert/reader/described.h"
#include "formats/formats.h"

typedef struct {
    double nodes, longest, total, average; /* of the ranks' own lines */
    Index grid;
    bool is_nested, is_whole, has_rows;
} Roms;

static bool split(Text line, size_t fields, PrintedRow *row) {
    size_t bracket = text_find_last(line, TEXT("("));
    if (!text_ends(text_trim(line), TEXT("%)")) ||
        !words_from_right(text_head(line, bracket), row->cells, fields, &row->name))
        return false;
    while (text_drop_suffix(&row->name, TEXT(".")))
        continue;
    return true;
}

static const RowShape shape = {
    .metric = "self_s",
    .fields = (const PrintedField[]){{"seconds", FIELD_DECIMAL, SUMMARY_SUM, NULL}, {0}},
    .split = split,
    .expected = "a name, seconds and a percentage in brackets",
};

/* Messages pass within the kernels, so they have no self time. */
static void take_row(Reading *reading, PrintedRow *row) {
    const Roms *roms = reading->own;
    Buffer name = {0};
    buffer_add(&name, row->name);
    if (roms->is_nested && roms->grid > 0)
        buffer_format(&name, " (grid %d)", roms->grid);
    if (text_starts(row->name, TEXT("Message Passage"))) {
        summary_copy(&row->summary, SUMMARY_INCL, &row->summary, SUMMARY_SUM);
        derive_value(&row->summary, SUMMARY_SUM, UNKNOWN);
    }
    row->name = buffer_text(&name);
    timings_add(&reading->table, row);
    ARRAY_FREE(name);
}

static void begin_report(Reading *reading) {
    Roms *roms = reading->own;
    reading_begin_table(reading, &shape);
    timings_close(&reading->table);
    *roms = (Roms){0, UNKNOWN, UNKNOWN, UNKNOWN, .is_nested = roms->is_nested};
}

static void begin_rows(Reading *reading) {
    Roms *roms = reading->own;
    Text line = reading->line;
    if (!reading->table.shape)
        begin_report(reading);
    timings_close(&reading->table);
    roms->grid = text_skip_past(&line, TEXT("Grid:")) ? number_leading_index(line) : NO_INDEX;
    roms->is_nested |= roms->grid > 1;
    roms->has_rows = true;
    if (!text_has(reading->line, TEXT("all nested grids")))
        timings_resume(&reading->table, TEXT(""));
}

/* The first Total is that of the ranks' lines. */
static void take_sum(Reading *reading) {
    Roms *roms = reading->own;
    double seconds = number_or_unknown(caught_word(reading, "seconds"));
    char first = text_trim(reading->line).at[0];
    if (first == 'T' && !text_has(reading->line, TEXT("CPU:"))) {
        roms->total = roms->has_rows ? roms->total : seconds;
        report_row_follows(reading->report);
        timings_close(&reading->table);
    } else if (first == 'A') {
        roms->average = seconds;
    } else {
        roms->nodes += first != 'M';
        roms->longest = fmax(roms->longest, seconds);
    }
}

static void take_residual(Reading *reading) {
    PrintedRow row = {TEXT("Residual, non-profiled code"), NOT_FOUND, .summary = summary_blank()};
    Text words[3];
    Text before;
    if (!reading->table.shape)
        return;
    if (words_from_right(reading->line, words, COUNT_OF(words), &before) && is_number(words[0])) {
        summary_state(&row.summary, SUMMARY_SUM, words[0]);
        timings_add(&reading->table, &row);
    } else {
        report_bad_row(reading->report, "seconds and a percentage", reading->line);
    }
}

static void take_end(Reading *reading) {
    ((Roms *)reading->own)->is_whole = true;
}

static void take_grid(Reading *reading) {
    ((Roms *)reading->own)->is_nested = number_leading_index(caught_word(reading, "grid")) > 1;
}

static void end_table(Reading *reading) {
    const Roms *roms = reading->own;
    Timings *table = &reading->table;
    double ranks =
        is_known(reading->ranks) ? reading->ranks : round(quotient(roms->total, roms->average));
    if (!is_known(ranks) && roms->nodes > 0 && !(roms->total > roms->nodes * roms->longest * 1.01))
        ranks = roms->nodes;
    table->n = table->ranks = table->summary.run_ranks =
        ranks >= 1 && ranks <= INT32_MAX ? ranks : UNKNOWN;
    table->summary.run_s = roms->longest;
    if ((!roms->is_whole || table->is_open) && !report_is_paste(reading->report))
        report_error(reading->report,
                     "the report from line %llu lacks its closing line; it was cut",
                     table->place.line);
}

enum { BEGIN_REPORT = 1, BEGIN_ROWS, SUM, RESIDUAL, END, GRID };
static Action *const actions[] = {NULL,          begin_report, begin_rows, take_sum,
                                  take_residual, take_end,     take_grid};

static const LineRule rules[] = {
    {"Elapsed wall CPU time for each process (seconds):", LINE_SIGN, .action = BEGIN_REPORT},
    {"Elapsed CPU time (seconds):$", LINE_SIGN, .action = BEGIN_REPORT},
    {"Nonlinear model elapsed *time profile", LINE_SIGN, .action = BEGIN_ROWS},
    {"* model elapsed *time profile", LINE_OTHER, .action = BEGIN_ROWS},
    {"* model message Passage profile", LINE_OTHER, .action = BEGIN_ROWS},
    {"MPI communications profile", LINE_OTHER, .action = BEGIN_ROWS},
    {"Variational data assimilation profile", LINE_OTHER, .action = BEGIN_ROWS},
    {"Node  #*CPU:{seconds}", LINE_OTHER, .action = SUM},
    {"Thread  #*CPU:{seconds}", LINE_OTHER, .action = SUM},
    {"Total:{seconds}", LINE_OTHER, .action = SUM},
    {"Average:{seconds}", LINE_OTHER, .action = SUM},
    {"Maximum:{seconds}", LINE_OTHER, .action = SUM},
    {"Residual, non-profiled code", LINE_OTHER, .action = RESIDUAL},
    {"All percentages are with respect to total time", LINE_OTHER, .action = END},
    {"Resolution, Grid{grid}:*Parallel *:{ranks},", LINE_FACT, .action = GRID},
    {0},
};

static const Paste pastes[] = {{"\\.{3}" A_DECIMAL " +\\( *[0-9]+\\.[0-9]{4} %\\)",
                                "Nonlinear model elapsed CPU time profile", "."},
                               {0}};

const Signature roms_signature = {"roms", "a ROMS time profile", .rules = rules, .pastes = pastes};

const Format roms_format = {&roms_signature, read_described,
                            &(const Description){take_row, .actions = actions,
                                                 .end_table = end_table, .own_size = sizeof(Roms)},
                            .kind = KIND_SUMMARY, .precedence = PRECEDENCE_SECOND};
