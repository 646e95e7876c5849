#include "stream/outliers.h"

#include "stream/record.h"

void run_outliers_write(Output *out, const RunOutliers *outliers) {
    for (size_t i = 0; i < outliers->rows.count; i++) {
        const Outlier *row = &outliers->rows.items[i];
        record_text(out, outliers->basis.run);
        record_index(out, (Index)row->role);
        record_index(out, row->rank);
        record_text(out, row->path.len ? TEXT("region") : TEXT("slow"));
        record_real(out, row->ratio);
        record_real(out, row->extra);
        record_region(out, row->path);
        record_end(out);
    }
}

void run_outliers_free(RunOutliers *outliers) {
    ARRAY_FREE(outliers->rows);
    ARRAY_FREE(outliers->slow_groups);
    arena_free(&outliers->texts);
}
