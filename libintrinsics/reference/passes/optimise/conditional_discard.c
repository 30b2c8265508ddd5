/*
 * conditional-discard: an if that only kills becomes a conditional kill.
 *
 *     if %c { @demote }                     ->    @demote_if (%c)
 *     if %c { } else { @demote_if (%d) }    ->    @demote_if (iand %d, (inot %c))
 *
 * A kill is any intrinsic whose facts pair a plain form with a conditional one.
 */
#include "passes/registry.h"

#include "passes/optimise/flatten.h"

static bool is_kill(const ir_instr *instr)
{
    return instr->kind == IR_INTRINSIC && IR_ASK(kill, instr) != INTR_KILL_NONE &&
           IR_ASK(flatten, instr) == INTR_FLATTEN_KILL && flatten_can_guard(instr);
}

static bool holds_only_kills(const ir_list *arm)
{
    if (arm->first != arm->last)
        return false;
    ir_foreach_instr (instr, ir_first_block(arm)) {
        if (!is_kill(instr))
            return false;
    }
    return true;
}

static bool only_kills(const ir_if *branch)
{
    const ir_instr *next = ir_block_after(&branch->node)->first;
    bool any =
        ir_first_block(&branch->then_list)->first || ir_first_block(&branch->else_list)->first;
    return any && holds_only_kills(&branch->then_list) && holds_only_kills(&branch->else_list) &&
           !(next && next->kind == IR_PHI) && flatten_can_use_condition(branch);
}

static bool run(pass_context *context)
{
    bool progress = false;
    ir_foreach_function (function, context->shader) {
        ir_foreach_block (block, function) {
            ir_if *branch = ir_as_if(block->node.prev);
            if (branch && only_kills(branch)) {
                flatten_if(branch);
                progress = true;
            }
        }
    }
    return progress;
}

const pass pass_conditional_discard = {
    .name = "conditional-discard",
    .summary = "turn an if that only discards, demotes or terminates into a conditional kill",
    .tables = "kill flatten condition_src with_condition",
    .run = run,
};
