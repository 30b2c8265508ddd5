/*
 * Follows each value back from its uses to its definition.
 *
 * That costs a step for each block that a value lives through, which for very many values across
 * very many blocks is not linear. So there is a budget, far above what real shaders take. Once it
 * is spent, the remaining values that leave their block are taken to be live everywhere.
 */
#include "passes/reorder/live_out.h"

#include "ir/uses.h"

#define STEPS_TO_START_WITH 100000
#define STEPS_PER_VALUE 16

typedef struct tracer {
    arena *scratch;
    ir_uses uses;
    live_out *blocks;
    /* By block index: the last value found to be live at its start, and at its end. */
    const ir_instr **live_at_start, **live_at_end;
    VECTOR(const ir_block *) work; /* where the value is live at the start */
    int64_t steps_left;
    uint64_t everywhere; /* components */
} tracer;

static void reach_start(tracer *t, const ir_instr *value, const ir_block *block)
{
    if (block == value->block || t->live_at_start[block->index] == value)
        return;
    t->live_at_start[block->index] = value;
    VECTOR_PUSH(t->scratch, t->work, block);
}

static void reach_end(tracer *t, const ir_instr *value, const ir_block *block)
{
    t->steps_left--;
    if (t->live_at_end[block->index] == value)
        return;
    t->live_at_end[block->index] = value;
    t->blocks[block->index].components += value->num_components;
    reach_start(t, value, block);
}

static bool is_within_block(const ir_use *use)
{
    return use->instr && use->instr->kind != IR_PHI;
}

static void trace(tracer *t, const ir_instr *value)
{
    ir_foreach_use (use, &t->uses, value) {
        if (is_within_block(use))
            reach_start(t, value, use->instr->block);
        else if (use->instr)
            reach_end(t, value, ir_phi_pred(use->instr, (unsigned)(use->src - use->instr->srcs)));
        else
            reach_end(t, value, ir_block_before(&ir_use_if(use)->node));
    }
    while (t->work.count > 0) {
        const ir_block *block = VECTOR_POP(t->work);
        for (uint32_t i = 0; i < block->num_preds; i++)
            reach_end(t, value, block->preds[i]);
    }
}

static bool leaves_block(const tracer *t, const ir_instr *value)
{
    ir_foreach_use (use, &t->uses, value) {
        if (!is_within_block(use) || use->instr->block != value->block)
            return true;
    }
    return false;
}

static void list_if_live_at_end(tracer *t, const ir_instr *value, const ir_block *block,
                                bool is_traced)
{
    if (!is_traced || t->live_at_end[block->index] == value)
        VECTOR_PUSH(t->scratch, t->blocks[block->index].values, value);
}

static void visit_value(tracer *t, const ir_instr *value)
{
    if (!leaves_block(t, value))
        return;
    bool is_traced = t->steps_left > 0;
    if (is_traced)
        trace(t, value);
    else
        t->everywhere += value->num_components;

    /* A use in a block that is never reached does not make it live here. */
    list_if_live_at_end(t, value, value->block, is_traced);
    ir_foreach_use (use, &t->uses, value) {
        if (is_within_block(use) && use->instr->block != value->block)
            list_if_live_at_end(t, value, use->instr->block, is_traced);
    }
}

live_out *live_out_find(arena *scratch, ir_function *function)
{
    ir_require_cfg(function);
    tracer t = {
        .scratch = scratch,
        .uses = ir_find_uses(scratch, function),
        .blocks = ARENA_ARRAY(scratch, live_out, function->num_blocks),
        .live_at_start = ARENA_ARRAY(scratch, const ir_instr *, function->num_blocks),
        .live_at_end = ARENA_ARRAY(scratch, const ir_instr *, function->num_blocks),
        .steps_left = STEPS_TO_START_WITH + (int64_t)STEPS_PER_VALUE * function->num_ids,
    };
    ir_foreach_block (block, function) {
        ir_foreach_instr (instr, block)
            visit_value(&t, instr);
    }
    for (uint32_t i = 0; i < function->num_blocks; i++)
        t.blocks[i].components += t.everywhere;
    return t.blocks;
}
