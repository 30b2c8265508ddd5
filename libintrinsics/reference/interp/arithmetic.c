/*
 * Runs ALU instructions. The evaluator gives the bits, and this file says which of them are poison.
 *
 * Poison is followed bit by bit through what passes use to take values apart and to guard them:
 * moves, packing, shifts, selection, `and` and `or`. Any other result is wholly poison if anything
 * that it reads is.
 */
#include <assert.h>

#include "alu/eval.h"
#include "interp/claims.h"

typedef struct operands {
    unsigned count;
    uint64_t any_poison;
    ir_alu_value bits[IR_MAX_COMPONENTS];
    ir_alu_value poison[IR_MAX_COMPONENTS];
} operands;

/* Each source gets `width` components, or for 0 as many as the instruction reads. */
static void shape_operands(operands *in, const ir_instr *alu, unsigned width)
{
    assert(alu->num_srcs > 0);
    in->count = alu->num_srcs;
    for (unsigned n = 0; n < in->count; n++) {
        in->bits[n].num_components = in->poison[n].num_components =
            width ? width : ir_alu_src_components(alu, n);
        in->bits[n].bit_size = in->poison[n].bit_size = alu->srcs[n].def->bit_size;
    }
}

static void gather_operands(const machine *m, operands *in, const ir_instr *alu, unsigned lane)
{
    in->any_poison = 0;
    for (unsigned n = 0; n < in->count; n++) {
        const scalar *value = value_of(m, alu->srcs[n].def, lane);
        for (unsigned i = 0; i < in->bits[n].num_components; i++) {
            scalar channel = value[ir_swizzle_get(alu->srcs[n].swizzle, i)];
            in->bits[n].bits[i] = channel.bits;
            in->poison[n].bits[i] = channel.poison;
            in->any_poison |= channel.poison;
        }
    }
}

/* Makes operand `n` of what each lane has for one component of the result. */
static void gather_lanes(const machine *m, operands *in, unsigned n, const ir_src *src,
                         unsigned component, lane_mask lanes)
{
    const step *from = &m->steps[src->def->id];
    const scalar *first = from->value + ir_swizzle_get(src->swizzle, component);
    size_t stride = from->lane_stride;
    uint64_t any_poison = 0;
    unsigned i = 0;
    foreach_lane (lane, lanes) {
        scalar channel = first[lane * stride];
        in->bits[n].bits[i] = channel.bits;
        in->poison[n].bits[i++] = channel.poison;
        any_poison |= channel.poison;
    }
    in->any_poison |= any_poison;
}

/* ---- Poison ---- */

/* The source whose bits reach the result unchanged, at places that the other sources choose. */
static bool is_carried(alu_op op, unsigned position)
{
    switch (op) {
    case ALU_OP_ISHL:
    case ALU_OP_ISHR:
    case ALU_OP_USHR:
    case ALU_OP_U2U8:
    case ALU_OP_U2U16:
    case ALU_OP_U2U32:
    case ALU_OP_U2U64:
    case ALU_OP_EXTRACT_U8:
    case ALU_OP_EXTRACT_U16:
        return position == 0;
    default:
        return alu_op_only_moves_bits(op, false) ||
               ((alu_flags(op) & ALU_FLAG_SELECTION) && position > 0);
    }
}

/* A defined 0 decides an `and`, and a defined 1 an `or`. */
static uint64_t logic_poison(alu_op op, const operands *in, unsigned i)
{
    uint64_t flip = op == ALU_OP_IAND ? UINT64_MAX : 0;
    uint64_t decided = 0;
    uint64_t undefined = 0;
    for (unsigned n = 0; n < in->count; n++) {
        decided |= (in->bits[n].bits[i] ^ flip) & ~in->poison[n].bits[i];
        undefined |= in->poison[n].bits[i];
    }
    return undefined & ~decided;
}

/* Puts the poison of each carried source in place of its bits. Gives the components that fail. */
static uint32_t substitute_poison(alu_op op, operands *in, bool *carries)
{
    uint32_t spoilt = 0;
    for (unsigned n = 0; n < in->count; n++) {
        if (is_carried(op, n)) {
            in->bits[n] = in->poison[n];
            *carries = true;
            continue;
        }
        for (unsigned i = 0; i < in->poison[n].num_components; i++) {
            if (in->poison[n].bits[i])
                spoilt |= alu_op_per_component(op, false) ? 1U << i : UINT32_MAX;
        }
    }
    return spoilt;
}

