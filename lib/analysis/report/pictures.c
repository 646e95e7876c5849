#include "analysis/report/pictures.h"

#include "analysis/balance/grid.h"
#include "analysis/balance/map.h"

/* These bound the size of a page. */
enum { BLOCKS_IN_ROW = 128, MAP_COLUMNS = 32, MAP_BLOCKS = 640, STRIPS = 10, MAPS = 6 };

/* A region is worth a picture if its times range over this part of the role's span. */
static const double least_range = 0.005;

typedef enum { OF_WORK, OF_COMM, OF_REGION } Quantity;

typedef struct {
    const RunMatrix *run;
    const RankTimes *ranks;
    size_t count;
    size_t width; /* of the grid, or 0 for one row */
} Canvas;

static MapPicture picture_of(Canvas canvas, Quantity quantity, uint32_t region) {
    RankMap map = {.grid = {.width = canvas.width ? canvas.width : canvas.count}};
    ARRAY_RESERVE(map.points, canvas.count);
    for (const RankTimes *rank = canvas.ranks; rank < canvas.ranks + canvas.count; rank++)
        ARRAY_PUSH(map.points,
                   (MapPoint){rank->rank, quantity == OF_WORK ? rank->work
                                          : quantity == OF_COMM
                                              ? rank->comm
                                              : rank_seconds(canvas.run, rank, region)});
    size_t columns = canvas.width && canvas.width < MAP_COLUMNS ? canvas.width : MAP_COLUMNS;
    size_t rows = MAP_BLOCKS / columns;
    MapPicture picture = map_picture(&map, canvas.width ? columns : BLOCKS_IN_ROW,
                                     rows < BLOCKS_IN_ROW ? rows : BLOCKS_IN_ROW);
    ARRAY_FREE(map.points);
    return picture;
}

/* Shades would make a pattern of mere noise. */
static bool is_worth_showing(const MapPicture *picture, const Role *role) {
    return picture->max - picture->min >= least_range * role->span;
}

RankPictures rank_pictures(const RoleRegions *regions, size_t width) {
    const RunMatrix *run = regions->run;
    const Role *role = regions->role;
    Canvas all = {run, run->ranks.items, run->ranks.count, 0};
    RankPictures pictures = {.work = picture_of(all, OF_WORK, 0),
                             .comm = picture_of(all, OF_COMM, 0),
                             .first_place = (size_t)(role->ranks - run->ranks.items),
                             .places = role->count,
                             .grid = width ? (Grid){width, WIDTH_GIVEN} : guess_grid(regions)};
    for (size_t i = 0; i < run->ranks.count; i++)
        ARRAY_PUSH(pictures.ranks, run->ranks.items[i].rank);

    Canvas row = {run, role->ranks, role->count, 0};
    Canvas grid = {run, role->ranks, role->count, pictures.grid.width};
    bool has_grid = pictures.grid.source != WIDTH_OF_SQUARE;
    if (has_grid)
        ARRAY_PUSH(pictures.maps, (RegionPicture){TEXT(""), picture_of(grid, OF_WORK, 0)});
    const RoleRegion *uneven[STRIPS];
    size_t count = most_uneven_work(regions, uneven, STRIPS);
    for (size_t i = 0; i < count; i++) {
        RegionPicture strip = {uneven[i]->path, picture_of(row, OF_REGION, uneven[i]->region)};
        if (is_worth_showing(&strip.picture, role))
            ARRAY_PUSH(pictures.strips, strip);
        else
            free(strip.picture.values);
        if (!has_grid || pictures.maps.count == MAPS)
            continue;
        RegionPicture map = {uneven[i]->path, picture_of(grid, OF_REGION, uneven[i]->region)};
        if (is_worth_showing(&map.picture, role))
            ARRAY_PUSH(pictures.maps, map);
        else
            free(map.picture.values);
    }
    return pictures;
}
