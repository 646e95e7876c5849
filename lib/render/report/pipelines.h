/* The pipeline that shows the detail of each finding. */
#ifndef RENDER_REPORT_PIPELINES_H
#define RENDER_REPORT_PIPELINES_H

#include "render/report/command.h"
#include "stream/diagnosis.h"

/* Its output has the seconds that the finding quotes. */
void add_finding_pipeline(Buffer *out, const Commands *commands, const Diagnosis *diagnosis,
                          const Finding *finding);

/* The pipeline that maps a region at a terminal. */
void add_map_pipeline(Buffer *out, const Commands *commands, const Diagnosis *diagnosis, Text path);

#endif
