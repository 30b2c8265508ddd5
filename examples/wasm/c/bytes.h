/* Prints numbers as the binary format's bytes. */
#ifndef BYTES_H
#define BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

static inline void put_little_endian(uint64_t value, unsigned size)
{
    for (; size > 0; size--, value >>= 8)
        printf(" %02x", (unsigned)(value & 0xff));
}

static inline void put_leb128(int64_t value, bool is_signed)
{
    int64_t limit = is_signed ? 64 : 128;
    for (; value < -limit || value >= limit; value >>= 7)
        put_little_endian(value | 0x80, 1);
    put_little_endian(value & 0x7f, 1);
}

static inline void put_opcode(uint16_t code)
{
    put_little_endian(code > 0xff ? code >> 8 : code, 1);
    if (code > 0xff)
        put_leb128(code & 0xff, false);
}

#endif
