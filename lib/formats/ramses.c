/*  minimum  average  maximum  standard dev  std/av      %  rmn rmx  TIMER
 *   10.000   12.000   15.000         2.000   0.167   30.0    3   1  poisson
 *   40.000    100.0    TOTAL
 *
 * One rank has only the columns seconds and %. The times are self times since the job began. */
#include "convert/files/sources.h"
#include "convert/reader/described.h"
#include "formats/formats.h"

enum { RANK_WIDTH = 4, RANK_FIELDS = 8 };

/* The name comes last, and from rank 1000 the two ranks touch. */
static bool split(Text line, size_t fields, PrintedRow *row) {
    for (size_t i = 0; i < fields; i++) {
        Text *cell = &row->cells[i];
        *cell = text_take_word(&line);
        if (i == RANK_FIELDS - 2 && cell->len > RANK_WIDTH) {
            cell->len -= RANK_WIDTH;
            line = text_between(text_end(*cell), text_end(line));
        }
    }
    row->name = text_trim(line);
    return row->name.len > 0;
}

static bool is_total(Text line) {
    return text_ends(text_trim(line), TEXT(" TOTAL"));
}

static const RowShape parallel_shape = {
    .metric = "self_s",
    .fields = (const PrintedField[]){{"minimum", FIELD_DECIMAL, SUMMARY_MIN, NULL},
                                     {"average", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                     {"maximum", FIELD_DECIMAL, SUMMARY_MAX, NULL},
                                     {"standard dev", FIELD_DECIMAL, SUMMARY_STDEV, NULL},
                                     {"std/av", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"%", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {"rmn", FIELD_COUNT, SUMMARY_MIN_RANK, NULL},
                                     {"rmx", FIELD_COUNT, SUMMARY_MAX_RANK, NULL},
                                     {0}},
    .split = split,
    .closes = is_total,
};

static const RowShape serial_shape = {
    .metric = "self_s",
    .fields = (const PrintedField[]){{"seconds", FIELD_DECIMAL, SUMMARY_MEAN, NULL},
                                     {"%", FIELD_DECIMAL, NO_ROLE, NULL},
                                     {0}},
    .split = split,
    .closes = is_total,
};

static void take_row(Reading *reading, PrintedRow *row) {
    Summary *summary = &row->summary;
    if (reading->table.shape == &serial_shape)
        derive_single_sample(summary, SUMMARY_MEAN);
    else
        derive_sample_stdev(summary, reading->ranks);
    for (size_t column = SUMMARY_MIN_RANK; column <= SUMMARY_MAX_RANK;
         column += SUMMARY_MAX_RANK - SUMMARY_MIN_RANK)
        summary->value[column] = summary->value[column] >= 1 ? summary->value[column] - 1 : UNKNOWN;
    if (report_line_is_unfinished(reading->report) && !report_is_paste(reading->report))
        report_bad_row(reading->report, "a whole name", reading->line);
    else
        timings_add(&reading->table, row);
}

/* A snapshot's info_N.txt lies beside its timer_N.txt. */
static double ranks_beside(Report *report) {
    Text name = report_file_name(report);
    Buffer beside = {0};
    Input input = {0};
    Text line = TEXT("");
    buffer_add(&beside, report_directory(report));
    if (text_skip(&name, TEXT("timer_")))
        buffer_format(&beside, "info_%.*s", SHOWN(name));
    if (path_type(buffer_string(&beside)) == PATH_FILE && input_open_file(&input, beside.items))
        input_line(&input, &line);
    double ranks =
        text_starts(text_trim(line), TEXT("ncpu")) ? ranks_after(line, TEXT("=")) : UNKNOWN;
    if (input.block)
        input_close(&input);
    input_free(&input);
    ARRAY_FREE(beside);
    return ranks;
}

static void begin_table(Reading *reading) {
    bool is_serial = text_has(reading->line, TEXT("(rank="));
    if (is_serial || !is_known(reading->ranks))
        reading->ranks = is_serial ? 1 : ranks_beside(reading->report);
    reading->run_s = UNKNOWN;
    reading_begin_table(reading, is_serial ? &serial_shape : &parallel_shape);
    reading->table.is_cumulative = reading->table.lacks_run_s = true;
}

static void take_total(Reading *reading) {
    PrintedRow unused;
    if (!reading->table.is_open)
        return;
    reading->table.summary.run_s = reading->run_s;
    reading->table.lacks_run_s = !is_known(reading->run_s);
    timings_row(&reading->table, reading->line, &unused);
}

enum { BEGIN_TABLE = 1, TAKE_TOTAL };
static Action *const actions[] = {NULL, begin_table, take_total};

static const LineRule rules[] = {
    {"minimum  average  maximum  standard dev  std/av  %  rmn  rmx  TIMER", LINE_SIGN,
     .action = BEGIN_TABLE},
    {"seconds  %  STEP (rank=", LINE_SIGN, .action = BEGIN_TABLE},
    {"{run_s}  {share}  TOTAL$", LINE_OTHER, .action = TAKE_TOTAL},
    {"Working with nproc ={ranks}", .role = LINE_FACT},
    {"*Inconsistent number of timers", LINE_NOTED,
     .message =
         "the ranks have different timers, which RAMSES joins by position, so rows may be wrong"},
    {0},
};

static const FileName file_names[] = {{"timer_?.txt", .role = FILE_SUMMARY}, {0}};

static const Paste pastes[] = {{"^( *[0-9]+\\.[0-9]{3}){5} +[0-9]+\\.[0-9] +[0-9 *]+ [a-z]",
                                "minimum average maximum standard dev std/av % rmn rmx TIMER", "."},
                               {0}};

const Signature ramses_signature = {"ramses", "a RAMSES timer table", .rules = rules,
                                    .pastes = pastes};

const Format ramses_format = {&ramses_signature,
                              read_described,
                              &(const Description){take_row, .actions = actions},
                              .kind = KIND_SUMMARY,
                              .precedence = PRECEDENCE_SECOND,
                              .file_names = file_names};
