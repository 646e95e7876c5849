/* What the rank tools share: reading the matrix, and saying what it cannot show.
 */
#ifndef CLI_RANKS_H
#define CLI_RANKS_H

#include "analysis/balance/matrix.h"
#include "cli/cli.h"

typedef struct {
    Cli cli;
    Meanings meanings;
    RankLoop loop;
    RankMatrix matrix;
    size_t next_run;
} RankTool;

void rank_tool_start(RankTool *tool, const Tool *description, const Option options[], int argc,
                     char **argv);

/* The kind is that of the stream to write, which has a header even if there are no runs. */
void rank_tool_read(RankTool *tool, Kind kind);

/* The next run that can be judged, or NULL. Each of the others is an error. */
const RunMatrix *rank_tool_next_run(RankTool *tool);

/* Makes a note of each caveat, unless a screen shows them with the table, and frees them. */
void rank_tool_note(const RankTool *tool, const RunMatrix *run, Buffer caveats);

/* Returns the exit status. */
int rank_tool_finish(RankTool *tool);

#endif
