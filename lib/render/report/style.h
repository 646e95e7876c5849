/* The style sheet of a page. */
#ifndef RENDER_REPORT_STYLE_H
#define RENDER_REPORT_STYLE_H

#include "base/buffer.h"

void add_style(Buffer *out);

#endif
