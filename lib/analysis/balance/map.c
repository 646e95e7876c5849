#include "analysis/balance/map.h"

#include "stream/record.h"

/* Shades always span the range, so one this narrow is said to be so. */
static const double even_range_of_mean = 0.02;

static double chosen_seconds(const RunMatrix *run, const RankTimes *rank, const bool chosen[]) {
    int64_t units = 0;
    for (RowWalk walk = rank_walk(run, rank); row_next(&walk);)
        if (chosen[walk.region])
            units += cell_units(walk.cell);
    return row_seconds(&rank->row, units);
}

static void describe_regions(RankMap *map, const RoleRegions *regions, const bool chosen[]) {
    const bool *flags = chosen ? chosen : regions->run->is_comm;
    bool wanted = chosen != NULL;
    for (size_t i = 0; i < regions->list.count; i++)
        map->regions += flags[regions->list.items[i].region] == wanted;
    const RoleRegion *region = largest_region(regions, flags, wanted);
    map->largest = region ? region->path : TEXT("");
    map->most_uneven = most_uneven_work(regions, &region, 1) ? region->path : TEXT("");
}

RankMap rank_map(const RoleRegions *regions, Grid grid, const bool chosen[]) {
    RankMap map = {.basis = run_basis(regions->run),
                   .role = regions->role_number,
                   .grid = grid,
                   .is_work = !chosen};
    Moments values = {0};
    for (size_t i = 0; i < regions->role->count; i++) {
        const RankTimes *rank = &regions->role->ranks[i];
        double value = chosen ? chosen_seconds(regions->run, rank, chosen) : rank->work;
        ARRAY_PUSH(map.points, (MapPoint){rank->rank, value, rank->place});
        moments_add(&values, (Sample){value, rank->rank, NO_INDEX});
    }
    map.min = (MapPoint){values.min.rank, values.min.value, 0};
    map.max = (MapPoint){values.max.rank, values.max.value, 0};
    map.mean = moments_mean(&values);
    map.is_even = map.max.value - map.min.value < even_range_of_mean * map.mean;
    describe_regions(&map, regions, chosen);
    return map;
}

static size_t parts_needed(size_t whole, size_t part) {
    return (whole + part - 1) / part;
}

MapPicture picture_begin(size_t width, size_t height, size_t most_columns, size_t most_rows) {
    MapPicture picture = {.block_width = parts_needed(width, most_columns),
                          .block_height = parts_needed(height, most_rows),
                          .min = UNKNOWN,
                          .max = UNKNOWN};
    picture.columns = parts_needed(width, picture.block_width);
    picture.rows = parts_needed(height, picture.block_height);
    picture.values = memory_allocate(picture.columns * picture.rows, sizeof *picture.values);
    picture.counts = memory_allocate(picture.columns * picture.rows, sizeof *picture.counts);
    return picture;
}

/* The mean is a running one, so that equal values give equal blocks whatever their size. */
void picture_add(MapPicture *picture, size_t x, size_t y, double value) {
    size_t block = y / picture->block_height * picture->columns + x / picture->block_width;
    size_t count = ++picture->counts[block];
    if (picture->keeps_highest && count > 1)
        picture->values[block] = fmax(picture->values[block], value);
    else
        picture->values[block] += (value - picture->values[block]) / (double)count;
}

void picture_end(MapPicture *picture) {
    for (size_t block = 0; block < picture->columns * picture->rows; block++) {
        if (picture->counts[block] == 0)
            picture->values[block] = UNKNOWN;
        picture->min = fmin(picture->min, picture->values[block]);
        picture->max = fmax(picture->max, picture->values[block]);
    }
    free(picture->counts);
}

MapPicture map_picture(const RankMap *map, size_t most_columns, size_t most_rows) {
    size_t width = SMALLER(map->grid.width, ARRAY_LAST(map->points).place + 1);
    MapPicture picture = picture_begin(width, rank_map_height(map), most_columns, most_rows);
    for (const MapPoint *point = map->points.items; point <= &ARRAY_LAST(map->points); point++)
        picture_add(&picture, point->place % width, point->place / width, point->value);
    picture_end(&picture);
    return picture;
}

void rank_map_write(Output *out, const RankMap *map) {
    for (const MapPoint *point = map->points.items; point <= &ARRAY_LAST(map->points); point++)
        RECORD(out, WORDS(map->basis.run), INDEX(point->rank),
               WHOLE(point->place % map->grid.width),
               INDEX((Index)(point->place / map->grid.width)), REAL(point->value));
}
