/* A number is either part of one channel, found by halving that, or else its two halves joined. */
#include "passes/reorder/repack.h"

#include "passes/reorder/footprint.h"

void repack_write(byte_string *bytes, unsigned start, ir_instr *value, uint32_t mask)
{
    unsigned size = component_bytes(value);
    for (unsigned i = 0; i < value->num_components * size; i++) {
        if (mask >> i / size & 1)
            bytes->at[start + i] = (byte_origin){value, (uint8_t)(i / size), (uint8_t)(i % size)};
    }
}

static ir_src apply(ir_builder *b, alu_op op, const ir_src *channels)
{
    return (ir_src){.def = ir_build_alu_swizzled(b, op, channels, 1)};
}

/* No opcode splits or joins 16 bits, so bytes go by way of 32. */
static ir_src join(ir_builder *b, ir_src low, ir_src high)
{
    const ir_src halves[] = {low, high, low, high};
    if (low.def->bit_size == 32)
        return apply(b, ALU_OP_PACK_64_2X32_SPLIT, halves);
    if (low.def->bit_size == 16)
        return apply(b, ALU_OP_PACK_32_2X16_SPLIT, halves);
    ir_src twice = apply(b, ALU_OP_PACK_32_4X8_SPLIT, halves);
    return apply(b, ALU_OP_UNPACK_32_2X16_SPLIT_X, &twice);
}

/* `size` bytes of a channel from byte `first`, which is a multiple of `size`. */
static ir_src slice(ir_builder *b, ir_src whole, unsigned first, unsigned size)
{
    if (size == component_bytes(whole.def))
        return whole;
    if (whole.def->bit_size == 64) {
        alu_op half = first < 4 ? ALU_OP_UNPACK_64_2X32_SPLIT_X : ALU_OP_UNPACK_64_2X32_SPLIT_Y;
        return slice(b, apply(b, half, &whole), first % 4, size);
    }
    if (whole.def->bit_size == 16)
        return slice(b, join(b, whole, whole), first, size);
    if (size == 2)
        return apply(b, first ? ALU_OP_UNPACK_32_2X16_SPLIT_Y : ALU_OP_UNPACK_32_2X16_SPLIT_X,
                     &whole);
    return (ir_src){.def = apply(b, ALU_OP_UNPACK_32_4X8, &whole).def, .swizzle = first};
}

static bool is_slice(const byte_origin *at, unsigned size)
{
    for (unsigned i = 1; i < size; i++) {
        if (at[i].value != at->value || at[i].channel != at->channel || at[i].byte != at->byte + i)
            return false;
    }
    return at->byte % size == 0;
}

static ir_src read_number(ir_builder *b, const byte_origin *at, unsigned size)
{
    if (is_slice(at, size))
        return slice(b, (ir_src){.def = at->value, .swizzle = at->channel}, at->byte, size);
    ir_src low = read_number(b, at, size / 2);
    return join(b, low, read_number(b, at + size / 2, size / 2));
}

ir_instr *repack_read(ir_builder *b, const byte_string *bytes, unsigned start,
                      unsigned num_components, unsigned bit_size)
{
    unsigned size = bit_size == 1 ? 4 : bit_size / 8;
    ir_src channels[IR_MAX_COMPONENTS] = {0};
    ir_swizzle swizzle = 0;
    bool has_one_origin = true;
    for (unsigned i = 0; i < num_components; i++) {
        const byte_origin *at = &bytes->at[start + i * size];
        channels[i] =
            at->value ? read_number(b, at, size) : (ir_src){.def = ir_build_undef(b, 1, bit_size)};
        swizzle = ir_swizzle_set(swizzle, i, (unsigned)channels[i].swizzle);
        has_one_origin &= channels[i].def == channels[0].def;
    }
    return has_one_origin ? ir_build_swizzle(b, channels[0].def, swizzle, num_components)
                          : ir_build_vec_of_channels(b, channels, num_components);
}
