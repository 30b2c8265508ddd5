/*
 * undef: an undefined value may be anything, so it is taken to be whatever saves work.
 *
 * - A select between a value and an undef is the value.
 * - Bits that are only moved from undefs are an undef.
 * - A store leaves out undefined channels: what was there before will do.
 * - A conditional call, such as a kill, does not happen.
 */
#include "passes/registry.h"

static bool is_undef(const ir_instr *value)
{
    return value && value->kind == IR_UNDEF;
}

/* A bit for each source that is an undef. */
static inline uint32_t undefined_srcs(const ir_instr *instr)
{
    uint32_t mask = 0;
    for (unsigned i = instr->num_srcs; i-- > 0;)
        mask = mask << 1 | (ir_src_def(instr, i)->kind == IR_UNDEF);
    return mask;
}

static bool simplify_alu(ir_instr *alu, uint32_t undefined)
{
    ir_builder b = ir_builder_at(ir_before(alu));
    if ((alu_flags(alu->op) & ALU_FLAG_SELECTION) && undefined > 1) {
        ir_replace(alu, ir_build_alu_src(&b, alu, undefined & 2 ? 2 : 1));
        return true;
    }
    if (alu_op_only_moves_bits(alu->op, false) && undefined == ir_bit_mask(alu->num_srcs)) {
        ir_replace(alu, ir_build_undef(&b, alu->num_components, alu->bit_size));
        return true;
    }
    return false;
}

static uint32_t undefined_channels(const ir_instr *value)
{
    if (value->kind == IR_ALU && alu_op_is_vec(value->op, false))
        return undefined_srcs(value);
    return is_undef(value) ? UINT32_MAX : 0;
}

static bool shrink_store(ir_instr *store)
{
    const ir_instr *value = ir_src_at(store, IR_ASK(value_src, store));
    uint32_t undefined = value ? undefined_channels(value) : 0;
    if (undefined == 0 || !IR_ASK(mask_can_shrink, store))
        return false;
    uint32_t mask = IR_GET(write_mask, store);
    if (!(mask & undefined))
        return false;
    if (mask & ~undefined)
        IR_SET(write_mask, store, mask & ~undefined);
    else
        ir_remove(store);
    return true;
}

static bool skip_call(ir_instr *call)
{
    if (!is_undef(ir_src_at(call, IR_ASK(condition_src, call))))
        return false;
    ir_remove(call);
    return true;
}

static inline bool simplify(ir_instr *instr)
{
    if (instr->kind == IR_ALU) {
        uint32_t undefined = undefined_srcs(instr);
        return undefined != 0 && simplify_alu(instr, undefined);
    }
    if (instr->kind != IR_INTRINSIC || ir_has_result(instr))
        return false;
    if (intr_answer_when_true(instr->op) != INTR_ANSWER_NONE)
        return skip_call(instr);
    return intr_op_mask_can_shrink(instr->op, true) && shrink_store(instr);
}

static bool run(pass_context *context)
{
    bool progress = false;
    ir_foreach_function (function, context->shader) {
        ir_foreach_block (block, function) {
            ir_foreach_instr (instr, block)
                progress |= simplify(instr);
        }
    }
    return progress;
}

const pass pass_undef = {
    .name = "undef",
    .summary = "choose for each undefined value whatever saves work",
    .tables = "mask_can_shrink value_src when_true condition_src",
    .run = run,
};
