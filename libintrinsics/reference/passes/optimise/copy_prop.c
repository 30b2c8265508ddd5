/*
 * copy-prop: reads values where they were made, not through movs and vecs.
 *
 *     %2 = vec2 %1.z, %1.x
 *     %3 = fneg %2.yx       ->    %3 = fneg %1.xz
 *
 * Only an ALU source has a swizzle, so other users get past a copy only if it changes nothing.
 * Copies are met before their users, so one step back always reaches the origin. Those that are
 * left unused are for dce.
 */
#include "passes/registry.h"

static inline bool is_copy(const ir_instr *instr)
{
    return instr->kind == IR_ALU &&
           (alu_op_is_mov(instr->op, false) || alu_op_is_vec(instr->op, false));
}

/* The value and channel that a channel of a mov or vec is copied from. */
static ir_src origin_of(const ir_instr *copy, unsigned channel)
{
    if (alu_op_is_vec(copy->op, false))
        return (ir_src){ir_src_def(copy, channel), {copy->srcs[channel].swizzle}};
    return (ir_src){ir_src_def(copy, 0), {ir_swizzle_get(copy->srcs[0].swizzle, channel)}};
}

/* What `count` channels read from a copy come to. No `def` if they come from several values. */
static ir_src look_through(const ir_instr *copy, ir_swizzle swizzle, unsigned count)
{
    ir_src direct = origin_of(copy, ir_swizzle_get(swizzle, 0));
    for (unsigned i = 1; i < count; i++) {
        ir_src channel = origin_of(copy, ir_swizzle_get(swizzle, i));
        if (channel.def != direct.def)
            return (ir_src){0};
        direct.swizzle |= channel.swizzle << 4 * i;
    }
    return direct;
}

static bool shorten_srcs(ir_instr *alu)
{
    bool progress = false;
    for (unsigned i = 0; i < alu->num_srcs; i++) {
        const ir_instr *copy = ir_src_def(alu, i);
        if (!is_copy(copy))
            continue;
        ir_src direct = look_through(copy, alu->srcs[i].swizzle, ir_alu_src_components(alu, i));
        if (direct.def) {
            alu->srcs[i] = direct;
            ir_touch(alu);
            progress = true;
        }
    }
    return progress;
}

/* A mov that still reads a vec picks from several values, so it is a vec itself. */
static bool mov_to_vec(ir_instr *mov)
{
    const ir_instr *vec = ir_src_def(mov, 0);
    if (!alu_op_is_mov(mov->op, false) || !is_copy(vec))
        return false;
    ir_src channels[IR_MAX_COMPONENTS];
    for (unsigned i = 0; i < mov->num_components; i++)
        channels[i] = origin_of(vec, ir_swizzle_get(mov->srcs[0].swizzle, i));
    ir_builder b = ir_builder_at(ir_before(mov));
    ir_replace(mov, ir_build_vec_of_channels(&b, channels, mov->num_components));
    return true;
}

static bool remove_if_idle(ir_instr *copy)
{
    ir_swizzle in_order = ir_swizzle_identity(copy->num_components);
    ir_src direct = look_through(copy, in_order, copy->num_components);
    /* A copy of a deref is a plain number, which may go where a deref may not. */
    if (!direct.def || direct.swizzle != in_order || !ir_same_shape(direct.def, copy) ||
        direct.def->kind == IR_DEREF)
        return false;
    ir_replace(copy, direct.def);
    return true;
}

static bool propagate(pass_context *context, ir_function *function)
{
    (void)context;
    bool progress = false;
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block) {
            if (instr->kind != IR_ALU)
                continue;
            progress |= shorten_srcs(instr);
            if (is_copy(instr))
                progress |= remove_if_idle(instr) || mov_to_vec(instr);
        }
    }
    return progress;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, propagate);
}

const pass pass_copy_prop = {
    .name = "copy-prop",
    .summary = "read values directly, not through movs and vecs",
    .tables = "",
    .run = run,
};
