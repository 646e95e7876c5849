/* Writes a report as one HTML file, which has no script and fetches nothing. */
#ifndef RENDER_REPORT_PAGE_H
#define RENDER_REPORT_PAGE_H

#include "render/report/command.h"
#include "render/report/document.h"
#include "stream/diagnosis.h"

/* The pictures come from the diagnosis. */
void document_write_page(Output *out, const Document *document, const Diagnosis *diagnosis,
                         const Commands *commands);

#endif
