/*
 * Reshaping control flow. Phis stay right: ir_phi_pred() follows blocks that were joined, and
 * ir_settle() drops the sources of edges that are gone. The builder adds ifs more conveniently.
 *
 * Adding splits a block. The old block keeps what comes after the cursor, so a forward walk goes on
 * undisturbed and pays only for what it has passed since the last split.
 *
 * Removing joins blocks, the shorter into the longer, and returns the one that survives. Go on from
 * that one. Inner ifs come first in a walk like this:
 *
 *     ir_foreach_block(block, function) {
 *         ir_if *branch = ir_as_if(block->node.prev);
 *         if (branch && can_go(branch))
 *             block = ir_remove_node(&branch->node);
 *     }
 *
 * Until it is settled, a source may still lead to a value that went with dead code. That value is
 * IR_UNREACHED and has no block.
 */
#ifndef IR_EDIT_H
#define IR_EDIT_H

#include "ir/function.h"

/* An if with two empty arms, or a loop with an empty body. The cursor must be past any phis. */
ir_if *ir_insert_if(ir_cursor where, ir_instr *condition);
ir_loop *ir_insert_loop(ir_cursor where);

/*
 * Removes an if or a loop with all that is in it. Replace the phis of the block after it first: any
 * that are left become undefs, as does any other value from inside that is still used.
 */
ir_block *ir_remove_node(ir_node *node);

/*
 * Puts one arm of an if (`&branch->then_list` or `&branch->else_list`) in its place, and replaces
 * the phis after it by that arm's values. If the arm ends in a jump, what followed the if in its
 * list is removed. Returns the block that now holds the end of the arm.
 */
ir_block *ir_inline_arm(ir_if *branch, ir_list *arm);

/* Removes whatever follows, in its list, a block that ends in a jump. Returns whether any did. */
bool ir_remove_after_jump(ir_block *block);

/* Removes every instruction and node from the cursor, which is past any phis, to its list's end. */
void ir_remove_to_end(ir_cursor from);

/* ---- For the reader and for cloning, which build a tree from its start ---- */

ir_block *ir_block_create(ir_function *function);
/* Their lists are left without a block. */
ir_if *ir_if_create(ir_function *function, ir_instr *condition);
ir_loop *ir_loop_create(ir_function *function);
void ir_list_append(ir_list *list, ir_node *node);

#endif
