/* Writes folded stacks, in whole microseconds. */
#ifndef RENDER_STACKS_H
#define RENDER_STACKS_H

#include "base/output.h"
#include "stream/stacks.h"

void stacks_write(Output *out, const Stacks *folded);

#endif
