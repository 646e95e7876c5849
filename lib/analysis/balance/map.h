/* A role's times at the ranks' places in the process grid. */
#ifndef ANALYSIS_BALANCE_MAP_H
#define ANALYSIS_BALANCE_MAP_H

#include "analysis/balance/efficiency.h"

typedef enum { WIDTH_GIVEN, WIDTH_GUESSED, WIDTH_OF_SQUARE /* no grid was found */ } WidthSource;

typedef struct {
    size_t width;
    WidthSource source;
} Grid;

typedef struct {
    Index rank;
    double value;
    size_t place; /* row by row, from y = 0 */
} MapPoint;

typedef struct {
    RunBasis basis;
    size_t role;
    Grid grid;
    ARRAY(MapPoint) points;
    MapPoint min, max;
    double mean;
    bool is_even;     /* the values nearly agree */
    bool is_work;     /* the values are all of a rank's work, and not chosen regions */
    size_t regions;   /* how many of the role's are in the values */
    Text largest;     /* the path of the largest of them */
    Text most_uneven; /* the path of the role's work region of largest stdev, or empty */
} RankMap;

/* A map in blocks of ranks, for a picture that has no room for each. */
typedef struct {
    size_t columns, rows;
    size_t block_width, block_height;
    double *values; /* each block's mean, row by row; unknown where there is no rank */
    size_t *counts; /* of the ranks in each block, until picture_end */
    double min, max;
    bool keeps_highest; /* set by the caller: a block has its highest value, and not its mean */
} MapPicture;

static inline size_t rank_map_height(const RankMap *map) {
    return ARRAY_LAST(map->points).place / map->grid.width + 1;
}

/* The sum of the regions whose flag is set or, if `chosen` is NULL, the work. The caller frees the
 * points. */
RankMap rank_map(const RoleRegions *regions, Grid grid, const bool chosen[]);

/* These three make a picture of any grid, in blocks as large as it takes for the grid to fit. */
MapPicture picture_begin(size_t width, size_t height, size_t most_columns, size_t most_rows);
void picture_add(MapPicture *picture, size_t x, size_t y, double value);
void picture_end(MapPicture *picture);

/* The three in one. The caller frees the values. */
MapPicture map_picture(const RankMap *map, size_t most_columns, size_t most_rows);

void rank_map_write(Output *out, const RankMap *map);

/* Guesses the width of a role's process grid. Ranks that are one row apart are neighbours on the
 * globe, so their times are more alike than those of ranks a little nearer or farther. */
Grid guess_grid(const RoleRegions *regions);

#endif
