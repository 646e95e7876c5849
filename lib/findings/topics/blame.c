#include "findings/page/figures.h"
#include "findings/topics/topics.h"
#include "render/tables/tables.h"

/* The sender that keeps others waiting. */
void find_blame(Document *document, const Diagnosis *diagnosis) {
    const RunBlame *blame = &diagnosis->blame;
    if (blame->senders.count == 0)
        return;
    const SenderBlame *first = &blame->senders.items[0];
    Finding *finding = add_finding(document, "blame", UNKNOWN, "Late senders");
    if (blame_stands_out(blame)) {
        say(&finding->claim, "Rank %d keeps the others waiting most.", first->src);
        say(&finding->advice,
            "See what it does before it sends: it may have more work, or be waiting itself.");
    } else {
        say(&finding->claim, "No one rank keeps the others waiting.");
    }
    say(&finding->detail, "Rank %d causes %.0f%% of the %s that receivers waited for %s.",
        first->src, first->pct, IN_UNIT(blame->wait, blame->unit),
        COUNTED(blame->timed_senders, "sender"));
    pipeline_of_messages(&finding->pipeline, diagnosis, "msgblame --table");

    Section *section = add_section(document, "Late senders", blame_table(blame), ROWS_SHOWN);
    say(&section->caption, "How long receives were posted before each rank sent%s.",
        in_units(blame->unit));
    add_figure(document, figure_senders);
}
