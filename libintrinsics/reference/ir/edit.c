/* Reshaping control flow. */
#include "ir/edit.h"

#include <assert.h>

ir_block *ir_block_create(ir_function *function)
{
    ir_block *block = ARENA_NEW(&function->shader->arena, ir_block);
    block->node.kind = IR_NODE_BLOCK;
    block->function = function;
    block->number = function->next_block_number++;
    function->cfg_known = false;
    return block;
}

ir_if *ir_if_create(ir_function *function, ir_instr *condition)
{
    ir_if *branch = ARENA_NEW(&function->shader->arena, ir_if);
    branch->node.kind = IR_NODE_IF;
    branch->condition.def = condition;
    branch->then_list.owner = branch->else_list.owner = &branch->node;
    return branch;
}

ir_loop *ir_loop_create(ir_function *function)
{
    ir_loop *loop = ARENA_NEW(&function->shader->arena, ir_loop);
    loop->node.kind = IR_NODE_LOOP;
    loop->body.owner = loop->continue_list.owner = &loop->node;
    return loop;
}

/* At the end of the list if `next` is NULL. */
static void link_node(ir_list *list, ir_node *next, ir_node *node)
{
    node->list = list;
    node->next = next;
    node->prev = next ? next->prev : list->last;
    *(node->prev ? &node->prev->next : &list->first) = node;
    *(next ? &next->prev : &list->last) = node;
}

static void unlink_node(ir_node *node)
{
    assert(node->list);
    *(node->prev ? &node->prev->next : &node->list->first) = node->next;
    *(node->next ? &node->next->prev : &node->list->last) = node->prev;
    node->list = NULL;
}

void ir_list_append(ir_list *list, ir_node *node)
{
    link_node(list, NULL, node);
}

/* Moves an instruction between the halves of what is one stretch of code, which changes nothing. */
static void rehome(ir_cursor where, ir_instr *instr)
{
    uint16_t flags = instr->flags;
    ir_move(where, instr);
    instr->flags = flags;
}

/* ---- Adding ---- */

static void add_empty_block(ir_function *function, ir_list *list)
{
    ir_block *block = ir_block_create(function);
    block->node.line = list->owner->line;
    ir_list_append(list, &block->node);
}

/*
 * The old block keeps its end, so the phis of its successors still name the right block. Its own
 * phis move to the new block, which has the old one's predecessors.
 */
static void split_around(ir_cursor where, ir_node *node)
{
    ir_block *tail = where.before ? where.before->block : where.block;
    ir_block *head = ir_block_create(tail->function);
    head->node.line = tail->node.line;
    node->line = where.before ? where.before->line : tail->node.line;
    while (tail->first != where.before)
        rehome((ir_cursor){head, NULL}, tail->first);
    link_node(tail->node.list, &tail->node, &head->node);
    link_node(tail->node.list, &tail->node, node);
}

ir_if *ir_insert_if(ir_cursor where, ir_instr *condition)
{
    ir_function *function = where.block->function;
    ir_if *branch = ir_if_create(function, condition);
    split_around(where, &branch->node);
    add_empty_block(function, &branch->then_list);
    add_empty_block(function, &branch->else_list);
    return branch;
}

ir_loop *ir_insert_loop(ir_cursor where)
{
    ir_function *function = where.block->function;
    ir_loop *loop = ir_loop_create(function);
    split_around(where, &loop->node);
    add_empty_block(function, &loop->body);
    return loop;
}

/* ---- Removing ---- */

static void discard_instr(ir_instr *instr)
{
    instr->block->function->has_stale_srcs = true;
    ir_remove(instr);
    instr->flags |= IR_UNREACHED;
}

static void discard_node(ir_node *node);

static void discard_list(ir_list *list)
{
    while (list->first)
        discard_node(list->first);
}

static void discard_node(ir_node *node)
{
    ir_block *block = ir_as_block(node);
    ir_if *branch = ir_as_if(node);
    if (block) {
        ir_edges_changed(block->function);
        ir_foreach_instr (instr, block)
            discard_instr(instr);
    } else if (branch) {
        discard_list(&branch->then_list);
        discard_list(&branch->else_list);
    } else {
        discard_list(&((ir_loop *)node)->body);
        discard_list(&((ir_loop *)node)->continue_list);
    }
    unlink_node(node);
}

static bool discard_after(ir_node *node)
{
    bool any = node->next != NULL;
    while (node->next)
        discard_node(node->next);
    return any;
}

bool ir_remove_after_jump(ir_block *block)
{
    return ir_block_jump(block) && discard_after(&block->node);
}

void ir_remove_to_end(ir_cursor from)
{
    ir_block *block = from.before ? from.before->block : from.block;
    while (from.before && from.before->block)
        discard_instr(block->last);
    discard_after(&block->node);
}

/* Takes time by the shorter of the two. */
static bool is_shorter(const ir_block *a, const ir_block *b)
{
    const ir_instr *x = a->first;
    for (const ir_instr *y = b->first; y; x = x->next, y = y->next) {
        if (!x)
            return true;
    }
    return false;
}

/* Makes one block of `first` and the block right after it. */
static ir_block *join(ir_block *first)
{
    ir_block *second = ir_block_after(&first->node);
    if (ir_remove_after_jump(first))
        return first;
    ir_foreach_phi (phi, second)
        discard_instr(phi);

    ir_block *kept = is_shorter(first, second) ? second : first;
    ir_block *gone = kept == first ? second : first;
    ir_cursor seam = {kept, kept == first ? NULL : second->first};
    while (gone->first)
        rehome(seam, gone->first);
    gone->merged_into = kept;
    unlink_node(&gone->node);
    ir_edges_changed(kept->function);
    return kept;
}

ir_block *ir_remove_node(ir_node *node)
{
    ir_block *before = ir_block_before(node);
    discard_node(node);
    return join(before);
}

static void choose_phi_values(ir_block *block, const ir_block *pred)
{
    ir_foreach_phi (phi, block) {
        ir_instr *value = ir_phi_value_from(phi, pred);
        if (value)
            ir_replace(phi, value);
    }
}

ir_block *ir_inline_arm(ir_if *branch, ir_list *arm)
{
    ir_block *before = ir_block_before(&branch->node);
    if (ir_remove_after_jump(before))
        return before;
    ir_block *first = ir_first_block(arm);
    ir_block *last = ir_last_block(arm);
    assert(first); /* a list always has a block */
    choose_phi_values(first, before);
    choose_phi_values(ir_block_after(&branch->node), last);

    while (arm->first) {
        ir_node *node = arm->first;
        unlink_node(node);
        link_node(branch->node.list, &branch->node, node);
    }
    discard_node(&branch->node);

    last = join(last);
    /* An arm of several blocks may have jumped in its first, which takes the rest with it. */
    bool one_block = first == last || first->merged_into == last;
    ir_block *start = join(before);
    if (one_block)
        return start;
    return ir_remove_after_jump(start) ? start : last;
}
