/* The shaded map of rankmap. */
#ifndef RENDER_MAP_TABLE_H
#define RENDER_MAP_TABLE_H

#include "render/view.h"
#include "stream/rank_map.h"

/* The largest picture that fits the text's width, beside the ranks of its rows. */
enum { MAP_COLUMNS = 80, MAP_ROWS = 48 };

typedef enum { SHADES_ASCII, SHADES_UTF8 } Shades;

/* Block characters are only for a terminal whose locale has them. */
Shades shades_for(const View *view);

/* A table with no rows: the map is among its opening lines. */
Table map_table(const RankMap *map, const MapPicture *picture, Shades shades);

/* What the grid rests on, after the caveats of the basis. */
void map_caveats(Buffer *caveats, const RankMap *map);

#endif
