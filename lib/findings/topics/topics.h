/* A topic looks at the diagnosis, and adds what it has to say: findings, and sections that show
 * them. Each has a file here, and a line in list.c. */
#ifndef FINDINGS_TOPICS_TOPICS_H
#define FINDINGS_TOPICS_TOPICS_H

#include "findings/document/document.h"

typedef void Topic(Document *document, const Diagnosis *diagnosis);

/* Findings. Those that rule each other out share a topic. */
Topic find_scaling, find_verdict, find_comm, find_layout, find_io, find_largest, find_imbalance,
    find_threads, find_memory, find_blame, find_latency, find_unmatched;

/* Sections that every report has. */
Topic show_runs, show_regions, show_ranks;

/* Goes through all the topics. */
Document compose_document(const Diagnosis *diagnosis, bool has_pictures);

#endif
