#include "stream/comparison.h"

#include "stream/record.h"

const char *const presence_names[] = {"both", "added", "removed"};

void changes_write(Output *out, const RunChanges *changes) {
    for (size_t i = 0; i < changes->rows.count; i++) {
        const Change *change = &changes->rows.items[i];
        record_text(out, changes->after.label);
        record_text(out, changes->before.label);
        record_text(out, changes->measure.metric);
        record_real(out, change->before);
        record_real(out, change->after);
        record_real(out, change->delta);
        record_real(out, change->delta_pct);
        record_text(out, text_of(presence_names[change->presence]));
        record_region(out, change->path);
        record_end(out);
    }
}
