#include "stream/diagnosis.h"

bool diagnosis_is_layout_only(const Diagnosis *diagnosis) {
    for (size_t i = 0; diagnosis->has_layout && i < diagnosis->paths.rows.count; i++)
        if (text_equal(diagnosis->paths.rows.items[i].path, CIME_TOTAL))
            return true;
    return false;
}

const Finding *diagnosis_finding(const Diagnosis *diagnosis, Topic topic) {
    for (size_t i = 0; i < diagnosis->findings.count; i++)
        if (diagnosis->findings.items[i].topic == topic)
            return &diagnosis->findings.items[i];
    return NULL;
}

static void pictures_free(RankPictures *pictures) {
    free(pictures->work.values);
    free(pictures->comm.values);
    for (size_t i = 0; i < pictures->strips.count; i++)
        free(pictures->strips.items[i].picture.values);
    for (size_t i = 0; i < pictures->maps.count; i++)
        free(pictures->maps.items[i].picture.values);
    ARRAY_FREE(pictures->ranks);
    ARRAY_FREE(pictures->strips);
    ARRAY_FREE(pictures->maps);
}

void diagnosis_free(Diagnosis *diagnosis) {
    RunSummary *summaries[] = {&diagnosis->regions,  &diagnosis->paths,   &diagnosis->outline,
                               &diagnosis->branches, &diagnosis->threads, &diagnosis->latencies};
    for (size_t i = 0; i < COUNT_OF(summaries); i++)
        run_summary_free(summaries[i]);
    ARRAY_FREE(diagnosis->comparison.runs);
    scaling_free(&diagnosis->comparison.scaling);
    ARRAY_FREE(diagnosis->comparison.verdicts.rows);
    free(diagnosis->classes);
    run_balance_free(&diagnosis->balance);
    ARRAY_FREE(diagnosis->gains.rows);
    run_outliers_free(&diagnosis->outliers);
    pictures_free(&diagnosis->pictures);
    layout_free(&diagnosis->layout);
    ARRAY_FREE(diagnosis->latency_layout.tail);
    run_blame_free(&diagnosis->blame);
    ARRAY_FREE(diagnosis->findings);
}
