#include "base/intern.h"

#include "base/buffer.h"

/* Open addressing, at most a quarter full while that is cheap and half full after: a probe that
 * hits at once is a branch that the processor predicts. */
enum { FIRST_SLOTS = 8, SPARSE_SLOTS = 1 << 14 };

static size_t next_slot(const Slots *slots, size_t index) {
    return (index + 1) & (slots->capacity - 1);
}

static void slots_place(Slots *slots, Slot slot) {
    size_t index = slot.hash & (slots->capacity - 1);
    while (slots->items[index].entry)
        index = next_slot(slots, index);
    slots->items[index] = slot;
}

static void slots_add(Slots *slots, uint32_t hash, size_t index) {
    if (index >= INT32_MAX)
        diag_fail(NOWHERE, "more than %d distinct keys", INT32_MAX);
    if (index >= slots->capacity / (slots->capacity < SPARSE_SLOTS ? 4 : 2)) {
        Slots old = *slots;
        slots->capacity = old.capacity ? 2 * old.capacity : FIRST_SLOTS;
        slots->items = memory_allocate(slots->capacity, sizeof(Slot));
        for (size_t i = 0; i < old.capacity; i++)
            if (old.items[i].entry)
                slots_place(slots, old.items[i]);
        free(old.items);
    }
    slots_place(slots, (Slot){hash, (uint32_t)index + 1});
}

static void slots_free(Slots *slots) {
    free(slots->items);
    *slots = (Slots){0};
}

/* Costs no more than the keys did, however large the table once was. */
static void slots_clear(Slots *slots, size_t keys) {
    if (slots->capacity > 16 * keys)
        slots_free(slots);
    else if (keys)
        memset(slots->items, 0, slots->capacity * sizeof(Slot));
}

/* Lighter than hash_add, and no multiplication waits for another. */
static inline uint64_t mix(uint64_t hash, const char *at) {
    return (hash << 23 | hash >> 41) + scan_load(at) * UINT64_C(0xd6e8feb86659fd93);
}

/* Eight words cover any 11 to 64 bytes, overlapping more where there are fewer. */
static inline uint64_t mix_block(uint64_t hash, Text text) {
    size_t step = (text.len - 11) / 6;
    const char *last = text_end(text) - 8;
    hash =
        mix(mix(mix(mix(hash, text.at), text.at + step), text.at + 2 * step), text.at + 3 * step);
    return hash_add(mix(mix(mix(hash, last - 3 * step), last - 2 * step), last - step),
                    scan_load(last));
}

/* Names differ in length at random, so a loop over their words would cost a mispredicted branch
 * each time. Forcing this and the search inline saves statsum 4% of its instructions. */
HOT uint32_t hash_text(Text text) {
    uint64_t hash = text.len;
    if (text.len < 8) {
        for (size_t i = 0; i < text.len; i++)
            hash = hash << 8 | (unsigned char)text.at[i];
        return hash_finish(hash_add(0, hash));
    }
    if (text.len < 11)
        return hash_finish(hash_add(mix(hash, text.at), scan_load(text_end(text) - 8)));
    size_t start = 0;
    for (; start + SCAN_BLOCK < text.len; start += SCAN_BLOCK)
        hash = mix_block(hash, (Text){text.at + start, SCAN_BLOCK});
    return hash_finish(mix_block(hash, start ? text_from(text, text.len - SCAN_BLOCK) : text));
}

HOT size_t dict_probe(const Dict *dict, Text key, uint32_t hash, bool padded) {
    const Slots *slots = &dict->slots;
    if (!slots->capacity)
        return NOT_FOUND;
    for (size_t i = hash & (slots->capacity - 1); slots->items[i].entry; i = next_slot(slots, i)) {
        const Text *known = &dict->keys.items[slots->items[i].entry - 1];
        if (slots->items[i].hash == hash &&
            (padded ? padded_names_equal((Padded){*known}, (Padded){key})
                    : text_equal(*known, key)))
            return slots->items[i].entry - 1;
    }
    return NOT_FOUND;
}

size_t dict_find(const Dict *dict, Text key) {
    return dict_probe(dict, key, hash_text(key), false);
}

static size_t dict_add(Dict *dict, Text key, uint32_t hash) {
    slots_add(&dict->slots, hash, dict->keys.count);
    ARRAY_PUSH(dict->keys, arena_copy(&dict->arena, key));
    return dict->keys.count - 1;
}

HOT size_t intern(Dict *dict, Text key, bool padded) {
    uint32_t hash = hash_text(key);
    size_t index = dict_probe(dict, key, hash, padded);
    return index != NOT_FOUND ? index : dict_add(dict, key, hash);
}

size_t dict_intern(Dict *dict, Text key) {
    return intern(dict, key, false);
}

size_t dict_intern_padded(Dict *dict, Padded key) {
    return intern(dict, key.text, true);
}

void dict_intern_all(Dict *dict, const Padded keys[], size_t count, uint32_t indexes[]) {
    for (size_t i = 0; i < count; i++)
        indexes[i] = hash_text(keys[i].text);
    for (size_t i = 0; i < count; i++) {
        size_t index = dict_probe(dict, keys[i].text, indexes[i], true);
        indexes[i] =
            (uint32_t)(index != NOT_FOUND ? index : dict_add(dict, keys[i].text, indexes[i]));
    }
}

void dict_keep_only_keys(Dict *dict) {
    slots_free(&dict->slots);
}

void dict_clear(Dict *dict) {
    slots_clear(&dict->slots, dict->keys.count);
    dict->keys.count = 0;
    arena_clear(&dict->arena);
}

void dict_free(Dict *dict) {
    slots_free(&dict->slots);
    ARRAY_FREE(dict->keys);
    arena_free(&dict->arena);
}

static uint32_t hash_number(uint64_t key) {
    return hash_finish(hash_add(0, key));
}

size_t idmap_find(const IdMap *map, uint64_t key) {
    const Slots *slots = &map->slots;
    if (!slots->capacity)
        return NOT_FOUND;
    size_t i = hash_number(key) & (slots->capacity - 1);
    for (; slots->items[i].entry; i = next_slot(slots, i))
        if (map->keys.items[slots->items[i].entry - 1] == key)
            return slots->items[i].entry - 1;
    return NOT_FOUND;
}

size_t idmap_intern(IdMap *map, uint64_t key) {
    size_t index = idmap_find(map, key);
    if (index != NOT_FOUND)
        return index;
    slots_add(&map->slots, hash_number(key), map->keys.count);
    ARRAY_PUSH(map->keys, key);
    return map->keys.count - 1;
}

void idmap_clear(IdMap *map) {
    slots_clear(&map->slots, map->keys.count);
    map->keys.count = 0;
}

void idmap_free(IdMap *map) {
    slots_free(&map->slots);
    ARRAY_FREE(map->keys);
}
