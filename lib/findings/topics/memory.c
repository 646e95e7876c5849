#include "findings/topics/topics.h"
#include "render/write/wording.h"

/* A rank that needs far more memory than the others. */
/* It has this many times the mean, and this many megabytes more. */
static const double least_ratio = 2, least_megabytes = 256;

void find_memory(Document *document, const Diagnosis *diagnosis) {
    Sample most = diagnosis->memory.max;
    double mean = moments_mean(&diagnosis->memory);
    if (!(most.value >= least_ratio * mean && most.value - mean >= least_megabytes))
        return;
    Finding *finding = add_finding(document, "memory", UNKNOWN);
    say(&finding->claim, "Rank %d needs far more memory than the others.", most.rank);
    say(&finding->detail, "It has %.0f MB, against a mean of %.0f MB.", most.value, mean);
    say(&finding->advice,
        "Look for whole fields gathered there, before a larger problem fills its node.");
    finding->pipeline.needs_columns = true;
    pipeline_filter(&finding->pipeline, "statsum --by run --metric rss_mb");
}
