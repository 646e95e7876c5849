/* Self times as folded stacks, for flame graphs. */
#ifndef RENDER_STACKS_H
#define RENDER_STACKS_H

#include "stream/reader.h"

void stacks_write(Reader *reader, bool rank_frames);

#endif
