/* The results of rankmap, and their writing. */
#ifndef STREAM_RANK_MAP_H
#define STREAM_RANK_MAP_H

#include "stream/balance.h"

typedef enum { WIDTH_GIVEN, WIDTH_GUESSED, WIDTH_OF_SQUARE /* no grid was found */ } WidthSource;

typedef struct {
    size_t width;
    WidthSource source;
} Grid;

typedef struct {
    Index rank;
    double value;
} MapPoint;

typedef struct {
    RunBasis basis;
    size_t role;
    Grid grid;
    ARRAY(MapPoint) points; /* row by row, from y = 0 */
    MapPoint min, max;
    double mean;
    bool is_work;     /* the values are all of a rank's work, and not chosen regions */
    size_t regions;   /* how many of the role's are in the values */
    Text largest;     /* the path of the largest of them */
    Text most_uneven; /* the path of the role's work region of largest stdev, or empty */
} RankMap;

/* A map in blocks of ranks, for a picture that has no room for each. */
typedef struct {
    size_t columns, rows;
    size_t block_width, block_height;
    double *values; /* each block's mean, row by row; unknown past the last rank */
    double min, max;
} MapPicture;

static inline size_t rank_map_height(const RankMap *map) {
    return (map->points.count + map->grid.width - 1) / map->grid.width;
}

void rank_map_write(Output *out, const RankMap *map);

#endif
