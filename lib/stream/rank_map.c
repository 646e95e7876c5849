#include "stream/rank_map.h"

#include "stream/record.h"

void rank_map_write(Output *out, const RankMap *map) {
    for (size_t place = 0; place < map->points.count; place++) {
        record_text(out, map->basis.run);
        record_index(out, map->points.items[place].rank);
        record_index(out, (Index)(place % map->grid.width));
        record_index(out, (Index)(place / map->grid.width));
        record_real(out, map->points.items[place].value);
        record_end(out);
    }
}
