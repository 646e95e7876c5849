/* A run's times in blocks of ranks, so that a picture has a bounded size at any number of ranks. */
#ifndef FINDINGS_PAGE_BLOCKS_H
#define FINDINGS_PAGE_BLOCKS_H

#include "analysis/balance/map.h"

/* Ranks that are drawn together. */
typedef struct {
    const RunMatrix *run;
    const RankTimes *ranks;
    size_t count;
    size_t width; /* of the grid, or 0 for one row */
} Canvas;

/* These stand for a region, and mean all of a rank's work, or of its communication. */
enum { ALL_WORK = -1, ALL_COMM = -2 };

/* The caller frees the values. */
MapPicture picture_of(Canvas canvas, int64_t region);

/* "rank 7" or "ranks 8 to 15", for the places from `first` to before `end`. */
void say_places(Buffer *out, Canvas canvas, size_t first, size_t end);

/* Draws a picture, in shades from its least value to its greatest. Row 0 is at the
 * bottom. */
void draw_shaded_blocks(Buffer *out, Canvas canvas, const MapPicture *picture);

/* The shades in a row, between two texts that the caller appends. */
void draw_shades(Buffer *out);

#endif
