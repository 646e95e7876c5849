#include "findings/topics/topics.h"
#include "render/tables/tables.h"

/* The kind of message that adds up to the most latency. */
void find_latency(Document *document, const Diagnosis *diagnosis) {
    const RunSummary *latencies = &diagnosis->latencies;
    if (latencies->rows.count == 0)
        return;
    Table table = summary_table(&diagnosis->latency_header, latencies, false, SUMMARY_RUN);
    Section *section = add_section(document, "Latencies", table, ROWS_SHOWN);
    say(&section->caption, "From the posting of a send to the end of its receive%s.",
        in_units(latencies->unit));
    if (latencies->rows.count == 1)
        return;

    const Summary *first = latencies->rows.items;
    Finding *finding = add_finding(document, "latency", UNKNOWN, "Latencies");
    ARRAY_PUSH(finding->names, first->key);
    say(&finding->claim, "Messages of subtype %s add up to the most latency.", NAME(first->key));
    say(&finding->detail, "These %.0f take %s on average, and at most %s.", first->value[SUMMARY_N],
        IN_UNIT(first->value[SUMMARY_MEAN], latencies->unit),
        IN_UNIT(first->value[SUMMARY_MAX], latencies->unit));
    pipeline_of_messages(&finding->pipeline, diagnosis, "statsum");
}
