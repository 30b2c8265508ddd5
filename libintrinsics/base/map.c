/* Hash maps with open addressing, at most half full. */
#include "base/map.h"

#include <stdbool.h>
#include <string.h>

static bool is_full(const map *m)
{
    return 2 * m->count >= m->capacity;
}

/* ---- Numbers. The interpreter keeps every word of storage so, and their entries are small. ----
 */

struct map_number_entry {
    uint64_t key; /* 0 while the entry is free. So the key 0 is kept after the last entry, as 1 */
    void *value;
};

/* The key's entry, or the free one where it belongs. */
static inline struct map_number_entry *probe_number(const map *m, uint64_t key)
{
    if (key == 0)
        return &m->by_number[m->capacity];
    for (size_t i = hash_mix(hash_mix(0, key), 0) >> 32;; i++) {
        struct map_number_entry *entry = &m->by_number[i & (m->capacity - 1)];
        if (entry->key == key || entry->key == 0)
            return entry;
    }
}

static void grow_numbers(arena *a, map *m)
{
    /* Moving the entries costs as much as adding them did, so a small map does it half as often. */
    size_t factor = m->capacity < 2048 ? 4 : 2;
    map larger = {.count = m->count, .capacity = m->capacity ? factor * m->capacity : 8};
    larger.by_number = ARENA_ARRAY(a, struct map_number_entry, larger.capacity + 1);
    for (size_t i = 0; i < m->capacity; i++) {
        if (m->by_number[i].key != 0)
            *probe_number(&larger, m->by_number[i].key) = m->by_number[i];
    }
    if (m->capacity > 0)
        *probe_number(&larger, 0) = *probe_number(m, 0);
    *m = larger;
}

void *map_find_number(const map *m, uint64_t key)
{
    return m->capacity ? probe_number(m, key)->value : NULL;
}

void **map_slot_number(arena *a, map *m, uint64_t key)
{
    if (is_full(m))
        grow_numbers(a, m);
    struct map_number_entry *entry = probe_number(m, key);
    if (entry->key == 0) {
        entry->key = key != 0 ? key : 1;
        m->count++;
    }
    return &entry->value;
}

/* ---- Byte strings ---- */

struct map_bytes_entry {
    const void *bytes; /* NULL while the entry is free */
    size_t length;
    uint64_t hash;
    void *value;
};

static uint64_t hash_bytes(const unsigned char *at, size_t length)
{
    uint64_t hash = length;
    uint64_t word;
    for (; length >= sizeof(word); length -= sizeof(word), at += sizeof(word)) {
        memcpy(&word, at, sizeof(word));
        hash = hash_mix(hash, word);
    }
    for (word = 0; length > 0; length--)
        word = word << 8 | *at++;
    return hash_mix(hash_mix(hash, word), 0);
}

static inline struct map_bytes_entry *probe_bytes(const map *m, const void *key, size_t length,
                                                  uint64_t hash)
{
    for (size_t i = hash >> 32;; i++) {
        struct map_bytes_entry *entry = &m->by_bytes[i & (m->capacity - 1)];
        if (!entry->bytes || (entry->hash == hash && entry->length == length &&
                              memcmp(entry->bytes, key, length) == 0))
            return entry;
    }
}

static void grow_bytes(arena *a, map *m)
{
    map larger = {.count = m->count, .capacity = m->capacity ? 2 * m->capacity : 8};
    larger.by_bytes = ARENA_ARRAY(a, struct map_bytes_entry, larger.capacity);
    for (size_t i = 0; i < m->capacity; i++) {
        const struct map_bytes_entry *old = &m->by_bytes[i];
        if (old->bytes)
            *probe_bytes(&larger, old->bytes, old->length, old->hash) = *old;
    }
    *m = larger;
}

void *map_find(const map *m, const void *key, size_t length)
{
    return m->capacity ? probe_bytes(m, key, length, hash_bytes(key, length))->value : NULL;
}

void **map_slot(arena *a, map *m, const void *key, size_t length)
{
    if (is_full(m))
        grow_bytes(a, m);
    uint64_t hash = hash_bytes(key, length);
    struct map_bytes_entry *entry = probe_bytes(m, key, length, hash);
    if (!entry->bytes) {
        *entry = (struct map_bytes_entry){key, length, hash, NULL};
        m->count++;
    }
    return &entry->value;
}

bool map_add(arena *a, map *m, const char *text)
{
    size_t length = strlen(text);
    if (map_find(m, text, length))
        return false;
    char *copy = arena_strndup(a, text, length);
    *map_slot(a, m, copy, length) = copy;
    return true;
}
