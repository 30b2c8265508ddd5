/*
 * Moves code out of ifs. Most instructions simply run for every lane. A kill, or a call that is
 * `masked` like a ballot, must still act only for the lanes that would have got to it, so the
 * conditions on the way there are ANDed into its own.
 */
#include "passes/optimise/flatten.h"

#include "ir/edit.h"

/* An arm, within the arms around it. */
typedef struct path {
    struct path *outer;
    const ir_if *branch;
    bool is_else;
    ir_instr *taken; /* true in the lanes that get here; made when first needed */
} path;

bool flatten_can_use_condition(const ir_if *branch)
{
    return ir_if_condition(branch)->bit_size == 1 && !ir_block_jump(ir_block_before(&branch->node));
}

bool flatten_can_guard(const ir_instr *call)
{
    if (intr_answer_with_condition(call->op) != INTR_ANSWER_NONE)
        return !ir_has_result(call);
    const ir_instr *condition = ir_src_at(call, intr_op_condition_src(call->op, -1));
    return condition && condition->bit_size == 1;
}

static ir_instr *build_taken(ir_builder *b, path *arm)
{
    if (arm->taken)
        return arm->taken;
    arm->taken = ir_if_condition(arm->branch);
    if (arm->is_else)
        arm->taken = ir_build_alu1(b, ALU_OP_INOT, arm->taken);
    if (arm->outer)
        arm->taken = ir_build_alu2(b, ALU_OP_IAND, build_taken(b, arm->outer), arm->taken);
    return arm->taken;
}

static void hoist_guarded(ir_builder *b, ir_instr *call, path *arm)
{
    ir_instr *condition = build_taken(b, arm);
    if (intr_answer_with_condition(call->op) != INTR_ANSWER_NONE) {
        ir_instr *plain = call;
        call = ir_build_intrinsic_like(b, IR_ASK(with_condition, plain), plain, 0, 0);
        ir_remove(plain);
    } else {
        ir_instr *own = ir_src_at(call, intr_op_condition_src(call->op, -1));
        condition = ir_build_alu2(b, ALU_OP_IAND, own, condition);
        ir_move(b->cursor, call);
    }
    ir_set_src(call, (unsigned)intr_op_condition_src(call->op, -1), condition);
}

static void hoist_block(ir_builder *b, const ir_block *block, path *arm)
{
    ir_foreach_instr (instr, block) {
        intr_flatten_t how =
            instr->kind == IR_INTRINSIC ? IR_ASK(flatten, instr) : INTR_FLATTEN_FREE;
        if (how == INTR_FLATTEN_KILL || how == INTR_FLATTEN_MASKED)
            hoist_guarded(b, instr, arm);
        else
            ir_move(b->cursor, instr);
    }
}

static void hoist_if(ir_builder *b, const ir_if *branch, path *outer);

static void hoist_arm(ir_builder *b, const ir_list *list, path arm)
{
    ir_foreach_node (node, list) {
        if (node->kind == IR_NODE_BLOCK)
            hoist_block(b, ir_as_block(node), &arm);
        else
            hoist_if(b, ir_as_if(node), &arm);
    }
}

static void hoist_if(ir_builder *b, const ir_if *branch, path *outer)
{
    hoist_arm(b, &branch->then_list, (path){outer, branch, false, NULL});
    hoist_arm(b, &branch->else_list, (path){outer, branch, true, NULL});
    ir_foreach_phi (phi, ir_block_after(&branch->node)) {
        ir_instr *if_true = ir_phi_value_from(phi, ir_last_block(&branch->then_list));
        ir_instr *if_false = ir_phi_value_from(phi, ir_last_block(&branch->else_list));
        ir_replace(
            phi, if_true == if_false
                     ? if_true
                     : ir_build_alu3(b, ALU_OP_BCSEL, ir_if_condition(branch), if_true, if_false));
    }
}

void flatten_first_block(ir_if *branch)
{
    ir_builder b = ir_builder_at(ir_block_end(ir_block_before(&branch->node)));
    hoist_block(&b, ir_first_block(&branch->then_list), &(path){.branch = branch});
}

void flatten_if(ir_if *branch)
{
    ir_builder b = ir_builder_at(ir_block_end(ir_block_before(&branch->node)));
    hoist_if(&b, branch, NULL);
    ir_remove_node(&branch->node);
}
