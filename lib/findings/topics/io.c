#include "findings/topics/topics.h"
#include "render/write/wording.h"

/* Input and output that many ranks share. That of one rank alone is in imbalance.c. */
/* It is a finding from this part of the run's time. */
static const double least_io = 0.05;

void find_io(Document *document, const Diagnosis *diagnosis) {
    Named named = largest_of_class(diagnosis, CLASS_IO, NAMED_MAX + UNNAMED_MAX);
    if (!named_reach(&named, diagnosis, least_io) || is_of_servers(diagnosis, named.rows[0]))
        return;
    Finding *finding = add_class(document, "io", &named, "Input and output take");
    say(&finding->advice,
        "Read and write less, or less often; or use parallel I/O or I/O servers.");
}
