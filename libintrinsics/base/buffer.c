/* Growing text. Numbers are spelt by hand, because printf costs ten times as much. */
#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

void buffer_grow(buffer *b, size_t more)
{
    b->capacity = 2 * b->capacity + more + 256;
    b->bytes = xreallocarray(b->bytes, b->capacity, 1);
}

void buffer_spaces(buffer *b, size_t count)
{
    memset(buffer_extend(b, count), ' ', count);
}

unsigned count_digits(uint64_t value)
{
    unsigned digits = 1;
    for (uint64_t limit = 10; digits < 20 && value >= limit; limit *= 10)
        digits++;
    return digits;
}

void buffer_decimal(buffer *b, uint64_t value, unsigned digits)
{
    for (char *text = buffer_extend(b, digits); digits > 0; value /= 10)
        text[--digits] = (char)('0' + value % 10);
}

void buffer_unsigned(buffer *b, uint64_t value)
{
    buffer_decimal(b, value, count_digits(value));
}

void buffer_signed(buffer *b, int64_t value)
{
    if (value < 0)
        buffer_putc(b, '-');
    buffer_unsigned(b, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void buffer_hex_digits(buffer *b, uint64_t value, unsigned digits)
{
    for (char *text = buffer_extend(b, digits); digits > 0; value >>= 4)
        text[--digits] = "0123456789abcdef"[value & 15];
}

void buffer_hex(buffer *b, uint64_t value, unsigned digits)
{
    while (digits < 16 && value >> 4 * digits)
        digits++;
    buffer_puts(b, "0x");
    buffer_hex_digits(b, value, digits);
}

void buffer_vprintf(buffer *b, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        tool_out_of_memory();
    /* There is always room for a NUL after the text. */
    vsnprintf(buffer_extend(b, (size_t)length), (size_t)length + 1, format, arguments);
}

void buffer_printf(buffer *b, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(b, format, arguments);
    va_end(arguments);
}

const char *buffer_text(buffer *b)
{
    *buffer_extend(b, 0) = '\0';
    return b->bytes;
}

void buffer_free(buffer *b)
{
    free(b->bytes);
    *b = (buffer){0};
}
