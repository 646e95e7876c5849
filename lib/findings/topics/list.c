#include "findings/topics/topics.h"

enum { FINDINGS_MAX = 7 };

/* Sections appear in this order, and so do findings of equal stake. A topic sees the findings of
 * those before it. */
/* clang-format off */
static Topic *const topics[] = {
    show_budget,
    show_runs,
    find_scaling,
    find_verdict,
    find_start_up,
    find_layout,
    show_regions,
    show_ranks,
    find_untimed,
    find_io,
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

/* Findings go by falling stake, and those without one are last. */
COMPARISON(compare_findings, Finding) {
    return THEN(falling_order(a->stake, b->stake), ORDER(a->place, b->place));
}

Document compose_document(const Diagnosis *diagnosis, bool has_pictures) {
    Document document = {.diagnosis = diagnosis, .has_pictures = has_pictures};
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        topics[i](&document, diagnosis);
    for (size_t i = 0; i < document.findings.count; i++) {
        Finding *finding = &document.findings.items[i];
        pipeline_write(&finding->command, &finding->pipeline, diagnosis);
    }
    ARRAY_SORT(document.findings, compare_findings);
    while (document.findings.count > FINDINGS_MAX)
        finding_free(&document.findings.items[--document.findings.count]);
    add_opening(&document);
    return document;
}
