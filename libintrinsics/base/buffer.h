/* Text that grows on the heap. Start with `buffer b = {0}` and end with buffer_free(). */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/tool.h"

typedef struct buffer {
    char *bytes; /* not terminated; see buffer_text() */
    size_t length, capacity;
} buffer;

void buffer_grow(buffer *b, size_t more);

/* Lengthens the text by `more` bytes, and returns them for the caller to fill. */
static inline char *buffer_extend(buffer *b, size_t more)
{
    if (b->capacity - b->length <= more)
        buffer_grow(b, more);
    b->length += more;
    return b->bytes + b->length - more;
}

static inline void buffer_add(buffer *b, const char *bytes, size_t length)
{
    memcpy(buffer_extend(b, length), bytes, length);
}

static inline void buffer_puts(buffer *b, const char *text)
{
    buffer_add(b, text, strlen(text));
}

static inline void buffer_putc(buffer *b, char c)
{
    *buffer_extend(b, 1) = c;
}

void buffer_spaces(buffer *b, size_t count);
unsigned count_digits(uint64_t value);
/* The last `digits` digits, with zeros in front if need be. */
void buffer_decimal(buffer *b, uint64_t value, unsigned digits);
void buffer_hex_digits(buffer *b, uint64_t value, unsigned digits);
void buffer_unsigned(buffer *b, uint64_t value);
void buffer_signed(buffer *b, int64_t value);
/* "0x" and at least `digits` digits. */
void buffer_hex(buffer *b, uint64_t value, unsigned digits);
void buffer_printf(buffer *b, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(buffer *b, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* The text so far as a C string, good until the next change. */
const char *buffer_text(buffer *b);
void buffer_free(buffer *b);

#endif
