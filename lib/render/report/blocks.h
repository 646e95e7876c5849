/* What the pictures of ranks share: the ranks in a block, and the shade of its value. */
#ifndef RENDER_REPORT_BLOCKS_H
#define RENDER_REPORT_BLOCKS_H

#include "stream/rank_pictures.h"

/* "rank 7" or "ranks 8 to 15", for the places from `first` to before `end`. */
void say_places(Buffer *out, const RankPictures *pictures, size_t first, size_t end);

/* Draws a picture of the main role, in shades from its least value to its greatest. Row 0 is at the
 * bottom. `width` is that of the grid, in ranks. */
void draw_shaded_blocks(Buffer *out, const RankPictures *pictures, const MapPicture *picture,
                        size_t width);

/* The shades in a row, between two texts that the caller appends. */
void draw_shades(Buffer *out);

#endif
