/* The tables of a report. They are the filters' own, cut short, under captions of the report's. */
#ifndef RENDER_REPORT_SECTIONS_H
#define RENDER_REPORT_SECTIONS_H

#include "render/report/document.h"
#include "stream/diagnosis.h"

void add_sections(Document *document, const Diagnosis *diagnosis);

#endif
