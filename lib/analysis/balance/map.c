#include "analysis/balance/map.h"

#include "analysis/balance/efficiency.h"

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
        ARRAY_PUSH(map.points, (MapPoint){rank->rank, value});
        moments_add(&values, (Sample){value, rank->rank, NO_INDEX});
    }
    map.min = (MapPoint){values.min.rank, values.min.value};
    map.max = (MapPoint){values.max.rank, values.max.value};
    map.mean = moments_mean(&values);
    describe_regions(&map, regions, chosen);
    return map;
}

static size_t parts_needed(size_t whole, size_t part) {
    return (whole + part - 1) / part;
}

MapPicture map_picture(const RankMap *map, size_t most_columns, size_t most_rows) {
    size_t width = map->grid.width < map->points.count ? map->grid.width : map->points.count;
    size_t height = rank_map_height(map);
    MapPicture picture = {.block_width = parts_needed(width, most_columns),
                          .block_height = parts_needed(height, most_rows),
                          .min = UNKNOWN,
                          .max = UNKNOWN};
    picture.columns = parts_needed(width, picture.block_width);
    picture.rows = parts_needed(height, picture.block_height);
    size_t blocks = picture.columns * picture.rows;
    picture.values = memory_allocate(blocks, sizeof *picture.values);
    size_t *ranks = memory_allocate(blocks, sizeof *ranks);
    for (size_t place = 0; place < map->points.count; place++) {
        size_t block = place / width / picture.block_height * picture.columns +
                       place % width / picture.block_width;
        /* A running mean, so that equal values give equal blocks whatever their size. */
        picture.values[block] +=
            (map->points.items[place].value - picture.values[block]) / (double)++ranks[block];
    }
    for (size_t block = 0; block < blocks; block++) {
        if (ranks[block] == 0)
            picture.values[block] = UNKNOWN;
        picture.min = fmin(picture.min, picture.values[block]);
        picture.max = fmax(picture.max, picture.values[block]);
    }
    free(ranks);
    return picture;
}
