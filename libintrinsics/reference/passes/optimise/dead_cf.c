/*
 * dead-cf: removes control flow that is never taken, or makes no difference. In this order:
 *
 * 1. An if on a constant becomes the arm that it takes. One on an undef becomes its else.
 * 2. Code that nothing leads to goes: after a jump, after an if whose arms both jump, and after a
 *    loop with no way out.
 * 3. So does an if or a loop that no effect depends on, with the values that only it needed.
 */
#include "passes/registry.h"

#include "analysis/liveness.h"
#include "ir/edit.h"

/* The arm that is always taken after the block, if any. */
static ir_list *decided_arm(const ir_block *block)
{
    ir_if *branch = ir_as_if(block->node.next);
    const ir_instr *condition = branch ? ir_if_condition(branch) : NULL;
    if (!condition || (condition->kind != IR_CONST && condition->kind != IR_UNDEF))
        return NULL;
    bool holds = condition->kind == IR_CONST && condition->values[0] != 0;
    return holds ? &branch->then_list : &branch->else_list;
}

/* Outer ifs go first, so that what is inside is moved only once. */
static bool inline_decided_ifs(ir_function *function)
{
    bool progress = false;
    ir_foreach_block (block, function) {
        for (ir_list *arm; (arm = decided_arm(block));) {
            ir_inline_arm(ir_as_if(arm->owner), arm);
            while (block->merged_into)
                block = block->merged_into;
            progress = true;
        }
    }
    return progress;
}

static void empty_to_end(ir_block *block)
{
    ir_foreach_phi (phi, block) {
        ir_builder b = ir_builder_at(ir_block_start(ir_first_block(&block->function->body)));
        ir_replace(phi, ir_build_undef(&b, phi->num_components, phi->bit_size));
    }
    ir_remove_to_end(ir_block_start(block));
}

/* An unreachable block itself stays, empty: every list must end with a block. */
static bool remove_unreachable_code(ir_function *function)
{
    ir_require_cfg(function);
    bool progress = false;
    ir_foreach_block (block, function) {
        if (block->reachable) {
            progress |= block->node.next && ir_remove_after_jump(block);
        } else if (block->first || block->node.next) {
            empty_to_end(block);
            progress = true;
        }
    }
    return progress;
}

/* A loop that watches memory may be there to wait for another invocation. */
static bool may_be_waiting(const ir_instr *instr)
{
    return instr->kind == IR_INTRINSIC && IR_ASK(can_poll, instr);
}

static bool remove_needless_nodes(arena *scratch, ir_function *function)
{
    if (function->body.first == function->body.last)
        return false;
    liveness found = liveness_of_control_flow(scratch, function, may_be_waiting);
    if (found.dead_nodes.count == 0)
        return false;
    for (size_t i = 0; i < found.dead_instrs.count; i++)
        ir_remove(found.dead_instrs.items[i]);
    for (size_t i = 0; i < found.dead_nodes.count; i++)
        ir_remove_node(found.dead_nodes.items[i]);
    return true;
}

static bool prune(pass_context *context, ir_function *function)
{
    bool progress = inline_decided_ifs(function);
    progress |= remove_unreachable_code(function);
    ir_settle(function);
    progress |= remove_needless_nodes(context->scratch, function);
    return progress;
}

static bool run(pass_context *context)
{
    return pass_each_function(context, prune);
}

const pass pass_dead_cf = {
    .name = "dead-cf",
    .summary = "remove branches that are never taken, and ifs and loops that do nothing",
    .tables = "can_eliminate can_poll",
    .run = run,
};
