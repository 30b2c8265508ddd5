/*
 * Finds dead code by walking backwards, so that a value is usually known to be needed before the
 * walk gets to it. The rest, such as what a loop carries round, are caught up with at the end.
 *
 * An if or a loop is needed for what is in it and for the phis after it. A needed loop needs its
 * breaks and continues, and so the ifs around them. A loop that computes nothing is assumed to end,
 * unless it has no way out, or the caller objects.
 */
#include "analysis/liveness.h"

typedef enum status {
    UNSEEN,
    PASSED_OVER, /* not needed when the walk got to it */
    NEEDED,
} status;

typedef struct marker {
    arena *scratch;
    uint8_t *status;   /* by id */
    bool *node_needed; /* by the index of the block after it. NULL if all are */
    liveness_loop_keeper *keeps_loop;
    VECTOR(ir_instr *) needed_late;
    liveness found;
} marker;

static void catch_up_later(marker *m, ir_instr *value)
{
    VECTOR_PUSH(m->scratch, m->needed_late, value);
}

static inline void need_value(marker *m, ir_instr *value)
{
    if (m->status[value->id] == PASSED_OVER)
        catch_up_later(m, value);
    m->status[value->id] = NEEDED;
}

static inline void need_srcs(marker *m, const ir_instr *instr)
{
    ir_foreach_src (src, instr)
        need_value(m, src->def);
}

/* ---- Control flow ---- */

static bool *need_of(const marker *m, const ir_node *node)
{
    return &m->node_needed[ir_block_after(node)->index];
}

static void need_node(marker *m, const ir_node *node);

static void need_block(marker *m, const ir_block *block)
{
    need_node(m, block->node.list->owner);
}

static void need_ways_into(marker *m, const ir_block *block)
{
    for (uint32_t i = 0; block && i < block->num_preds; i++)
        need_block(m, block->preds[i]);
}

static void need_node(marker *m, const ir_node *node)
{
    for (; node && !*need_of(m, node); node = node->list->owner) {
        *need_of(m, node) = true;
        const ir_loop *loop = ir_as_loop(node);
        if (!loop) {
            need_value(m, ir_as_if(node)->condition.def);
            continue;
        }
        need_ways_into(m, ir_first_block(&loop->body));
        need_ways_into(m, ir_first_block(&loop->continue_list));
        need_ways_into(m, ir_block_after(node));
    }
}

static void need_what_leads_to(marker *m, const ir_instr *instr)
{
    need_block(m, instr->block);
    if (instr->kind == IR_PHI)
        need_node(m, instr->block->node.prev);
}

/* What must stay around a block although none of its instructions may be needed. */
static void need_for_progress(marker *m, const ir_block *block)
{
    const ir_instr *jump = ir_block_jump(block);
    if (jump && jump->op != IR_JUMP_BREAK && jump->op != IR_JUMP_CONTINUE)
        need_block(m, block);
    if (!block->reachable && ir_as_loop(block->node.prev))
        need_node(m, block->node.prev);
    if (!block->loop || *need_of(m, &block->loop->node))
        return;
    ir_foreach_instr (instr, block) {
        if (m->keeps_loop(instr))
            need_node(m, &block->loop->node);
    }
}

static void list_dead_nodes(marker *m, const ir_function *function)
{
    for (uint32_t i = 0; i < function->num_blocks; i++) {
        ir_node *node = function->blocks[i]->node.next;
        if (!node || *need_of(m, node))
            continue;
        VECTOR_PUSH(m->scratch, m->found.dead_nodes, node);
        i = ir_block_after(node)->index - 1;
    }
}

/* ---- The walk ---- */

static bool has_effect(const ir_instr *instr)
{
    return instr->kind == IR_CALL || (instr->kind == IR_INTRINSIC && !IR_ASK(can_eliminate, instr));
}

static void visit_block(marker *m, const ir_block *block)
{
    const ir_if *branch = ir_as_if(block->node.next);
    if (m->node_needed)
        need_for_progress(m, block);
    else if (branch)
        need_value(m, branch->condition.def);

    const ir_instr *earliest = NULL;
    for (ir_instr *instr = block->last; instr; instr = instr->prev) {
        if (m->status[instr->id] == NEEDED || has_effect(instr)) {
            m->status[instr->id] = NEEDED;
            need_srcs(m, instr);
            earliest = instr;
        } else if (instr->kind != IR_JUMP) {
            m->status[instr->id] = PASSED_OVER;
            VECTOR_PUSH(m->scratch, m->found.dead_instrs, instr);
        }
    }
    if (earliest && m->node_needed)
        need_what_leads_to(m, earliest);
}

static void catch_up(marker *m)
{
    while (m->needed_late.count > 0) {
        const ir_instr *instr = VECTOR_POP(m->needed_late);
        need_srcs(m, instr);
        if (m->node_needed)
            need_what_leads_to(m, instr);
    }
    ir_instr **passed_over = m->found.dead_instrs.items;
    size_t still_dead = 0;
    for (size_t i = 0; i < m->found.dead_instrs.count; i++) {
        if (m->status[passed_over[i]->id] != NEEDED)
            passed_over[still_dead++] = passed_over[i];
    }
    m->found.dead_instrs.count = still_dead;
}

static void mark(marker *m, const ir_function *function)
{
    m->status = ARENA_ARRAY(m->scratch, uint8_t, function->num_ids);
    ir_foreach_block_reverse (block, function)
        visit_block(m, block);
    catch_up(m);
}

liveness liveness_of_values(arena *scratch, ir_function *function)
{
    marker m = {.scratch = scratch};
    mark(&m, function);
    return m.found;
}

liveness liveness_of_control_flow(arena *scratch, ir_function *function,
                                  liveness_loop_keeper *keeps_loop)
{
    ir_require_cfg(function);
    marker m = {.scratch = scratch,
                .node_needed = ARENA_ARRAY(scratch, bool, function->num_blocks),
                .keeps_loop = keeps_loop};
    mark(&m, function);
    list_dead_nodes(&m, function);
    return m.found;
}
