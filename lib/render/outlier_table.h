/* The table of rankoutliers. */
#ifndef RENDER_OUTLIER_TABLE_H
#define RENDER_OUTLIER_TABLE_H

#include "render/table.h"
#include "stream/outliers.h"

Table outlier_table(const RunOutliers *outliers);

/* What could not be judged, after the caveats of the basis. */
void outlier_caveats(Buffer *caveats, const RunOutliers *outliers);

#endif
