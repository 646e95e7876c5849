#include "findings/topics/topics.h"

/* A rank that needs far more memory than the others. */
/* It has this many times the mean, and this many megabytes more. */
static const double least_ratio = 2, least_megabytes = 256;

void find_memory(Document *document, const Diagnosis *diagnosis) {
    Sample most = diagnosis->rank_facts.memory.max;
    double mean = moments_mean(&diagnosis->rank_facts.memory);
    if (!(most.value >= least_ratio * mean && most.value - mean >= least_megabytes))
        return;
    Finding *finding = add_finding(document, "memory", UNKNOWN, NULL);
    say(&finding->claim, "Rank %d needs far more memory than the others.", most.rank);
    say(&finding->detail, "It has %.0f MB, against a mean of %.0f MB.", most.value, mean);
    say(&finding->advice,
        "Look for whole fields gathered there, before a larger problem fills its node.");
    finding->pipeline.columns = "rss_mb";
    pipeline_filter(&finding->pipeline, "statsum --by run --metric rss_mb");
}
