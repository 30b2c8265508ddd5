/*
 * Memory for the IR and its passes.
 *
 * An arena hands out zeroed memory and frees it all at once, so nothing that lives in one has an
 * owner or a destructor. Allocation never returns NULL: tool_out_of_memory() ends the program.
 */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/tool.h"

/* Start with `arena a = {0}`. */
typedef struct arena {
    struct arena_chunk *chunks;
    char *free;      /* the unused end of the newest small chunk, which is not zeroed yet */
    size_t room;     /* its size */
    size_t reserved; /* bytes taken from the heap so far */
} arena;

void *arena_alloc_chunk(arena *a, size_t size);

/* Zeroed, and aligned for pointers and 64-bit numbers. */
static inline void *arena_alloc(arena *a, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (size >= a->room)
        return arena_alloc_chunk(a, size);
    void *memory = a->free;
    a->free += size;
    a->room -= size;
    return memset(memory, 0, size);
}

void *arena_alloc_array(arena *a, size_t count, size_t size);
void *arena_copy(arena *a, const void *bytes, size_t size);
char *arena_strndup(arena *a, const char *text, size_t length);
/* NULL stays NULL. */
char *arena_strdup(arena *a, const char *text);
char *arena_printf(arena *a, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(arena *a, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Releases everything. The arena may be used again. */
void arena_free(arena *a);

#define ARENA_NEW(a, type) ((type *)arena_alloc(a, sizeof(type)))
#define ARENA_ARRAY(a, type, count) ((type *)arena_alloc_array(a, count, sizeof(type)))

/*
 * A growing array in an arena:
 *
 *     VECTOR(ir_instr *) work = {0};
 *     VECTOR_PUSH(scratch, work, instr);
 *     while (work.count > 0)
 *         visit(VECTOR_POP(work));
 */
#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

void *arena_grow(arena *a, const void *items, size_t *capacity, size_t item_size);

#define VECTOR_PUSH(a, vector, item)                                                               \
    ((void)((vector).count == (vector).capacity &&                                                 \
            ((vector).items = arena_grow(a, (vector).items, &(vector).capacity,                    \
                                         sizeof(__typeof__(*(vector).items))))),                   \
     (vector).items[(vector).count] = (item), (void)(vector).count++)
#define VECTOR_POP(vector) ((vector).items[--(vector).count])

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
