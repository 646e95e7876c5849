#include "findings/topics/topics.h"
#include "render/write/wording.h"

/* Idle threads. Threaded loops often have no timers, so the time that more threading would save
 * cannot be told, and there is no stake. */
/* The other threads seem idle below this part of the busiest one's time. */
static const double idle_part = 0.5;

void find_threads(Document *document, const Diagnosis *diagnosis) {
    const Summary *rows = diagnosis->threads.rows.items;
    size_t threads = diagnosis->threads.rows.count;
    if (threads < 2 || !(rows[1].value[SUMMARY_MEAN] < idle_part * rows[0].value[SUMMARY_MEAN]))
        return;
    Finding *finding = add_finding(document, "threads", UNKNOWN);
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
}
