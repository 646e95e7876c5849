#include "stream/verdict.h"

#include "stream/record.h"

const char *const verdict_names[] = {"same", "slower", "faster", "added", "removed"};

void verdicts_write(Output *out, const Verdicts *verdicts) {
    for (size_t i = 0; i < verdicts->rows.count; i++) {
        const Judged *row = &verdicts->rows.items[i];
        record_text(out, verdicts->run.label);
        record_text(out, verdicts->measure.metric);
        record_text(out, text_of(verdict_names[row->verdict]));
        record_index(out, row->gated);
        record_real(out, row->base);
        record_real(out, row->noise);
        record_real(out, row->limit);
        record_real(out, row->value);
        record_real(out, row->delta);
        record_real(out, row->delta_pct);
        record_region(out, row->path);
        record_end(out);
    }
}
