/*
 * Hash maps in an arena, from a byte string or a number to a pointer. Start with `map m = {0}`, and
 * use one kind of key in one map. Nothing is ever removed; a NULL value means "absent".
 */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include <stdbool.h>

#include "base/arena.h"

typedef struct map {
    union {
        struct map_bytes_entry *by_bytes;
        struct map_number_entry *by_number;
    };
    size_t count, capacity;
} map;

void *map_find(const map *m, const void *key, size_t length);
void *map_find_number(const map *m, uint64_t key);

/*
 * Where the key's value is kept, adding the key with a NULL value if it is new. The place is good
 * until the next addition. A byte key is not copied, so it must outlive the map.
 */
void **map_slot(arena *a, map *m, const void *key, size_t length);
void **map_slot_number(arena *a, map *m, uint64_t key);

/* For a map that is a set of strings: adds a copy of `text`, or returns false if it is there. */
bool map_add(arena *a, map *m, const char *text);

/* Folds one more word into a hash. The high bits of the result are the best. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t word)
{
    return ((hash << 26 | hash >> 38) ^ word) * UINT64_C(0x9e3779b97f4a7c15);
}

#endif
