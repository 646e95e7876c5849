/* Copies of text that never move, and are freed together.  */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/array.h"
#include "base/padded.h"

typedef struct {
    ARRAY(char *) chunks;
    size_t used, size; /* of the last chunk */
} Arena;

void arena_add_chunk(Arena *arena, size_t least);

/* What follows the new bytes is not in use yet, so it may be overwritten as far as the padding. */
static inline char *arena_allocate(Arena *arena, size_t len) {
    if (arena->used + len >= arena->size)
        arena_add_chunk(arena, len);
    arena->used += len;
    return ARRAY_LAST(arena->chunks) + arena->used - len;
}

Text arena_copy(Arena *arena, Text text);

static inline Padded arena_copy_padded(Arena *arena, Padded text) {
    char *copy = arena_allocate(arena, text.text.len);
    return (Padded){text_between(copy, put_padded(copy, text))};
}

/* Forgets the copies, and keeps a chunk for the next ones. */
void arena_clear(Arena *arena);
void arena_free(Arena *arena);

#endif
