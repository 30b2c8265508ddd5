/* Arenas: chunks from the heap, cut up in order. */
#include "base/arena.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

/*
 * Chunks grow with the arena, so that a small one is cheap and a large one wastes little. Most
 * passes need only the first, which is of a size that malloc() keeps at hand.
 */
enum {
    SMALLEST_CHUNK = 1000,
    LARGEST_CHUNK = 64 * 1024,
};

struct arena_chunk {
    struct arena_chunk *next;
    uint64_t bytes[];
};

static char *add_chunk(arena *a, struct arena_chunk *chunk, size_t size)
{
    chunk->next = a->chunks;
    a->chunks = chunk;
    a->reserved += size;
    return (char *)chunk->bytes;
}

void *arena_alloc_chunk(arena *a, size_t size)
{
    const size_t header = sizeof(struct arena_chunk);
    size_t usual = a->reserved < LARGEST_CHUNK ? a->reserved + SMALLEST_CHUNK : LARGEST_CHUNK;
    /* A large request gets a chunk to itself, and the current one stays in use. */
    if (size > usual / 4 && size >= SMALLEST_CHUNK)
        return add_chunk(a, xcalloc(1, header + size), size);
    char *memory = add_chunk(a, xmalloc(header + usual), usual);
    a->free = memory + size;
    a->room = usual - size;
    return memset(memory, 0, size);
}

void *arena_alloc_array(arena *a, size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total) || total > PTRDIFF_MAX)
        tool_out_of_memory();
    return arena_alloc(a, total);
}

/* Room that the caller will fill, and so is not zeroed. */
static char *take(arena *a, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (size >= a->room)
        return arena_alloc_chunk(a, size);
    a->free += size;
    a->room -= size;
    return a->free - size;
}

void *arena_copy(arena *a, const void *bytes, size_t size)
{
    void *copy = take(a, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_strndup(arena *a, const char *text, size_t length)
{
    char *copy = take(a, length + 1);
    copy[length] = '\0';
    return memcpy(copy, text, length);
}

char *arena_strdup(arena *a, const char *text)
{
    return text ? arena_strndup(a, text, strlen(text)) : NULL;
}

char *arena_vprintf(arena *a, const char *format, va_list arguments)
{
    buffer text = {0};
    buffer_vprintf(&text, format, arguments);
    char *copy = arena_strndup(a, text.bytes, text.length);
    buffer_free(&text);
    return copy;
}

char *arena_printf(arena *a, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(a, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_grow(arena *a, const void *items, size_t *capacity, size_t item_size)
{
    size_t old = *capacity;
    *capacity = old ? 2 * old : 8;
    void *larger = arena_alloc_array(a, *capacity, item_size);
    return old ? memcpy(larger, items, old * item_size) : larger;
}

void arena_free(arena *a)
{
    while (a->chunks) {
        struct arena_chunk *chunk = a->chunks;
        a->chunks = chunk->next;
        free(chunk);
    }
    *a = (arena){0};
}
