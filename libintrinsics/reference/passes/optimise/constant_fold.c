/*
 * constant-fold: does now what constants already decide.
 *
 * - An ALU instruction on constants becomes a constant, and a bcsel on one becomes its choice.
 * - A conditional call, such as a kill, on a constant becomes its plain form or nothing.
 * - The derivative of a constant is zero.
 * - A constant offset into inputs or outputs moves into the location.
 * - A texture instruction loses a bias or an offset of zero.
 * - A phi becomes a constant if every edge that can be taken brings that constant or an undef.
 *   So a chain of ifs, each deciding the next, folds in one sweep; dead-cf then removes them.
 *
 * Operands that are left unused are for dce.
 */
#include "passes/registry.h"

#include <math.h>
#include <string.h>

#include "alu/eval.h"
#include "ir/location.h"
#include "passes/optimise/equality.h"

typedef struct folder {
    bool odd_floats; /* the shader asks for arithmetic that the evaluator does not do */
    bool *can_run;   /* by block index, for the blocks so far */
} folder;

/* In the header's float_controls_execution_mode: flush denormals, and round toward zero. */
enum {
    ODD_FLOAT_CONTROLS = 0x038 | 0xe00
};

static const uint64_t zeros[IR_MAX_COMPONENTS];

static bool replace_by_constant(ir_instr *instr, const uint64_t *values)
{
    ir_builder b =
        ir_builder_at(instr->kind == IR_PHI ? ir_block_end(instr->block->idom) : ir_before(instr));
    ir_replace(instr, ir_build_const(&b, values, instr->num_components, instr->bit_size));
    return true;
}

/* ---- ALU ---- */

static void read_constant(ir_alu_value *value, const ir_instr *alu, unsigned i)
{
    const ir_instr *constant = ir_src_def(alu, i);
    value->num_components = ir_alu_src_components(alu, i);
    value->bit_size = constant->bit_size;
    for (unsigned c = 0; c < value->num_components; c++)
        value->bits[c] = constant->values[ir_swizzle_get(alu->srcs[i].swizzle, c)];
}

static bool touches_floats(const ir_instr *alu)
{
    bool any = alu_fact_output_type(alu->op) == ALU_BASE_TYPE_FLOAT;
    for (unsigned i = 0; i < alu->num_srcs; i++)
        any |= alu_src_fact_input_type(alu->op, i) == ALU_BASE_TYPE_FLOAT;
    return any;
}

static bool evaluate(ir_instr *alu)
{
    ir_alu_value srcs[ALU_MAX_SRCS];
    for (unsigned i = 0; i < alu->num_srcs; i++)
        read_constant(&srcs[i], alu, i);
    ir_alu_value result = {.num_components = alu->num_components, .bit_size = alu->bit_size};
    return ir_alu_eval(alu->op, srcs, alu->num_srcs, &result, NULL) &&
           replace_by_constant(alu, result.bits);
}

static bool choose(ir_instr *bcsel)
{
    ir_alu_value condition = {0};
    read_constant(&condition, bcsel, 0);
    for (unsigned c = 1; c < condition.num_components; c++) {
        if (condition.bits[c] != condition.bits[0])
            return false;
    }
    ir_builder b = ir_builder_at(ir_before(bcsel));
    ir_replace(bcsel, ir_build_alu_src(&b, bcsel, condition.bits[0] ? 1 : 2));
    return true;
}

static inline bool fold_alu(const folder *f, ir_instr *alu)
{
    unsigned known = 0;
    while (known < alu->num_srcs && ir_src_def(alu, known)->kind == IR_CONST)
        known++;
    if (known == alu->num_srcs)
        return !(f->odd_floats && touches_floats(alu)) && evaluate(alu);
    return known > 0 && alu->op == ALU_OP_BCSEL && choose(alu);
}

/* ---- Intrinsics ---- */

static const ir_instr *constant_at(const ir_instr *instr, int position)
{
    const ir_instr *value = ir_src_at(instr, position);
    return value && value->kind == IR_CONST ? value : NULL;
}

static bool fold_condition(ir_instr *call)
{
    const ir_instr *condition = constant_at(call, IR_ASK(condition_src, call));
    if (!condition || condition->num_components != 1 || ir_has_result(call))
        return false;
    if (condition->values[0]) {
        ir_builder b = ir_builder_at(ir_before(call));
        ir_build_intrinsic_like(&b, IR_ASK(when_true, call), call, 0, 0);
    }
    ir_remove(call);
    return true;
}

static bool fold_derivative(ir_instr *call)
{
    const ir_instr *value = constant_at(call, IR_ASK(differentiated_src, call));
    if (!value || value->bit_size < 16)
        return false;
    for (unsigned c = 0; c < value->num_components; c++) {
        if (!isfinite(ir_float_value(value->values[c], value->bit_size)))
            return false;
    }
    return replace_by_constant(call, zeros);
}

/* A dvec3 or a dvec4 fills two. */
static unsigned slots_filled(const ir_instr *call)
{
    const ir_instr *value = ir_src_at(call, intr_op_value_src(call->op, -1));
    value = value ? value : call;
    return value->bit_size == 64 && value->num_components > 2 ? 2 : 1;
}

