/* Hash maps with open addressing, at most half full. A number is a key with no bytes. */
#include "base/map.h"

#include <stdbool.h>
#include <string.h>

struct map_entry {
    const void *bytes; /* NULL while the entry is free */
    uint64_t number;   /* the key itself, or the length of its bytes */
    uint64_t hash;
    void *value;
};

static const char no_bytes;

static struct map_entry key_of_bytes(const void *bytes, size_t length)
{
    const unsigned char *at = bytes;
    uint64_t hash = length;
    uint64_t word;
    size_t left = length;
    for (; left >= sizeof(word); left -= sizeof(word), at += sizeof(word)) {
        memcpy(&word, at, sizeof(word));
        hash = hash_mix(hash, word);
    }
    for (word = 0; left > 0; left--)
        word = word << 8 | *at++;
    return (struct map_entry){bytes, length, hash_mix(hash_mix(hash, word), 0), NULL};
}

static struct map_entry key_of_number(uint64_t number)
{
    return (struct map_entry){&no_bytes, number, hash_mix(hash_mix(0, number), 0), NULL};
}

static bool same_key(const struct map_entry *a, const struct map_entry *b)
{
    return a->hash == b->hash && a->number == b->number &&
           (a->bytes == b->bytes || memcmp(a->bytes, b->bytes, a->number) == 0);
}

/* The key's entry, or the free one where it belongs. */
static struct map_entry *probe(const map *m, const struct map_entry *key)
{
    for (size_t i = key->hash >> 32;; i++) {
        struct map_entry *entry = &m->entries[i & (m->capacity - 1)];
        if (!entry->bytes || same_key(entry, key))
            return entry;
    }
}

static void grow(arena *a, map *m)
{
    map old = *m;
    m->capacity = old.capacity ? 2 * old.capacity : 8;
    m->entries = ARENA_ARRAY(a, struct map_entry, m->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.entries[i].bytes)
            *probe(m, &old.entries[i]) = old.entries[i];
    }
}

static void *find(const map *m, struct map_entry key)
{
    return m->count ? probe(m, &key)->value : NULL;
}

static void **slot(arena *a, map *m, struct map_entry key)
{
    if (2 * m->count >= m->capacity)
        grow(a, m);
    struct map_entry *entry = probe(m, &key);
    if (!entry->bytes) {
        *entry = key;
        m->count++;
    }
    return &entry->value;
}

void *map_find(const map *m, const void *key, size_t length)
{
    return find(m, key_of_bytes(key, length));
}

void *map_find_number(const map *m, uint64_t key)
{
    return find(m, key_of_number(key));
}

void **map_slot(arena *a, map *m, const void *key, size_t length)
{
    return slot(a, m, key_of_bytes(key, length));
}

void **map_slot_number(arena *a, map *m, uint64_t key)
{
    return slot(a, m, key_of_number(key));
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
