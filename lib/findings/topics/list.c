#include "findings/topics/topics.h"

enum { FINDINGS_MAX = 7 };

/* Sections appear in this order, and so do findings of equal stake. A topic sees the findings of
 * those before it. */
/* clang-format off */
static Topic *const topics[] = {
    show_budget,
    show_runs,
    find_unfinished,
    find_scaling,
    find_verdict,
    find_start_up,
    find_layout,
    show_regions,
    show_ranks,
    find_untimed,
    find_io,
    find_dear_steps,
    find_slow_ranks,
    find_lone_ranks,
    find_imbalance,
    find_iterations,
    find_comm,
    find_short_calls,
    find_hot_spot,
    find_threads,
    find_memory,
    find_blame,
    find_latency,
    find_unmatched,
    find_nothing,
};
/* clang-format on */

/* Findings go by falling stake, and then those without one. */
COMPARISON(compare_findings, Finding) {
    return THEN(a->is_last != b->is_last ? ORDER(a->is_last, b->is_last)
                                         : falling_order(a->stake, b->stake),
                ORDER(a->place, b->place));
}

Document gather_findings(const Diagnosis *diagnosis, bool has_pictures) {
    Document document = {.diagnosis = diagnosis, .has_pictures = has_pictures};
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        topics[i](&document, diagnosis);
    for (size_t i = 0; i < document.findings.count; i++) {
        Finding *finding = &document.findings.items[i];
        pipeline_write(&finding->command, &finding->pipeline, diagnosis);
    }
    return document;
}

void finish_document(Document *document) {
    ARRAY_SORT(document->findings, compare_findings);
    while (document->findings.count > FINDINGS_MAX)
        drop_finding(document,
                     &ARRAY_LAST(document->findings) - ARRAY_LAST(document->findings).is_last);
    add_opening(document);
}
