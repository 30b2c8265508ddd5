/*
 * Builds a vector from the bytes of others, whatever their bit sizes: lay values out as they would
 * lie in memory, then read one back. Only instructions that move bits are used, so an undefined
 * component does not spoil its neighbours.
 */
#ifndef PASSES_REORDER_REPACK_H
#define PASSES_REORDER_REPACK_H

#include "ir/builder.h"

#define REPACK_MAX_COMPONENTS 4
#define REPACK_MAX_BYTES (REPACK_MAX_COMPONENTS * 8)

typedef struct byte_origin {
    ir_instr *value; /* NULL in a gap */
    uint8_t channel, byte;
} byte_origin;

/* Start with `byte_string bytes = {0}`. */
typedef struct byte_string {
    byte_origin at[REPACK_MAX_BYTES];
} byte_string;

/* Lays the channels of `mask` over what is there, with channel 0 at byte `start`. */
void repack_write(byte_string *bytes, unsigned start, ir_instr *value, uint32_t mask);

/* Each component must be wholly written, or wholly a gap, which leaves it undefined. */
ir_instr *repack_read(ir_builder *b, const byte_string *bytes, unsigned start,
                      unsigned num_components, unsigned bit_size);

#endif
