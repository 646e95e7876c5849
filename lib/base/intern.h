/* Interning: each distinct key gets the next index, from 0. What a caller knows of a key then
 * lives in a plain array. A Dict has texts for keys, an IdMap 64-bit numbers. As a Dict, a small
 * IdMap takes 2.3 times as long, and each key 16 more bytes. */
#ifndef BASE_INTERN_H
#define BASE_INTERN_H

#include "base/arena.h"

typedef struct {
    uint32_t hash;
    uint32_t entry; /* the key's index + 1, or 0 in a free slot */
} Slot;

typedef struct {
    Slot *items;
    size_t capacity; /* a power of two */
} Slots;

typedef struct {
    Slots slots;
    ARRAY(Text) keys;
    Arena arena;
} Dict;

size_t dict_intern(Dict *dict, Text key);
size_t dict_intern_padded(Dict *dict, Padded key);
size_t dict_find(const Dict *dict, Text key); /* or NOT_FOUND */

/* Interns several keys. Hashing them all first lets their searches wait for memory side by side. */
void dict_intern_all(Dict *dict, const Padded keys[], size_t count, uint32_t indexes[]);

/* The keys lie in an Arena, and so are padded. */
static inline Padded dict_padded_key(const Dict *dict, size_t index) {
    return (Padded){dict->keys.items[index]};
}

/* Frees the hash table. The keys stay, but none can be found or added any more. */
void dict_keep_only_keys(Dict *dict);

void dict_clear(Dict *dict);
void dict_free(Dict *dict);

typedef struct {
    Slots slots;
    ARRAY(uint64_t) keys;
} IdMap;

size_t idmap_intern(IdMap *map, uint64_t key);
size_t idmap_find(const IdMap *map, uint64_t key); /* or NOT_FOUND */
void idmap_clear(IdMap *map);
void idmap_free(IdMap *map);

/* One key from two numbers, of which the low 32 bits count. */
static inline uint64_t key_of_pair(uint64_t high, uint64_t low) {
    return high << 32 | (low & UINT32_MAX);
}

/* Mixes a word into a hash. */
static inline uint64_t hash_add(uint64_t hash, uint64_t word) {
    uint64_t product = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return product ^ product >> 32;
}

static inline uint32_t hash_finish(uint64_t hash) {
    return (uint32_t)(hash_add(hash, 0) >> 32);
}

#endif