/* Spoils `in`. */
static void propagate_poison(const ir_instr *alu, operands *in, unsigned count, scalar *result)
{
    if (alu->op == ALU_OP_IAND || alu->op == ALU_OP_IOR) {
        for (unsigned i = 0; i < count; i++)
            result[i].poison = logic_poison(alu->op, in, i);
        return;
    }
    bool carries = false;
    uint32_t spoilt = substitute_poison(alu->op, in, &carries);
    ir_alu_value carried = {count, alu->bit_size, {0}};
    if (carries)
        ir_alu_eval(alu->op, in->bits, in->count, &carried, NULL);
    for (unsigned i = 0; i < count; i++)
        result[i].poison |= spoilt >> i & 1 ? ir_bit_mask(alu->bit_size) : carried.bits[i];
}

/* ---- Promises ---- */

/* Whether the exact sum, difference or product does not fit. A shift is a product. */
static bool wraps(alu_op op, uint64_t a, uint64_t b, unsigned bit_size, bool is_signed)
{
    if (op == ALU_OP_ISHL) {
        unsigned count = (unsigned)(b % bit_size);
        uint64_t shifted = a << count & ir_bit_mask(bit_size);
        uint64_t sign = is_signed && a >> (bit_size - 1) ? ir_bit_mask(bit_size) : 0;
        return (shifted ^ sign) >> count != (a ^ sign) ||
               (is_signed && (shifted ^ a) >> (bit_size - 1));
    }
    if (op == ALU_OP_INEG)
        return wraps(ALU_OP_ISUB, 0, a, bit_size, is_signed);
    if (op != ALU_OP_IADD && op != ALU_OP_ISUB && op != ALU_OP_IMUL)
        return false;
    if (is_signed) {
        int64_t x = ir_sign_extend(a, bit_size);
        int64_t y = ir_sign_extend(b, bit_size);
        int64_t exact;
        bool overflows = op == ALU_OP_IADD   ? __builtin_add_overflow(x, y, &exact)
                         : op == ALU_OP_ISUB ? __builtin_sub_overflow(x, y, &exact)
                                             : __builtin_mul_overflow(x, y, &exact);
        return overflows ||
               exact != ir_sign_extend((uint64_t)exact & ir_bit_mask(bit_size), bit_size);
    }
    uint64_t exact;
    bool overflows = op == ALU_OP_IADD   ? __builtin_add_overflow(a, b, &exact)
                     : op == ALU_OP_ISUB ? __builtin_sub_overflow(a, b, &exact)
                                         : __builtin_mul_overflow(a, b, &exact);
    return overflows || exact > ir_bit_mask(bit_size);
}

static bool keeps_from_wrapping(machine *m, const ir_instr *alu, const operands *in, unsigned i)
{
    uint64_t a = in->bits[0].bits[i];
    uint64_t b = in->bits[in->count - 1].bits[i];
    bool is_signed = (alu->flags & IR_NO_SIGNED_WRAP) && wraps(alu->op, a, b, alu->bit_size, true);
    if (!is_signed &&
        !((alu->flags & IR_NO_UNSIGNED_WRAP) && wraps(alu->op, a, b, alu->bit_size, false)))
        return true;
    machine_note_breach(m, "%s.%s wraps", alu_name(alu->op), is_signed ? "nsw" : "nuw");
    return false;
}

/* A hash of the operation and of what component `i` of its result is computed from. */
static uint64_t hash_operands(const ir_instr *alu, const operands *in, unsigned i)
{
    bool per_component = alu_op_per_component(alu->op, false);
    uint64_t sum = per_component ? 0 : i;
    for (unsigned n = 0; n < in->count; n++) {
        uint64_t hash = n == 1 && (alu_flags(alu->op) & ALU_FLAG_COMMUTATIVE) ? 0 : n;
        for (unsigned k = 0; k < (per_component ? 1 : in->bits[n].num_components); k++)
            hash = scramble(hash, in->bits[n].bits[per_component ? i : k]);
        sum += hash;
    }
    return scramble(sum, (uint64_t)alu->op << 8 | in->bits[0].bit_size);
}

/* Integers are exact anyway. */
static bool must_stay_exact(const machine *m, const ir_instr *alu)
{
    return m->exact_ops >> alu->op % 64 & 1 &&
           (alu_fact_output_type(alu->op) == ALU_BASE_TYPE_FLOAT ||
            alu_src_fact_input_type(alu->op, 0) == ALU_BASE_TYPE_FLOAT);
}

/* ---- Running ---- */

/* The stand-in for an opcode that has no evaluator. */
static void make_up(machine *m, const ir_instr *alu, const operands *in, ir_alu_value *out)
{
    program_note_stand_in(m->program, alu);
    bool is_float = alu_fact_output_type(alu->op) == ALU_BASE_TYPE_FLOAT;
    word_hint hint = {is_float ? USED_AS_FLOAT : USED_AS_NUMBER, alu->bit_size};
    for (unsigned i = 0; i < out->num_components; i++)
        out->bits[i] = world_number(m->world, hash_operands(alu, in, i), hint);
}

