/* A run's times in blocks of ranks, so that a picture has a bounded size at any number of ranks. */
#ifndef STREAM_RANK_PICTURES_H
#define STREAM_RANK_PICTURES_H

#include "stream/rank_map.h"

typedef struct {
    Text path; /* empty for all work */
    MapPicture picture;
} RegionPicture;

typedef struct {
    /* All ranks, by role and then rank. A picture's places are among these. */
    ARRAY(Index) ranks;
    MapPicture work, comm; /* in one row each */

    /* The rest are of the role with most ranks, and its most uneven regions. */
    size_t first_place, places;
    Grid grid;
    ARRAY(RegionPicture) strips; /* in one row each */
    ARRAY(RegionPicture) maps;   /* none if no grid is known */
} RankPictures;

#endif
