/* The table of msgblame, by sender. */
#ifndef RENDER_BLAME_TABLE_H
#define RENDER_BLAME_TABLE_H

#include "render/table.h"
#include "stream/blame.h"

Table blame_table(const RunBlame *blame);

#endif
