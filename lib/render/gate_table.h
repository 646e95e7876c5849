/* The tables of statgate. */
#ifndef RENDER_GATE_TABLE_H
#define RENDER_GATE_TABLE_H

#include "render/table.h"
#include "stream/verdict.h"

/* One sentence, without its LF: whether the run passes, and by how much. */
void phrase_verdict(Buffer *out, const Verdicts *verdicts);

Table verdicts_table(const Verdicts *verdicts);

/* The gated rows of one run or more, oldest first. */
Table trend_table(const Verdicts runs[], size_t count);

#endif
