/* Writes a rank's GPTL report as timers, once all its sections have been read. */
#ifndef FORMATS_GPTL_WRITE_H
#define FORMATS_GPTL_WRITE_H

#include "formats/gptl/rank.h"

/* The place is that of the report, for notes. */
void gptl_write_rank(GptlRank *rank, Place place);

#endif
