#include "convert/reader/timings.h"

/* A time that was stated keeps its digits. */
static Text time_field(char *room, const Summary *row, SummaryColumn column) {
    double time = row->value[column];
    return text_between(room, row->places[column] ? put_fixed(room, time, row->places[column])
                                                  : put_real(room, time, COMPUTED_PLACES));
}

void rank_table_write(Report *report, const RunSummary *table, Index rank, Index thread) {
    double threads = fmin(fmax(0, table->fact[FACT_RUN_THREADS]), INT32_MAX);
    report_begin_rank(report, (RankHeading){.rank = rank,
                                            .run_size = (uint64_t)fmax(0, table->run_ranks),
                                            .wall = report_computed(report, table->run_s),
                                            .threads = (uint64_t)threads});
    for (size_t i = 0; i < table->rows.count; i++) {
        const Summary *row = &table->rows.items[i];
        char calls[PRINT_MAX];
        char incl[PRINT_MAX];
        char self[PRINT_MAX];
        char *calls_end = row->calls.unknown ? calls : put_count(calls, row->calls.value);
        report_restore_columns(report, row);
        report_write_timer(report,
                           &(Timer){thread, text_between(calls, calls_end),
                                    time_field(incl, row, SUMMARY_INCL),
                                    time_field(self, row, SUMMARY_SELF), row->name, row->path});
    }
}
