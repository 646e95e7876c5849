#include "stream/blame.h"

#include "stream/record.h"

void run_blame_write(Output *out, const RunBlame *blame) {
    for (size_t i = 0; i < blame->rows.count; i++) {
        const Blame *row = &blame->rows.items[i];
        record_text(out, blame->run);
        record_index(out, row->step);
        record_index(out, row->src);
        record_index(out, row->dst);
        record_real(out, row->wait);
        record_text(out, blame->unit);
        record_end(out);
    }
}

void run_blame_free(RunBlame *blame) {
    ARRAY_FREE(blame->rows);
    ARRAY_FREE(blame->senders);
}
