/*
 * The control-flow graph and dominance, derived from the tree.
 *
 * In text order every edge goes forward but those that close a loop, and those never change who
 * dominates. So one pass over the blocks finds the dominators; only gotos need more.
 */
#include "ir/function.h"

/* Where control goes from the list being walked. */
typedef struct exits {
    ir_block *at_end, *on_break, *on_continue;
    ir_loop *loop;
} exits;

static void add_block(ir_function *function, ir_block *block)
{
    block->index = function->num_blocks;
    block->num_preds = 0;
    block->succs[0] = block->succs[1] = block->idom = NULL;
    block->reachable = false;
    function->blocks[function->num_blocks++] = block;
}

static void follow_jump(ir_block *block, const ir_instr *jump, const exits *out)
{
    switch (jump->op) {
    case IR_JUMP_BREAK:
        block->succs[0] = out->on_break;
        break;
    case IR_JUMP_CONTINUE:
        block->succs[0] = out->on_continue;
        break;
    case IR_JUMP_GOTO:
    case IR_JUMP_GOTO_IF:
        /* As in Mesa, a conditional goto lists its "else" first. */
        block->succs[0] = jump->targets[jump->op == IR_JUMP_GOTO_IF];
        block->succs[1] = block->succs[0] != jump->targets[0] ? jump->targets[0] : NULL;
        break;
    default:
        block->succs[0] = block->function->end_block;
    }
}

static void find_succs(ir_block *block, const exits *out)
{
    const ir_instr *jump = ir_block_jump(block);
    const ir_if *branch = ir_as_if(block->node.next);
    const ir_loop *loop = ir_as_loop(block->node.next);
    if (jump) {
        follow_jump(block, jump, out);
    } else if (branch) {
        block->succs[0] = ir_first_block(&branch->then_list);
        block->succs[1] = ir_first_block(&branch->else_list);
    } else {
        block->succs[0] = loop ? ir_first_block(&loop->body) : out->at_end;
    }
}

static void walk_list(ir_function *function, const ir_list *list, exits out)
{
    ir_foreach_node (node, list) {
        ir_block *block = ir_as_block(node);
        ir_if *branch = ir_as_if(node);
        if (block) {
            add_block(function, block);
            block->loop = out.loop;
            find_succs(block, &out);
        } else if (branch) {
            exits arm = {ir_block_after(node), out.on_break, out.on_continue, out.loop};
            walk_list(function, &branch->then_list, arm);
            walk_list(function, &branch->else_list, arm);
        } else {
            ir_loop *loop = (ir_loop *)node;
            ir_block *header = ir_first_block(&loop->body);
            ir_block *latch = ir_first_block(&loop->continue_list);
            ir_block *again = latch ? latch : header;
            ir_block *after = ir_block_after(node);
            walk_list(function, &loop->body, (exits){again, after, again, loop});
            walk_list(function, &loop->continue_list, (exits){header, after, header, loop});
        }
    }
}

/* Room for the blocks and then their predecessors, which are at most twice as many. */
static void reserve_storage(ir_function *function)
{
    size_t count = 1;
    ir_foreach_block (block, function)
        count++;
    if (3 * count > function->cfg_capacity) {
        function->cfg_capacity = 3 * count + function->cfg_capacity;
        function->blocks =
            ARENA_ARRAY(&function->shader->arena, ir_block *, function->cfg_capacity);
    }
    function->num_blocks = 0;
}

static void find_preds(ir_function *function)
{
    ir_block **blocks = function->blocks;
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        for (unsigned s = 0; s < 2 && blocks[i]->succs[s]; s++)
            blocks[i]->succs[s]->num_preds++;
    }
    ir_block **storage = blocks + function->num_blocks;
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        blocks[i]->preds = storage;
        storage += blocks[i]->num_preds;
        blocks[i]->num_preds = 0;
    }
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        for (unsigned s = 0; s < 2 && blocks[i]->succs[s]; s++) {
            ir_block *succ = blocks[i]->succs[s];
            succ->preds[succ->num_preds++] = blocks[i];
        }
    }
}

static ir_block *common_dominator(ir_block *a, ir_block *b)
{
    while (a != b) {
        if (a->index > b->index)
            a = a->idom;
        else
            b = b->idom;
    }
    return a;
}

/* Going from the last predecessor to the first climbs the tree once, however many there are. */
static bool update_idom(ir_block *block)
{
    ir_block *idom = NULL;
    for (uint32_t i = block->num_preds; i-- > 0;) {
        ir_block *pred = block->preds[i];
        if (pred->reachable && (block->reachable || pred->index < block->index))
            idom = idom ? common_dominator(idom, pred) : pred;
    }
    bool changed = idom != block->idom;
    block->idom = idom;
    block->reachable = idom != NULL;
    return changed;
}

static void find_dominators(ir_function *function)
{
    function->blocks[0]->reachable = true;
    bool changed;
    do {
        changed = false;
        for (uint32_t i = 1; i < function->num_blocks; i++)
            changed |= update_idom(function->blocks[i]);
    } while (changed && function->unstructured);
}

/* Gives each block a span as long as its subtree, inside its dominator's. */
static void number_dominator_tree(ir_function *function)
{
    ir_block **blocks = function->blocks;
    for (uint32_t i = 0; i < function->num_blocks; i++)
        blocks[i]->dom_first = 1;
    /* For now dom_first is the size of the subtree, and dom_last the last number given out. */
    for (uint32_t i = function->num_blocks; i-- > 1;) {
        if (blocks[i]->idom)
            blocks[i]->idom->dom_first += blocks[i]->dom_first;
    }
    blocks[0]->dom_first = blocks[0]->dom_last = 0;
    for (uint32_t i = 1; i < function->num_blocks; i++) {
        ir_block *block = blocks[i];
        uint32_t size = block->dom_first;
        block->dom_first = block->idom ? block->idom->dom_last + 1 : UINT32_MAX;
        block->dom_last = block->idom ? block->dom_first : 0;
        if (block->idom)
            block->idom->dom_last += size;
    }
}

void ir_require_cfg(ir_function *function)
{
    if (function->cfg_known)
        return;
    reserve_storage(function);
    walk_list(function, &function->body, (exits){.at_end = function->end_block});
    add_block(function, function->end_block);
    find_preds(function);
    find_dominators(function);
    number_dominator_tree(function);
    function->cfg_known = true;
}

int ir_pred_position(const ir_block *block, const ir_block *pred)
{
    uint32_t low = 0;
    uint32_t high = block->num_preds;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (block->preds[middle]->index < pred->index)
            low = middle + 1;
        else
            high = middle;
    }
    return low < block->num_preds && block->preds[low] == pred ? (int)low : -1;
}
