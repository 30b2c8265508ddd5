/* Arenas: chunks from the heap, cut up in order. */
#include "base/arena.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

/* Chunks grow with the arena, so that a small one is cheap and a large one wastes little. */
enum {
    SMALLEST_CHUNK = 2048,
    LARGEST_CHUNK = 64 * 1024,
};

struct arena_chunk {
    struct arena_chunk *next;
    uint64_t bytes[];
};

static char *add_chunk(arena *a, size_t size)
{
    struct arena_chunk *chunk = xcalloc(1, sizeof(*chunk) + size);
    chunk->next = a->chunks;
    a->chunks = chunk;
    a->reserved += size;
    return (char *)chunk->bytes;
}

void *arena_alloc_chunk(arena *a, size_t size)
{
    size_t usual = a->reserved < LARGEST_CHUNK ? a->reserved + SMALLEST_CHUNK : LARGEST_CHUNK;
    /* A large request gets a chunk to itself, and the current one stays in use. */
    if (size > usual / 4)
        return add_chunk(a, size);
    char *memory = add_chunk(a, usual);
    a->free = memory + size;
    a->room = usual - size;
    return memory;
}

void *arena_alloc_array(arena *a, size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total) || total > PTRDIFF_MAX)
        tool_out_of_memory();
    return arena_alloc(a, total);
}

void *arena_copy(arena *a, const void *bytes, size_t size)
{
    void *copy = arena_alloc(a, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_strndup(arena *a, const char *text, size_t length)
{
    return memcpy(arena_alloc(a, length + 1), text, length);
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
