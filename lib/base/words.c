#include "base/words.h"

#include "base/scan.h"

/* A bit for each start and each end of a word in the block at this offset. */
static inline uint64_t word_edges(Text line, size_t offset) {
    uint64_t solid = ~scan_block(line.at + offset, ' ', '\t') & scan_within(line.len - offset);
    uint64_t carried = offset > 0 && !is_blank(line.at[offset - 1]);
    return solid ^ (solid << 1 | carried);
}

size_t words_from_left(Text line, Text words[], size_t wanted) {
    size_t offset = 0;
    uint64_t edges = word_edges(line, 0);
    for (size_t count = 0; count < wanted; count++) {
        while (!edges) {
            offset += SCAN_BLOCK;
            if (offset > line.len)
                return count;
            edges = word_edges(line, offset);
        }
        size_t start = offset + scan_first(edges);
        for (edges &= edges - 1; !edges; edges = word_edges(line, offset))
            offset += SCAN_BLOCK;
        words[count] = (Text){line.at + start, offset + scan_first(edges) - start};
        edges &= edges - 1;
    }
    return wanted;
}

typedef struct {
    Text line;
    size_t offset;
    uint64_t edges;
} Backwards;

/* The edge before the last one taken, or 0. */
static inline size_t previous_edge(Backwards *cursor) {
    while (!cursor->edges) {
        if (cursor->offset == 0)
            return 0;
        cursor->offset -= SCAN_BLOCK;
        cursor->edges = word_edges(cursor->line, cursor->offset);
    }
    size_t bit = scan_last(cursor->edges);
    cursor->edges ^= UINT64_C(1) << bit;
    return cursor->offset + bit;
}

bool words_from_right(Text line, Text words[], size_t wanted, Text *before) {
    Backwards cursor = {line, line.len - line.len % SCAN_BLOCK + SCAN_BLOCK, 0};
    while (wanted > 0) {
        size_t end = previous_edge(&cursor);
        if (end == 0)
            return false;
        size_t start = previous_edge(&cursor);
        words[--wanted] = (Text){line.at + start, end - start};
    }
    *before = (Text){line.at, previous_edge(&cursor)};
    return true;
}
