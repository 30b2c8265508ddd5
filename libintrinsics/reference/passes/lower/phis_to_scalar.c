/*
 * lower-phis-to-scalar: a vector phi becomes one phi for each channel.
 *
 *     v = phi(a, b)      =>      x = phi(a.x, b.x);  y = phi(a.y, b.y);  v = vec2(x, y)
 *
 * That pays where a source will come apart anyway, for then the moves that pick its channels
 * vanish. One such source is enough. With `all`, every vector phi is split.
 */
#include "passes/registry.h"

enum {
    ALL
};

static const pass_option options[] = {
    [ALL] = {"all", PASS_BOOL, false, "split every vector phi, whatever its sources", NULL},
};

static bool splits_cheaply(const ir_instr *phi, unsigned i)
{
    const ir_instr *value = ir_src_def(phi, i);
    switch (value->kind) {
    case IR_CONST:
        return true;
    case IR_ALU:
        return alu_op_per_component(value->op, false) || alu_op_is_vec(value->op, false);
    case IR_INTRINSIC:
        return IR_ASK(cheap_to_split, value);
    case IR_PHI:
        /* An earlier phi that was split is a vec by now. One from later in a loop is likely to be.
         */
        return ir_phi_pred(phi, i)->index >= phi->block->index;
    default:
        return false;
    }
}

static bool should_split(const pass_context *context, const ir_instr *phi)
{
    if (phi->num_components == 1)
        return false;
    bool split = context->options[ALL];
    for (unsigned i = 0; !split && i < phi->num_srcs; i++)
        split = splits_cheaply(phi, i);
    return split;
}

/* One channel of source `i`, picked at the end of the block that it comes from. */
static ir_src build_channel_src(const ir_instr *phi, unsigned i, unsigned channel)
{
    ir_instr *value = ir_src_def(phi, i);
    ir_block *pred = ir_phi_pred(phi, i);
    ir_builder b = ir_builder_at(ir_block_end(pred));
    /* A move would hide from later passes that the value does not matter. */
    bool matters = value->kind != IR_UNDEF && pred->reachable;
    ir_instr *scalar =
        matters ? ir_build_channel(&b, value, channel) : ir_build_undef(&b, 1, phi->bit_size);
    return (ir_src){.def = scalar, .pred = pred};
}

static void split(ir_instr *phi, const ir_instr *last_phi)
{
    ir_builder b = ir_builder_at(ir_before(phi));
    ir_instr *scalars[IR_MAX_COMPONENTS];
    for (unsigned channel = 0; channel < phi->num_components; channel++) {
        ir_instr *scalar = ir_instr_create(b.function, IR_PHI, 0, phi->num_srcs, 1, phi->bit_size);
        for (unsigned i = 0; i < phi->num_srcs; i++)
            scalar->srcs[i] = build_channel_src(phi, i, channel);
        scalars[channel] = ir_build(&b, scalar);
    }
    /* Right after the phis: in a loop of one block, the moves at its end may read this. */
    b.cursor = ir_after(last_phi);
    ir_replace(phi, ir_build_vec(&b, scalars, phi->num_components));
}

static bool split_phis(pass_context *context, ir_function *function)
{
    bool progress = false;
    ir_require_cfg(function);
    ir_foreach_block (block, function) {
        const ir_instr *last_phi = NULL;
        ir_foreach_phi (phi, block)
            last_phi = phi;
        ir_foreach_phi (phi, block) {
            if (should_split(context, phi)) {
                split(phi, last_phi);
                progress = true;
            }
        }
    }
    return progress;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, split_phis);
}

static void postcondition(pass_context *context)
{
    ir_foreach_function (function, context->shader) {
        ir_require_cfg(function);
        ir_foreach_block (block, function) {
            ir_foreach_phi (phi, block) {
                if (should_split(context, phi))
                    pass_fail(context, phi->line, "this vector phi was not split");
            }
        }
    }
}

const pass pass_lower_phis_to_scalar = {
    .name = "lower-phis-to-scalar",
    .summary = "splits vector phis whose sources come apart cheaply",
    PASS_OPTIONS(options),
    .tables = "cheap_to_split",
    .run = run,
    .postcondition = postcondition,
};
