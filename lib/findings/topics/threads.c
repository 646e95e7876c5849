#include "findings/topics/topics.h"

/* Idle threads. Threaded loops often have no timers, so the time that more threading would save
 * cannot be told, and there is no stake. */
/* The other threads seem idle below this part of the busiest one's time. */
static const double idle_part = 0.5;

void find_threads(Document *document, const Diagnosis *diagnosis) {
    const Summary *rows = diagnosis->threads.rows.items;
    size_t threads = diagnosis->threads.rows.count;
    if (threads < 2 || !(rows[1].value[SUMMARY_MEAN] < idle_part * rows[0].value[SUMMARY_MEAN]))
        return;
    Finding *finding = add_finding(document, "threads", UNKNOWN, "Threads");
    say(&finding->claim, "Threads may be idle.");
    say(&finding->detail, "Thread %s is in timed regions for %s, and ", NAME(rows[0].key),
        SECONDS(rows[0].value[SUMMARY_MEAN]));
    if (threads > 2)
        say(&finding->detail, "no other for more than");
    else
        say(&finding->detail, "thread %s for only", NAME(rows[1].key));
    say(&finding->detail, " %s. Threaded loops without a timer inside them go unseen.",
        SECONDS(rows[1].value[SUMMARY_MEAN]));
    say(&finding->advice, "Compare a run with fewer threads and more ranks.");
    pipeline_filter(&finding->pipeline, "statsum --by thread");

    Table table = {0};
    table_columns(&table, "thread|seconds");
    for (size_t i = 0; i < threads; i++) {
        name_display(table_cell(&table), rows[i].key);
        table_number(&table, rows[i].value[SUMMARY_MEAN], time_places(rows[0].value[SUMMARY_MEAN]));
    }
    say(&add_section(document, "Threads", table, ROWS_SHOWN)->caption,
        "Each thread's time in timed regions, on the mean rank.");
}
