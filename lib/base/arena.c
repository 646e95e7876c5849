#include "base/arena.h"

/* Chunks start small, because there can be an arena for each of many runs. */
enum { FIRST_CHUNK = 256, LARGEST_CHUNK = 1 << 20 };

void arena_add_chunk(Arena *arena, size_t least) {
    size_t doubled = arena->size < LARGEST_CHUNK ? 2 * arena->size : LARGEST_CHUNK;
    arena->size = least + (doubled ? doubled : FIRST_CHUNK);
    arena->used = 0;
    ARRAY_PUSH(arena->chunks, memory_allocate(arena->size + SCAN_PADDING, 1));
}

Text arena_copy(Arena *arena, Text text) {
    char *copy = arena_allocate(arena, text.len);
    return text_between(copy, put_text(copy, text));
}

void arena_clear(Arena *arena) {
    if (arena->chunks.count > 1) {
        for (size_t i = 0; i < arena->chunks.count - 1; i++)
            free(arena->chunks.items[i]);
        arena->chunks.items[0] = ARRAY_LAST(arena->chunks);
        arena->chunks.count = 1;
    }
    arena->used = 0;
}

void arena_free(Arena *arena) {
    for (size_t i = 0; i < arena->chunks.count; i++)
        free(arena->chunks.items[i]);
    ARRAY_FREE(arena->chunks);
    *arena = (Arena){0};
}