static bool fold_offset(ir_instr *call)
{
    int position = IR_ASK(offset_src, call);
    const ir_instr *offset = constant_at(call, position);
    uint32_t slots = IR_GET(io_semantics_num_slots, call);
    if (!offset || slots <= slots_filled(call) || !IR_ASK(offset_can_fold, call))
        return false;
    uint64_t step = offset->values[0];
    uint32_t location = IR_GET(io_semantics_location, call);
    /* A mesh shader's indices are one long array in one location. */
    bool is_one_location = call->block->function->shader->stage == IR_STAGE_MESH &&
                           location == IR_SLOT_PRIMITIVE_INDICES;
    if (is_one_location || step >= slots || location + step >= IR_SLOT_END ||
        IR_GET(base, call) > INT32_MAX - (int32_t)step)
        return false;

    IR_SET(base, call, IR_GET(base, call) + (int32_t)step);
    IR_SET(io_semantics_location, call, location + (uint32_t)step);
    IR_SET(io_semantics_num_slots, call, slots_filled(call));
    if (step != 0) {
        ir_builder b = ir_builder_at(ir_before(call));
        ir_set_src(call, (unsigned)position, ir_build_uint(&b, 0, offset->bit_size));
    }
    return true;
}

static inline bool fold_intrinsic(ir_instr *call)
{
    if (intr_answer_when_true(call->op) != INTR_ANSWER_NONE)
        return fold_condition(call);
    if (intr_answer_differentiated_src(call->op) != INTR_ANSWER_NONE)
        return fold_derivative(call);
    return intr_op_offset_can_fold(call->op, true) && fold_offset(call);
}

/* ---- Textures ---- */

static bool drop_if_zero(ir_instr *tex, ir_tex_role role)
{
    int position = ir_tex_src_position(tex, role);
    const ir_instr *value = constant_at(tex, position);
    if (!value || memcmp(value->values, zeros, value->num_components * sizeof(*zeros)) != 0)
        return false;
    ir_remove_src(tex, (unsigned)position);
    return true;
}

static bool fold_tex(ir_instr *tex)
{
    bool unbiased = tex->op == IR_TEX_TXB && drop_if_zero(tex, IR_TEX_SRC_BIAS);
    if (unbiased)
        tex->op = IR_TEX_TEX;
    return drop_if_zero(tex, IR_TEX_SRC_OFFSET) || unbiased;
}

/* ---- Control flow ---- */

/* An edge that closes a loop comes from a block that has not been judged yet. */
static bool can_be_taken(const folder *f, const ir_block *from, const ir_block *to)
{
    if (from->index >= to->index)
        return from->reachable;
    if (!f->can_run[from->index])
        return false;
    const ir_instr *condition = from->succs[1] ? ir_if_condition(ir_as_if(from->node.next)) : NULL;
    return !condition || condition->kind != IR_CONST || to == from->succs[!condition->values[0]];
}

static bool can_be_entered(const folder *f, const ir_block *block)
{
    for (uint32_t i = 0; i < block->num_preds && block->preds[i]->index < block->index; i++) {
        if (can_be_taken(f, block->preds[i], block))
            return true;
    }
    return block->index == 0;
}

static bool fold_phi(const folder *f, ir_instr *phi)
{
    const ir_instr *only = NULL;
    for (unsigned i = 0; i < phi->num_srcs; i++) {
        const ir_instr *value = ir_src_def(phi, i);
        if (value == phi || value->kind == IR_UNDEF ||
            !can_be_taken(f, phi->srcs[i].pred, phi->block))
            continue;
        if (value->kind != IR_CONST || (only && !instrs_are_equal(only, value)))
            return false;
        only = value;
    }
    return only && replace_by_constant(phi, only->values);
}

static bool fold_function(pass_context *context, ir_function *function)
{
    folder *f = context->state;
    ir_require_cfg(function);
    f->can_run = ARENA_ARRAY(context->scratch, bool, function->num_blocks);
    bool progress = false;
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        f->can_run[i] = can_be_entered(f, function->blocks[i]);
        ir_foreach_instr (instr, function->blocks[i]) {
            if (instr->kind == IR_ALU)
                progress |= fold_alu(f, instr);
            else if (instr->kind == IR_INTRINSIC)
                progress |= fold_intrinsic(instr);
            else if (instr->kind == IR_TEX)
                progress |= fold_tex(instr);
            else if (instr->kind == IR_PHI)
                progress |= fold_phi(f, instr);
        }
    }
    return progress;
}

static bool run(pass_context *context)
{
    uint64_t controls = ir_property_number(context->shader, "float_controls_execution_mode", 0);
    folder f = {.odd_floats = (controls & ODD_FLOAT_CONTROLS) != 0};
    context->state = &f;
    return pass_each_function(context, fold_function);
}

const pass pass_constant_fold = {
    .name = "constant-fold",
    .summary = "compute what constants decide, kills and IO offsets included",
    .tables = "when_true condition_src differentiated_src offset_can_fold offset_src value_src",
    .run = run,
};
