#include "findings/topics/topics.h"

/* Requests that have no partner. */
void find_unmatched(Document *document, const Diagnosis *diagnosis) {
    size_t count = diagnosis->origin->lone_sends + diagnosis->origin->lone_receives;
    if (count == 0)
        return;
    Finding *finding = add_finding(document, "unmatched", UNKNOWN, NULL);
    say(&finding->claim, "%s %s no partner.", COUNTED(count, "request"),
        count == 1 ? "has" : "have");
    say(&finding->detail, "The latencies and waits leave them out.");
    say(&finding->advice, "Check that the logs of all ranks and steps are there.");
    pipeline_filter(&finding->pipeline, "msgmatch --unmatched");
}