/* Fills `count` results. Spoils `in`. */
static void evaluate(machine *m, const ir_instr *alu, operands *in, unsigned count, scalar *result)
{
    ir_alu_value out;
    uint32_t undefined = 0;
    out.num_components = count;
    out.bit_size = alu->bit_size;
    if (!ir_alu_eval(alu->op, in->bits, in->count, &out, &undefined))
        make_up(m, alu, in, &out);
    bool promises = alu->flags & (IR_NO_SIGNED_WRAP | IR_NO_UNSIGNED_WRAP);
    for (unsigned i = 0; promises && i < count; i++)
        undefined |= (uint32_t)!keeps_from_wrapping(m, alu, in, i) << i;
    for (unsigned i = must_stay_exact(m, alu) ? 0 : count; i < count; i++)
        undefined |= (uint32_t)!claims_kept_by_arithmetic(m, alu, hash_operands(alu, in, i)) << i;
    for (unsigned i = 0; i < count; i++)
        result[i] = undefined >> i & 1 ? poison(alu->bit_size) : defined(out.bits[i]);
    if (in->any_poison)
        propagate_poison(alu, in, count, result);
}

static void run_each_lane(machine *m, const ir_instr *alu, lane_mask lanes)
{
    operands in;
    shape_operands(&in, alu, 0);
    foreach_lane (lane, lanes) {
        gather_operands(m, &in, alu, lane);
        evaluate(m, alu, &in, alu->num_components, value_of(m, alu, lane));
    }
}

/* A call of the evaluator costs more than an operation, so it gets the lanes as one vector. */
static void run_each_component(machine *m, const ir_instr *alu, lane_mask lanes)
{
    static_assert(MAX_LANES <= (int)ALU_EVAL_MAX_COMPONENTS, "a vector holds all lanes");
    unsigned count = (unsigned)__builtin_popcount(lanes);
    operands in;
    shape_operands(&in, alu, count);
    const step *s = &m->steps[alu->id];
    for (unsigned i = 0; i < alu->num_components; i++) {
        in.any_poison = 0;
        for (unsigned n = 0; n < in.count; n++)
            gather_lanes(m, &in, n, &alu->srcs[n], i, lanes);
        scalar results[MAX_LANES];
        evaluate(m, alu, &in, count, results);
        const scalar *next = results;
        foreach_lane (lane, lanes)
            step_value(s, lane)[i] = *next++;
    }
}

static void copy_components(machine *m, const ir_instr *alu, lane_mask lanes)
{
    scalar *to = m->steps[alu->id].value;
    size_t width = alu->num_components;
    for (unsigned i = 0; i < alu->num_components; i++) {
        const ir_src *src = &alu->srcs[alu->num_srcs > 1 ? i : 0];
        const step *from = &m->steps[src->def->id];
        const scalar *first = from->value + ir_swizzle_get(src->swizzle, alu->num_srcs > 1 ? 0 : i);
        size_t stride = from->lane_stride;
        foreach_lane (lane, lanes)
            to[lane * width + i] = first[lane * stride];
    }
}

void machine_run_alu(machine *m, const ir_instr *alu)
{
    const step *s = &m->steps[alu->id];
    if (alu->op == ALU_OP_MOV || alu_op_is_vec(alu->op, false)) {
        copy_components(m, alu, m->active);
        return;
    }
    lane_mask followers = s->alike & (s->alike - 1);
    if (alu_op_per_component(alu->op, false))
        run_each_component(m, alu, m->active & ~followers);
    else
        run_each_lane(m, alu, m->active & ~followers);
    foreach_lane (lane, followers)
        copy_scalars(step_value(s, lane), step_value(s, first_lane(s->alike)), alu->num_components);
}

uint64_t machine_hash_operands(const machine *m, const ir_instr *alu, unsigned lane,
                               unsigned component)
{
    operands in;
    shape_operands(&in, alu, 0);
    gather_operands(m, &in, alu, lane);
    return hash_operands(alu, &in, component);
}

scalar scalar_apply(alu_op op, scalar a, scalar b, unsigned bit_size)
{
    ir_alu_value srcs[] = {{1, bit_size, {a.bits}}, {1, bit_size, {b.bits}}};
    ir_alu_value result = {1, bit_size, {0}};
    if (a.poison || b.poison || !ir_alu_eval(op, srcs, 2, &result, NULL))
        return poison(bit_size);
    return defined(result.bits[0]);
}
