/*
 * Runs ALU instructions. The evaluator gives the bits, and this file says which of them are poison.
 *
 * Poison is followed bit by bit through what passes use to take values apart and to guard them:
 * moves, packing, shifts, selection, `and` and `or`. Any other result is wholly poison if anything
 * that it reads is.
 */
#include "interp/machine.h"

#include "alu/eval.h"

typedef struct operands {
    unsigned count;
    uint64_t any_poison;
    ir_alu_value bits[IR_MAX_COMPONENTS];
    ir_alu_value poison[IR_MAX_COMPONENTS];
} operands;

static void shape_operands(operands *in, const ir_instr *alu)
{
    in->count = alu->num_srcs;
    for (unsigned n = 0; n < in->count; n++) {
        int fixed = alu_src_components(alu->op, n);
        in->bits[n].num_components = in->poison[n].num_components =
            fixed > 0 ? (unsigned)fixed : alu->num_components;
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
static void propagate_poison(const ir_instr *alu, operands *in, scalar *result)
{
    if (alu->op == ALU_OP_IAND || alu->op == ALU_OP_IOR) {
        for (unsigned i = 0; i < alu->num_components; i++)
            result[i].poison = logic_poison(alu->op, in, i);
        return;
    }
    bool carries = false;
    uint32_t spoilt = substitute_poison(alu->op, in, &carries);
    ir_alu_value carried = {alu->num_components, alu->bit_size, {0}};
    if (carries)
        ir_alu_eval(alu->op, in->bits, in->count, &carried, NULL);
    for (unsigned i = 0; i < alu->num_components; i++)
        result[i].poison |= spoilt >> i & 1 ? ir_bit_mask(alu->bit_size) : carried.bits[i];
}

static void run_lane(machine *m, const ir_instr *alu, operands *in, unsigned lane)
{
    ir_alu_value out;
    uint32_t undefined = 0;
    out.num_components = alu->num_components;
    out.bit_size = alu->bit_size;
    gather_operands(m, in, alu, lane);
    if (!ir_alu_eval(alu->op, in->bits, in->count, &out, &undefined)) {
        machine_stop(m, RUN_UNSUPPORTED, "has no meaning for %s", alu_name(alu->op));
        return;
    }
    scalar *result = value_of(m, alu, lane);
    for (unsigned i = 0; i < alu->num_components; i++)
        result[i] = undefined >> i & 1 ? poison(alu->bit_size) : defined(out.bits[i]);
    if (in->any_poison)
        propagate_poison(alu, in, result);
}

void machine_run_alu(machine *m, const ir_instr *alu)
{
    operands in;
    shape_operands(&in, alu);
    lane_mask alike = m->active;
    ir_foreach_src (src, alu)
        alike &= m->steps[src->def->id].alike;

    step *s = &m->steps[alu->id];
    const scalar *shared_result = NULL;
    s->alike = alike;
    foreach_lane (lane, m->active) {
        bool is_alike = alike & lane_bit(lane);
        if (is_alike && shared_result)
            memcpy(step_value(s, lane), shared_result, alu->num_components * sizeof(scalar));
        else
            run_lane(m, alu, &in, lane);
        if (is_alike)
            shared_result = step_value(s, lane);
    }
}

scalar scalar_apply(alu_op op, scalar a, scalar b, unsigned bit_size)
{
    ir_alu_value srcs[] = {{1, bit_size, {a.bits}}, {1, bit_size, {b.bits}}};
    ir_alu_value result = {1, bit_size, {0}};
    if (a.poison || b.poison || !ir_alu_eval(op, srcs, 2, &result, NULL))
        return poison(bit_size);
    return defined(result.bits[0]);
}
