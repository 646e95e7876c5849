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

/* The regions that a finding names, the largest first. */

enum { NAMED_MAX = 3, UNNAMED_MAX = 9 };

/* A region with this part of the run's time, callees included, is the program or its time loop. */
#define NEARLY_ALL 0.8

typedef struct {
    const Summary *rows[NAMED_MAX + UNNAMED_MAX]; /* of the diagnosis's regions */
    size_t count;
    size_t unnamed;      /* smaller rows after those, which count in the seconds and the share */
    double seconds, pct; /* the share is unknown for inclusive times */
    bool leaves_larger_aside; /* larger rows were passed over, as they hold all the rest */
} Named;

/* The time that a region takes, spread over all of the run's ranks. */
double spread_time(const Diagnosis *diagnosis, const Summary *row);

/* Whether one rank of several has nearly all of the region's time. */
bool is_of_one_rank(const Diagnosis *diagnosis, const Summary *row);

/* Whether the region is only a server's. The other ranks go on meanwhile. */
bool is_of_servers(const Diagnosis *diagnosis, const Summary *row);

/* Whether the row is a callee of a named one, and so would say the same again. */
bool is_under_named(const Named *named, const Summary *row);

/* Whether a row with these seconds adds something to those before it. */
bool is_worth_naming(const Named *named, const Diagnosis *diagnosis, double seconds);

void name_row(Named *named, const Diagnosis *diagnosis, const Summary *row, double seconds);

/* The largest regions of a class, at most so many. */
Named largest_of_class(const Diagnosis *diagnosis, RegionClass wanted, size_t most);

/* Whether the rows have this part of the run's time. */
bool named_reach(const Named *named, const Diagnosis *diagnosis, double part);

/* "12.0 s (8.4%)", with what a reader must know of that time. */
void say_row_time(Buffer *out, const Named *named, const Diagnosis *diagnosis, size_t index);

/* "A takes 12.0 s (8.4%), B 6.0 s (4.2%) and C 3.0 s (2.1%)" */
void say_rows(Buffer *out, const Named *named, const Diagnosis *diagnosis, size_t first);

/* Adds a finding whose pipeline shows the rows. */
Finding *add_named(Document *document, const char *topic, const Named *named);

/* The same for the rows of a class, with its claim and its detail. `takes` begins the claim. */
Finding *add_class(Document *document, const char *topic, const Named *named, const char *takes);

#endif
