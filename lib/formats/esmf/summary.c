#include "formats/esmf/esmf.h"

/* clang-format off */
#define PETS {"PETs", FIELD_COUNT, SUMMARY_RANKS, NULL}
#define PES {"PEs", FIELD_COUNT, NO_ROLE, "pes"}
#define STATISTICS \
    {"Count", FIELD_COUNT, SUMMARY_CALLS, NULL}, \
    {"Mean (s)", FIELD_DECIMAL, SUMMARY_MEAN, NULL}, \
    {"Min (s)", FIELD_DECIMAL, SUMMARY_MIN, NULL}, \
    {"Min PET", FIELD_COUNT, SUMMARY_MIN_RANK, NULL}, \
    {"Max (s)", FIELD_DECIMAL, SUMMARY_MAX, NULL}, \
    {"Max PET", FIELD_COUNT, SUMMARY_MAX_RANK, NULL}
#define SHAPE(...) \
    {.metric = "incl_s", .name_heading = "Region", .fields = (const PrintedField[]){__VA_ARGS__, {0}}, \
     .root_indent = ESMF_LEVEL_INDENT, .level_indent = ESMF_LEVEL_INDENT, .unknown = "MULTIPLE -1"}
/* clang-format on */

static const RowShape shapes[] = {SHAPE(PETS, STATISTICS), SHAPE(PETS, PES, STATISTICS)};

/* 2^64 ns, which a region that was never closed shows, is 1.8e10 s. */
static const double wrapped_time = 1.8e10;

const RowShape *esmf_summary_shape(Text heading) {
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        if (is_heading_of(&shapes[i], heading))
            return &shapes[i];
    return NULL;
}

void esmf_summary_begin(EsmfSummary *summary, const RowShape *shape, Text heading) {
    timings_begin(&summary->table, shape, heading);
    summary->root_pets = summary->highest_pet = 0;
    report_set(summary->table.report, TEXT("pes"), TEXT(""));
}

/* Count is the calls on each PET. */
static Count calls_on_all_pets(Report *report, const Summary *row) {
    uint64_t pets = is_known(row->value[SUMMARY_RANKS]) ? (uint64_t)row->value[SUMMARY_RANKS] : 0;
    if (row->calls.unknown || !is_known(row->value[SUMMARY_RANKS]))
        return UNKNOWN_COUNT;
    if (pets == 0 || row->calls.value <= UINT64_MAX / pets)
        return (Count){row->calls.value * pets, false};
    report_error(report, "Count times PETs overflows 64 bits");
    return UNKNOWN_COUNT;
}

/* A PET with threads owns the cores of other PETs, which sleep meanwhile. */
static void note_threads(const Timings *table, const PrintedRow *row) {
    enum { PES_FIELD = 1 };
    if (table->shape->fields[PES_FIELD].role != NO_ROLE)
        return;
    double pets = row->summary.value[SUMMARY_RANKS];
    double pes = number_or_unknown(row->cells[PES_FIELD]);
    if (pes > pets)
        diag_note(report_place(table->report),
                  "'%.*s' runs on %.0f PETs that own %.0f PEs; sums and shares are of PETs, not of "
                  "cores, so threaded regions weigh too little, and the PETs that wait for them "
                  "add to their parent's self time; --column pes gives the cores",
                  SHOWN(row->name), pets, pes);
}

void esmf_summary_take_line(EsmfSummary *summary, Text line) {
    PrintedRow row;
    if (!timings_row(&summary->table, line, &row))
        return;
    double *value = row.summary.value;
    if (row.level == 0)
        summary->root_pets = fmax(summary->root_pets, value[SUMMARY_RANKS]);
    summary->highest_pet =
        fmax(summary->highest_pet, fmax(value[SUMMARY_MIN_RANK], value[SUMMARY_MAX_RANK]));
    if (!summary->table.is_wanted)
        return;
    note_threads(&summary->table, &row);
    for (size_t column = SUMMARY_MEAN; column <= SUMMARY_MAX; column++)
        value[column] = value[column] < wrapped_time ? value[column] : UNKNOWN;
    summary_set_calls(&row.summary, calls_on_all_pets(summary->table.report, &row.summary));
    value[SUMMARY_N] = value[SUMMARY_RANKS];
    value[SUMMARY_THREADS] = 1;
    value[SUMMARY_MIN_THREAD] = is_known(value[SUMMARY_MIN_RANK]) ? 0 : UNKNOWN;
    value[SUMMARY_MAX_THREAD] = is_known(value[SUMMARY_MAX_RANK]) ? 0 : UNKNOWN;
    timings_add(&summary->table, &row);
}

/* The PETs of the largest root are the size of the run, unless the summary names a higher PET. Then
 * they are only a lower bound. */
void esmf_summary_end(EsmfSummary *summary) {
    if (summary->table.shape && !summary->table.is_wanted)
        report_state_size(summary->table.report, (uint64_t)summary->root_pets,
                          summary->highest_pet < summary->root_pets);
    timings_expect_rows(&summary->table);
    timings_write(&summary->table);
}
