/* Logic, shifts, bit counts and bit fields, one component at a time. */
#include "alu/eval_private.h"

#define NOT_FOUND UINT64_MAX

static uint64_t highest_set(uint64_t bits)
{
    uint64_t place = NOT_FOUND;
    for (; bits; bits >>= 1)
        place++;
    return place;
}

static uint64_t lowest_set(uint64_t bits)
{
    return highest_set(bits & -bits);
}

static uint64_t highest_unlike_sign(uint64_t word)
{
    return highest_set(word & sign_bit(32) ? ~word & UINT32_MAX : word);
}

static uint64_t counted_from_top(uint64_t place)
{
    return place == NOT_FOUND ? place : 31 - place;
}

static uint64_t count_set(uint64_t bits)
{
    uint64_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

static uint64_t reverse(uint64_t bits, unsigned size)
{
    uint64_t reversed = 0;
    for (unsigned i = 0; i < size; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

static uint64_t spread_to_even_places(uint64_t bits)
{
    uint64_t spread = 0;
    for (unsigned i = 0; i < 16; i++)
        spread |= (bits >> i & 1) << 2 * i;
    return spread;
}

static uint64_t rotate_left(uint64_t bits, uint64_t count, unsigned size)
{
    return bits << (count & (size - 1)) | bits >> (-count & (size - 1));
}

static uint64_t merge(uint64_t mask, uint64_t where_set, uint64_t where_clear)
{
    return (mask & where_set) | (~mask & where_clear);
}

/* Offsets and widths are unsigned here, so a negative one is far outside. */
static bool field_fits(alu_component *x, uint64_t offset, uint64_t width)
{
    x->undefined = offset > x->size || width > x->size - offset;
    return !x->undefined && width != 0 && offset < 64;
}

static bool give_field(alu_component *x, uint64_t offset, uint64_t width, bool is_signed)
{
    if (!field_fits(x, offset, width))
        return give(x, 0);
    uint64_t field = x->a >> offset & low_mask((unsigned)width);
    return give(x, is_signed ? sign_extend(field, (unsigned)width) : field);
}

static bool give_inserted(alu_component *x, uint64_t base, uint64_t field, uint64_t offset,
                          uint64_t width)
{
    if (!field_fits(x, offset, width))
        return give(x, width == 0 ? base : 0);
    return give(x, merge(low_mask((unsigned)width) << offset, field << offset, base));
}

/* Shader Model 5 reads five bits of each count, and ends a field at the top of the word. */
static bool give_sm5_field(alu_component *x, bool is_signed)
{
    uint64_t offset = x->b & 31;
    uint64_t width = x->c & 31;
    return give_field(x, offset, offset + width > 32 ? 32 - offset : width, is_signed);
}

/* The offset of a numbered part; one beyond any word stays beyond it, without wrapping round. */
static uint64_t part_offset(uint64_t number, unsigned width)
{
    return (number < 64 ? number : 64) * width;
}

static bool eval_field(alu_op op, alu_component *x)
{
    uint64_t a = x->a;
    uint64_t b = x->b;
    switch (op) {
    case ALU_OP_UBITFIELD_EXTRACT:
        return give_field(x, b, x->c, false);
    case ALU_OP_IBITFIELD_EXTRACT:
        return give_field(x, b, x->c, true);
    case ALU_OP_BITFIELD_INSERT:
        return give_inserted(x, a, b, x->c, x->d);
    case ALU_OP_BITFIELD_SELECT:
        return give(x, merge(a, b, x->c));
    case ALU_OP_UBFE:
        return give_sm5_field(x, false);
    case ALU_OP_IBFE:
        return give_sm5_field(x, true);
    case ALU_OP_BFM:
        return give(x, low_mask(a & 31) << (b & 31));
    case ALU_OP_BFI:
        return give(x, a ? merge(a, b << lowest_set(a), x->c) : x->c);
    case ALU_OP_EXTRACT_U8:
        return give_field(x, part_offset(b, 8), 8, false);
    case ALU_OP_EXTRACT_I8:
        return give_field(x, part_offset(b, 8), 8, true);
    case ALU_OP_EXTRACT_U16:
        return give_field(x, part_offset(b, 16), 16, false);
    case ALU_OP_EXTRACT_I16:
        return give_field(x, part_offset(b, 16), 16, true);
    case ALU_OP_INSERT_U8:
        return give_inserted(x, 0, a, part_offset(b, 8), 8);
    case ALU_OP_INSERT_U16:
        return give_inserted(x, 0, a, part_offset(b, 16), 16);
    default:
        return false;
    }
}

bool ir_alu_eval_bits(alu_op op, alu_component *x)
{
    uint64_t a = x->a;
    uint64_t b = x->b;
    unsigned count = (unsigned)b & (x->size - 1);
    switch (op) {
    case ALU_OP_INOT:
        return give(x, ~a);
    case ALU_OP_IAND:
        return give(x, a & b);
    case ALU_OP_IOR:
        return give(x, a | b);
    case ALU_OP_IXOR:
        return give(x, a ^ b);
    case ALU_OP_ISHL:
        return give(x, a << count);
    case ALU_OP_USHR:
        return give(x, a >> count);
    case ALU_OP_ISHR:
        return give(x, shift_right_signed(a, x->size, count));
    case ALU_OP_UROL:
        return give(x, rotate_left(a, b, x->size));
    case ALU_OP_UROR:
        return give(x, rotate_left(a, -b, x->size));
    case ALU_OP_SHFR:
        return give(x, (a << 32 | b) >> (x->c & 31));
    case ALU_OP_BITFIELD_REVERSE:
        return give(x, reverse(a, x->size));
    case ALU_OP_BIT_COUNT:
        return give(x, count_set(a));
    case ALU_OP_FIND_LSB:
        return give(x, lowest_set(a));
    case ALU_OP_UFIND_MSB:
        return give(x, highest_set(a));
    case ALU_OP_UFIND_MSB_REV:
        return give(x, counted_from_top(highest_set(a & UINT32_MAX)));
    case ALU_OP_IFIND_MSB:
        return give(x, highest_unlike_sign(a));
    case ALU_OP_IFIND_MSB_REV:
        return give(x, counted_from_top(highest_unlike_sign(a)));
    case ALU_OP_UCLZ:
        return give(x, 31 - highest_set(a));
    case ALU_OP_INTERLEAVE:
    case ALU_OP_INTERLEAVE_AGX:
        return give(x, spread_to_even_places(a) | spread_to_even_places(b) << 1);
    default:
        return eval_field(op, x);
    }
}
