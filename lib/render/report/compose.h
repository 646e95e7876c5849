/* Makes the document of a diagnosis. */
#ifndef RENDER_REPORT_COMPOSE_H
#define RENDER_REPORT_COMPOSE_H

#include "render/report/command.h"
#include "render/report/document.h"
#include "stream/diagnosis.h"

Document compose_document(const Diagnosis *diagnosis, const Commands *commands);

#endif
