/* Writes a report as text, or as Markdown. */
#ifndef RENDER_REPORT_PLAIN_H
#define RENDER_REPORT_PLAIN_H

#include "base/output.h"
#include "render/report/document.h"

void document_write_text(Output *out, const Document *document);
void document_write_markdown(Output *out, const Document *document);

#endif
